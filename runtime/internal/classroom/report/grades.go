package report

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
)

// gradesFormat is the version of grades.json.
const gradesFormat = 1

func (s *Summary) writeGrades(w io.Writer) error {
	// The byte order mark is how Excel knows that the names are UTF-8.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	sheet := csv.NewWriter(w)
	headings := []string{"student", "score", "max_score", "status", "late", "id", "notes"}
	for i, check := range s.Checks {
		headings = append(headings, words.Cell(fmt.Sprintf("%d. %s", i+1, check.Name)))
	}
	sheet.Write(headings)
	for _, row := range s.Rows {
		points := func(points float64, earned bool) string {
			if !row.Graded {
				return ""
			} else if !earned {
				return "0"
			}
			return fmt.Sprint(points)
		}
		late := ""
		if row.Late {
			late = "late"
		}
		notes := words.OneLine(strings.Join(row.Notes, "; "))
		cells := []string{words.Cell(row.Name), points(row.Score, true), fmt.Sprint(s.Maximum), string(row.Status), late, row.ID, words.Cell(notes)}
		for i, check := range s.Checks {
			cells = append(cells, points(check.Points, row.Passed[i]))
		}
		sheet.Write(cells)
	}
	sheet.Flush()
	return sheet.Error()
}

type jsonCheck struct {
	Name     string        `json:"name"`
	Hidden   bool          `json:"hidden,omitempty"`
	Status   result.Status `json:"status"`
	Score    float64       `json:"score"`
	MaxScore float64       `json:"max_score"`
	Message  string        `json:"message,omitempty"`
}

type jsonStudent struct {
	Student  string        `json:"student"`
	ID       string        `json:"id,omitempty"`
	Late     bool          `json:"late"`
	Status   result.Status `json:"status"`
	Score    *float64      `json:"score"`
	MaxScore float64       `json:"max_score"`
	Notes    []string      `json:"notes,omitempty"`
	Feedback string        `json:"feedback"`
	Checks   []jsonCheck   `json:"checks"`
}

func beginJSON(w io.Writer, h Heading) {
	fmt.Fprintf(w, "{\"format\": %d, \"assignment\": %s, \"title\": %s, \"seed\": %d, \"students\": [", gradesFormat, encode(h.Name), encode(h.Title), h.Seed)
}

func addJSON(w io.Writer, student result.Student, feedback string, first bool) {
	score, maximum := student.Score()
	entry := jsonStudent{student.Name, student.ID, student.Late, student.Status(), nil, maximum, student.Notes, feedback, nil}
	if student.Graded() {
		entry.Score = &score
	}
	for _, o := range student.Outcomes {
		entry.Checks = append(entry.Checks, jsonCheck{o.Name, o.Hidden, o.Status, o.Score(), o.Points, o.Message})
	}
	if !first {
		fmt.Fprint(w, ",")
	}
	fmt.Fprintf(w, "\n%s", encode(entry))
}

func endJSON(w io.Writer, s *Summary) {
	fmt.Fprintf(w, "\n], \"alike\": %s, \"roster\": %s}\n", encode(append([]Alike{}, s.Alike...)), encode(s.Roster))
}

// encode is for this package's own types, which hold only text and finite numbers and so cannot fail.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
