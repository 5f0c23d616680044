package report

import (
	"fmt"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

// checksFeedback tells a student how each check went. Of a hidden check it gives only the name and the points.
func checksFeedback(student result.Student) string {
	var b strings.Builder
	told, shownWorld := map[mistake]string{}, false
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
		if outcome.Status == result.Passed {
			continue
		}
		// One syntax error fails every check, and is worth reading once.
		same := mistakeOf(outcome)
		if first := told[same]; first != "" && outcome.Message != "" {
			fmt.Fprintf(&b, "        The same mistake as in %q above.\n", first)
			continue
		}
		told[same] = outcome.Name
		explanation := outcome.Explain(feedbackWidth)
		if outcome.World != "" && !shownWorld {
			explanation, shownWorld = explanation+"\n\n"+howToTry(outcome), true
		}
		if explanation != "" {
			fmt.Fprintf(&b, "\n%s\n\n", words.Indent(explanation, "    "))
		}
	}
	return b.String()
}

// mistake is equal only for failures that surely have one cause.
type mistake struct {
	at   result.Line
	text string
}

func mistakeOf(failure result.Outcome) mistake {
	if failure.Raised {
		return mistake{failure.FailedAt, failure.Mistake}
	}
	return mistake{text: failure.Message + failure.World}
}

// howToTry gives lines that stop at their require if the prompt has other scripts than the
// student's. A bundled class of the same name would hide the mistake.
func howToTry(failure result.Outcome) string {
	script := "do\n"
	for _, file := range failure.Needs {
		script += fmt.Sprintf("  require(%q)\n", strings.TrimSuffix(file, ".lua"))
	}
	script += words.Indent(failure.World, "  ") + "end"
	return fmt.Sprintf("To try this world with your own code, go to the folder that holds your %s,\nrun  terrarium --scripts .  and paste these lines:\n%s",
		strings.Join(failure.Needs, " and "), words.Indent(script, "  "))
}
