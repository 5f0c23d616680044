package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

const feedbackWidth = 100

// Feedback is the text that goes back to one student.
func Feedback(title string, entry Entry) string {
	var b strings.Builder
	student := entry.Student
	fmt.Fprintf(&b, "%s: feedback for %s\n\n%s\n", title, student.Name, verdict(entry))
	for _, note := range slices.Concat(entry.remarks(), student.Notes) {
		fmt.Fprintf(&b, "Note: %s\n", note)
	}
	if status := student.Status(); status == result.Missing || status == result.Unreadable {
		return words.Printable(b.String())
	}
	b.WriteString("\n")
	told, shownWorld := map[string]bool{}, false
	for _, outcome := range student.Outcomes {
		outcome = outcome.ForStudent()
		word, hidden := "FAILED", ""
		if outcome.Status == result.Passed {
			word = "passed"
		} else if outcome.Status == result.GraderError {
			word = "NOT RUN"
		}
		if outcome.Hidden {
			hidden = ", hidden"
		}
		fmt.Fprintf(&b, "%s  %s (%v of %v%s)\n", word, outcome.Name, outcome.Score(), outcome.Points, hidden)
		// One syntax error fails every check, and is worth reading once.
		if outcome.Status == result.Passed {
			continue
		} else if outcome.Mistake != "" && told[outcome.Mistake] {
			b.WriteString("        The same mistake as above.\n")
			continue
		}
		told[outcome.Mistake] = true
		explanation := outcome.Explain(feedbackWidth)
		if outcome.World != "" && !shownWorld {
			explanation += "\n\nTo try this world, paste these lines at the terrarium prompt:\n" + words.Indent(strings.TrimSpace(outcome.World), "  ")
			shownWorld = true
		}
		if explanation != "" {
			fmt.Fprintf(&b, "\n%s\n\n", words.Indent(explanation, "    "))
		}
	}
	return words.Printable(b.String())
}

func verdict(entry Entry) string {
	mark, given := entry.Mark()
	switch {
	case given:
	case entry.Status() == result.GraderError:
		return "Not graded: the grader failed. That is not your mistake; please tell your teacher."
	default:
		return "Not graded: your work could not be opened. Please hand it in again."
	}
	_, maximum := entry.Score()
	return fmt.Sprintf("Score: %v of %v", mark, maximum)
}

var (
	unsafeInFileName = regexp.MustCompile(`[^\pL\pM\pN-]+`)
	windowsDevice    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\pN|lpt\pN)$`)
)

// fileNames hands out names that are valid and distinct on every system.
type fileNames map[string]bool

func (taken fileNames) take(student string) string {
	base := cmp.Or(strings.Trim(fmt.Sprintf("%.50s", unsafeInFileName.ReplaceAllString(student, "_")), "_-"), "student")
	name := base
	for n := 2; taken[strings.ToLower(name)] || windowsDevice.MatchString(name); n++ {
		name = fmt.Sprintf("%s_%d", base, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
