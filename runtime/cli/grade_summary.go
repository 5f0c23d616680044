package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom"
	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/words"
)

const mostListed = 40

// printReading says how the download was read, so that a teacher sees at once if that is not their class.
func printReading(plan *classroom.Plan, submissions string) {
	d := plan.Download
	var names []string
	listed := 0
	for _, s := range d.Submissions {
		names, listed = append(names, s.Student), listed+min(1, len(s.People))
	}
	how := strings.Join(d.Layouts, " and ")
	if len(d.Inside) > 0 {
		innermost := slices.DeleteFunc(slices.Clone(d.Inside), func(outer string) bool {
			return slices.ContainsFunc(d.Inside, func(inner string) bool { return strings.HasPrefix(inner, outer+"/") })
		})
		how += ", inside " + strings.Join(words.FirstFew(innermost, 6), ", ")
	}
	sayf("Read %s as %s.\n%s: %s\n", submissions, how, words.Count(len(names), "submission"), strings.Join(words.FirstFew(names, 5), "; "))
	if plan.Sheet != nil {
		sayf("Found in your sheet of %s: %d\n", words.Count(len(plan.Sheet.Class.All), "student"), listed)
		listSome("note", plan.Sheet.Notes)
	}
	if plan.Only != "" {
		sayf("Grading only %s; the others keep their results.\n", plan.Only)
	}
	if !plan.Due.IsZero() {
		sayf("Due %s; each day begun after that costs %v%% of the full marks.\n", plan.Due.Format("Mon 2 Jan 2006 15:04:05 MST"), plan.Percent)
	}
	listSome("note", d.Notes)
	listSome("skipped", d.Skipped)
	sayf("\n")
}

var handBackAdvice = map[download.System]string{
	download.Canvas: `the feedback, for Canvas's "Re-Upload Submissions"`,
	download.Moodle: `the feedback, for Moodle's "Upload multiple feedback files in a zip"`,
}

func printGrades(summary *report.Summary, plan *classroom.Plan) {
	var tallies []string
	for _, tally := range summary.Statuses() {
		tallies = append(tallies, fmt.Sprintf("%d %s", tally.Count, tally.Status))
	}
	var written [][]string
	wrote := func(name, what string) {
		written = append(written, []string{"  " + filepath.Join(plan.Out, name), what})
	}
	wrote(report.PageFile, "open this first: the spread, and the common mistakes")
	wrote(report.GradesFile, fmt.Sprintf("a row for each student, out of %v (also %s and %s)", summary.Maximum, report.JSONFile, report.JUnitFile))
	wrote(report.FeedbackFolder, "a file to give to each student")
	for _, system := range summary.HandedBack {
		wrote(report.HandBackFile(system), handBackAdvice[system])
	}
	wrote(report.AdjustmentsFile, "yours: write a score or a comment there, and grade again")
	if filled := summary.Roster; filled != nil {
		wrote(filled.File, describeFilling(filled))
	}
	sayf("%s, %s: %s\n\n%s\n", summary.Title, words.Count(len(summary.Rows), "student"), strings.Join(tallies, ", "), strings.TrimRight(words.Table(written, 2), "\n"))
	printDoubts(summary)
	if filled := summary.Roster; filled != nil {
		listSome("not found in the sheet", filled.NotInSheet)
		listSome("in the sheet, with no submission", filled.NoSubmission)
		listChanges("earlier marks that were replaced (--keep-marks keeps them)", "%s: %s became %s", filled.Replaced)
		listChanges("earlier marks that were kept", "%s: %s, and not %s", filled.Kept)
		if filled.Warning != "" {
			listSome("warning", []string{filled.Warning})
		}
	}
	listSome("warning: not applied, as "+report.AdjustmentsFile+" names no student of these results", plan.Strangers)
	listSome("not in the zip of feedback, as the system could not take it back", summary.NotHandedBack)
	listSome("left in "+plan.Out+" from an earlier run, and not part of these results", summary.Stale)
}

func describeFilling(filled *roster.Filling) string {
	column, source := fmt.Sprintf("%q", filled.Column), "the sheet states no maximum; --out-of gives one"
	if filled.IsNew {
		column = "the new heading " + column
	}
	if filled.StatedBy != "" {
		source = "as " + filled.StatedBy + " says"
	}
	return fmt.Sprintf("your sheet, with %s out of %v under %s (%s)", words.Count(filled.Filled, "mark"), filled.OutOf, column, source)
}

func printDoubts(summary *report.Summary) {
	var doubts, untimed, ungraded, missing []string
	for _, row := range summary.Rows {
		for _, doubt := range row.Doubts {
			if doubt == classroom.UnknownTime {
				untimed = append(untimed, row.Name)
			} else {
				doubts = append(doubts, row.Name+": "+doubt)
			}
		}
		if !row.Graded {
			ungraded = append(ungraded, fmt.Sprintf("%s (%s)", row.Name, row.Status))
		} else if row.Status == result.Missing && !row.Adjusted {
			missing = append(missing, row.Name)
		}
	}
	listLines("to look at (the notes in "+report.GradesFile+" have all of these)", words.FirstFew(doubts, mostListed))
	listSome("counted as on time, as nothing shows when it was handed in", untimed)
	listSome("not graded, so left blank", ungraded)
	listSome("given 0, as no Lua file for this assignment was found", missing)
}

func listChanges(what, format string, changes []roster.Change) {
	var lines []string
	for _, change := range changes {
		lines = append(lines, fmt.Sprintf(format, change.Student, change.Was, change.Graded))
	}
	listLines(what, lines)
}

func listLines(what string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintln(os.Stderr, words.Printable(what+":\n  "+strings.Join(lines, "\n  ")))
	}
}

func listSome(what string, items []string) {
	if len(items) > 0 {
		fmt.Fprintln(os.Stderr, words.Printable(what+": "+strings.Join(words.FirstFew(items, mostListed), "; ")))
	}
}
