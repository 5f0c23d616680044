package report

import (
	"encoding/json"
	"fmt"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

type gradescopeTest struct {
	Name       string  `json:"name"`
	Number     string  `json:"number"`
	Score      float64 `json:"score"`
	MaxScore   float64 `json:"max_score"`
	Status     string  `json:"status"`
	Visibility string  `json:"visibility"`
	Output     string  `json:"output,omitempty"`
}

// Gradescope returns results.json. Every format in it is "text": the default for the top-level
// output would show a student's words as HTML.
func Gradescope(student result.Student) ([]byte, error) {
	if student.Status() == result.GraderError {
		// Results with no score are what Gradescope shows as a failure of the grader, not as a zero.
		return json.Marshal(map[string]string{"output": verdict(Entry{Student: student}), "output_format": "text"})
	}
	var tests []gradescopeTest
	passed, visible := 0, 0
	for i, outcome := range student.Outcomes {
		test := gradescopeTest{outcome.Name, fmt.Sprint(i + 1), outcome.Score(), outcome.Points, "passed", "visible", ""}
		if outcome.Status != result.Passed {
			test.Status, test.Output = "failed", outcome.ForStudent().Explain(feedbackWidth)
		}
		if outcome.Hidden {
			test.Visibility = "after_published"
		} else if visible++; outcome.Status == result.Passed {
			passed++
		}
		tests = append(tests, test)
	}
	output := fmt.Sprintf("%d of %d visible checks passed.", passed, visible)
	if !student.Graded() {
		output = verdict(Entry{Student: student})
	}
	score, _ := student.Score()
	return json.MarshalIndent(map[string]any{
		"score": score, "tests": tests, "output": words.Printable(strings.Join(append([]string{output}, student.Notes...), "\n")),
		"output_format": "text", "test_output_format": "text", "test_name_format": "text", "stdout_visibility": "hidden",
		"extra_data": map[string]any{"status": student.Status(), "late": student.Late},
	}, "", "  ")
}
