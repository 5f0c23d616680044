package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/classroom"
	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/pool"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

const gradeWorker = "grade-worker"

type gradeFlags struct {
	out, roster, column string
	jobs                int
	gradescope          bool
}

func (a *app) gradeCommand() *cobra.Command {
	var flags gradeFlags
	command := &cobra.Command{
		Use:   "grade ASSIGNMENT SUBMISSIONS --out DIR",
		Short: "Grade a whole class",
		Long: "Grade a whole class. ASSIGNMENT is a bundled name or your own folder. SUBMISSIONS is a folder with a\n" +
			"folder or a file for each student, or the zip just as Canvas, Moodle or Blackboard hands it over.",
		Example: "  terrarium grade jumper submissions.zip --out results\n  terrarium grade lab1 class7b --out results --roster gradebook.csv",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("name the assignment, and then the folder or zip of submissions")
			}
			return cobra.ExactArgs(2)(command, args)
		},
		ValidArgsFunction: completeAssignment,
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			err := a.grade(ctx, command, args[0], args[1], flags)
			if errors.Is(err, context.Canceled) {
				return errors.New("grading was interrupted, and no results were written")
			}
			return err
		},
	}
	command.Flags().StringVar(&flags.out, "out", "", "write the results into `DIR`")
	command.Flags().StringVar(&flags.roster, "roster", "", "fill the marks into a copy of this Canvas or Moodle sheet, a CSV or .xlsx `FILE`")
	command.Flags().StringVar(&flags.column, "column", "", "the `HEADING` of the sheet's column for the marks, if it is not found by itself")
	command.Flags().IntVar(&flags.jobs, "jobs", 0, "grade `N` submissions at once (default: one for each core)")
	command.Flags().BoolVar(&flags.gradescope, "gradescope", false, "take SUBMISSIONS as one student's files, and write only Gradescope's results.json")
	return command
}

func gradeWorkerCommand() *cobra.Command {
	return &cobra.Command{
		Use:    gradeWorker,
		Hidden: true,
		RunE: func(*cobra.Command, []string) error {
			signal.Ignore(os.Interrupt) // Ctrl-C reaches the parent too, which then ends its children
			return pool.Serve(os.Stdin, os.Stdout)
		},
	}
}

func (a *app) grade(ctx context.Context, command *cobra.Command, nameOrFolder, submissions string, flags gradeFlags) error {
	const mostJobs = 256
	switch {
	case flags.out == "":
		return worlds.Usagef("say where the results should go, with --out DIR")
	case flags.jobs < 0 || flags.jobs > mostJobs:
		return worlds.Usagef("--jobs must be from 1 to %d, not %d", mostJobs, flags.jobs)
	case flags.column != "" && flags.roster == "":
		return worlds.Usagef("--column goes with --roster")
	case flags.gradescope && flags.roster != "":
		return worlds.Usagef("--gradescope grades one student, so it takes no --roster")
	case sameFile(flags.out, submissions):
		return worlds.Usagef("--out must not be the folder of submissions; the results would be taken for a student's work next time")
	case sameFile(flags.roster, filepath.Join(flags.out, report.GradesFile)):
		return worlds.Usagef("the results would overwrite %s; give the sheet another name", flags.roster)
	case flags.jobs == 0:
		flags.jobs = runtime.GOMAXPROCS(0)
	}
	chosen, options, err := a.findAssignment(command, nameOrFolder)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	grader, err := classroom.NewGrader(chosen, options, []string{self, gradeWorker})
	if err != nil {
		return err
	}
	if flags.gradescope {
		return grader.GradeForGradescope(ctx, submissions, flags.out)
	}
	return a.gradeClass(ctx, grader, chosen, submissions, flags)
}

func (a *app) gradeClass(ctx context.Context, grader *classroom.Grader, chosen *assignment.Assignment, submissions string, flags gradeFlags) (err error) {
	class := classroom.Class{Out: flags.out, Examples: a.Examples, Workers: flags.jobs}
	if flags.roster != "" {
		if class.Sheet, err = roster.Read(flags.roster, flags.column, chosen.Title, chosen.Name); err != nil {
			return err
		}
	}
	handedIn, err := download.Open(submissions, download.Options{Starter: chosen.Starter, Ignore: []string{flags.out, flags.roster}})
	if err != nil {
		return err
	}
	defer handedIn.Close()
	listSome("note", handedIn.Notes)
	listSome("skipped", handedIn.Skipped)
	advance, finish := worlds.ShowProgress(len(handedIn.Submissions), "grading")
	class.Submissions, class.Progress = handedIn.Submissions, advance
	summary, err := grader.Grade(ctx, class)
	finish()
	if err == nil {
		printGrades(summary, flags.out)
	}
	return err
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}

func printGrades(summary *report.Summary, out string) {
	var tallies, ungraded, missing []string
	for _, tally := range summary.Statuses() {
		tallies = append(tallies, fmt.Sprintf("%d %s", tally.Count, tally.Status))
	}
	sayf("%s, %s: %s\n\n", summary.Title, words.Count(len(summary.Rows), "student"), strings.Join(tallies, ", "))
	wrote := func(name, what string) { sayf("  %-*s  %s\n", len(out)+13, filepath.Join(out, name), what) }
	wrote(report.PageFile, "open this first: the spread, and the common mistakes")
	wrote(report.GradesFile, fmt.Sprintf("a row for each student, out of %v (also %s and %s)", summary.Maximum, report.JSONFile, report.JUnitFile))
	wrote(report.FeedbackFolder, "a file to give to each student")
	if filled := summary.Roster; filled != nil {
		wrote(report.RosterFile, fmt.Sprintf("your sheet, with %s out of %v under %q", words.Count(filled.Filled, "mark"), filled.OutOf, filled.Column))
		listSome("not found in the sheet", filled.NotInSheet)
		listSome("in the sheet, with no submission", filled.NoSubmission)
	}
	for _, row := range summary.Rows {
		if !row.Graded {
			ungraded = append(ungraded, fmt.Sprintf("%s (%s)", row.Name, row.Status))
		} else if row.Status == result.Missing {
			missing = append(missing, row.Name)
		}
	}
	listSome("not graded, so left blank", ungraded)
	listSome("given 0, as no Lua file for this assignment was found", missing)
	listSome("left in "+out+" from an earlier run, and not part of these results", summary.Stale)
}

func listSome(what string, items []string) {
	if len(items) > 0 {
		fmt.Fprintln(os.Stderr, words.Printable(what+": "+strings.Join(words.FirstFew(items, 40), "; ")))
	}
}
