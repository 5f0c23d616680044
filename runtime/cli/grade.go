package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/classroom"
	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/pool"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/worlds"
)

const gradeWorker = "grade-worker"

type gradeFlags struct {
	out, roster, column string
	only, due, late     string
	outOf               float64
	keepMarks           bool
	jobs                int
	gradescope          bool
}

func (a *app) gradeCommand() *cobra.Command {
	var flags gradeFlags
	command := &cobra.Command{
		Use:   "grade ASSIGNMENT SUBMISSIONS --out DIR",
		Short: "Grade a whole class",
		Long: "Grade a whole class. ASSIGNMENT is a bundled name or your own folder. SUBMISSIONS is a folder with a\n" +
			"folder or a file for each student, or the zip just as Canvas, Moodle, Blackboard, Google or Teams gives it.",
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
	command.Flags().StringVar(&flags.roster, "roster", "", "find the students by this sheet, a CSV or .xlsx `FILE`, and fill the marks into a copy of it")
	command.Flags().StringVar(&flags.column, "column", "", "the `HEADING` of the sheet's column for the marks, if it is not found by itself")
	command.Flags().Float64Var(&flags.outOf, "out-of", 0, "scale the marks in the sheet to this `MAXIMUM` (default: the one that the sheet states)")
	command.Flags().BoolVar(&flags.keepMarks, "keep-marks", false, "leave the marks that the sheet already has")
	command.Flags().StringVar(&flags.only, "only", "", "grade this `STUDENT` again, and keep the others' results")
	command.Flags().StringVar(&flags.due, "due", "", "work is late after this `TIME`, such as \"2026-03-01 16:00\"")
	command.Flags().StringVar(&flags.late, "late", "", "take off this `PERCENT` of the full marks for each day begun after --due")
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
	const mostJobs, mostPoints = 256, 1_000_000
	switch {
	case flags.out == "":
		return worlds.Usagef("say where the results should go, with --out DIR")
	case flags.jobs < 0 || flags.jobs > mostJobs:
		return worlds.Usagef("--jobs must be from 1 to %d, not %d", mostJobs, flags.jobs)
	case (flags.column != "" || flags.outOf != 0 || flags.keepMarks) && flags.roster == "":
		return worlds.Usagef("--column, --out-of and --keep-marks go with --roster")
	case command.Flags().Changed("out-of") && !(flags.outOf > 0 && flags.outOf <= mostPoints):
		return worlds.Usagef("--out-of must be above 0 and at most %d, not %v", mostPoints, flags.outOf)
	case command.Flags().Changed("only") && flags.only == "":
		return worlds.Usagef("--only needs a student's name")
	case flags.gradescope && flags.only+flags.due+flags.late != "":
		return worlds.Usagef("--gradescope grades one student by Gradescope's own due date, so it takes no --only, --due or --late")
	case flags.gradescope && flags.roster != "":
		return worlds.Usagef("--gradescope grades one student, so it takes no --roster")
	case sameFile(flags.out, submissions):
		return worlds.Usagef("--out must not be the folder of submissions; the results would be taken for a student's work next time")
	case sameFile(flags.roster, filepath.Join(flags.out, report.GradesFile)), sameFile(flags.roster, filepath.Join(flags.out, report.WorkbookFile)):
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

// deadline reads --due in the machine's time zone, unless it names another. A day alone means its end.
func (flags gradeFlags) deadline() (deadline classroom.Deadline, err error) {
	if flags.late != "" {
		deadline.Percent, err = strconv.ParseFloat(strings.TrimSuffix(flags.late, "%"), 64)
		if err != nil || !(deadline.Percent >= 0 && deadline.Percent <= 100) {
			return deadline, worlds.Usagef("--late must be a percentage from 0 to 100, not %q", flags.late)
		} else if flags.due == "" {
			return deadline, worlds.Usagef("--late goes with --due")
		}
	}
	if flags.due == "" {
		return deadline, nil
	}
	due := strings.Replace(strings.TrimSpace(flags.due), "T", " ", 1)
	if len(due) == len(time.DateOnly) {
		due += " 23:59:59"
	}
	for _, layout := range []string{"2006-01-02 15:04", time.DateTime, "2006-01-02 15:04Z07:00", "2006-01-02 15:04:05Z07:00"} {
		if deadline.Due, err = time.ParseInLocation(layout, due, time.Local); err == nil {
			return deadline, nil
		}
	}
	return deadline, worlds.Usagef(`--due must be year-month-day, with a time if you like, such as "2026-03-01 16:00"; not %q`, flags.due)
}

func (a *app) gradeClass(ctx context.Context, grader *classroom.Grader, chosen *assignment.Assignment, submissions string, flags gradeFlags) (err error) {
	class := classroom.Class{Out: flags.out, Examples: a.Examples, Workers: flags.jobs, Only: flags.only, KeepMarks: flags.keepMarks}
	if class.Deadline, err = flags.deadline(); err != nil {
		return err
	}
	wanted := download.Options{Starter: chosen.Starter, Titles: []string{chosen.Title, chosen.Name}, Ignore: []string{flags.out, flags.roster}}
	if flags.roster != "" {
		if class.Sheet, err = roster.Read(flags.roster, roster.Options{Column: flags.column, Titles: wanted.Titles, OutOf: flags.outOf}); err != nil {
			return err
		}
		wanted.Class = class.Sheet.Class
	}
	if class.Download, err = download.Open(submissions, wanted); err != nil {
		return err
	}
	defer class.Download.Close()
	plan, err := grader.Plan(class)
	if err != nil {
		return err
	}
	printReading(plan, submissions)
	advance, finish := worlds.ShowProgress(plan.ToGrade, "grading")
	summary, err := grader.Grade(ctx, plan, advance)
	finish()
	if err == nil {
		printGrades(summary, plan)
	}
	return err
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}
