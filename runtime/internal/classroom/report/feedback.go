package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terrarium/internal/lazy"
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
	return words.Printable(b.String() + "\n" + checksFeedback(student))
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
	unsafeInFileName = lazy.Regexp(`[^\pL\pM\pN-]+`)
	windowsDevice    = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\pN|lpt\pN)$`)
)

// fileNames hands out names that are valid and distinct on every system.
type fileNames map[string]bool

func (taken fileNames) take(student string) string {
	base := cmp.Or(strings.Trim(fmt.Sprintf("%.50s", unsafeInFileName().ReplaceAllString(student, "_")), "_-"), "student")
	name := base
	for n := 2; taken[strings.ToLower(name)] || windowsDevice().MatchString(name); n++ {
		name = fmt.Sprintf("%s_%d", base, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
