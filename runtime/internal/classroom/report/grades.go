package report

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/words"
)

// gradesFormat is the version of grades.json.
const gradesFormat = 1

func (s *Summary) writeGrades(w io.Writer) error {
	headings := []string{"student", "score", "max_score", "status", "late", "id", "notes"}
	for i, check := range s.Checks {
		headings = append(headings, words.Cell(fmt.Sprintf("%d. %s", i+1, check.Name)))
	}
	table := [][]string{headings}
	for _, row := range s.Rows {
		points := func(points float64, known, earned bool) string {
			if !known {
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
		cells := []string{words.Cell(row.Name), points(row.Score, row.Graded, true), fmt.Sprint(s.Maximum), string(row.Status), late, words.Cell(row.ID), words.Cell(notes)}
		for i, check := range s.Checks {
			cells = append(cells, points(check.Points, row.checked, row.Passed[i]))
		}
		table = append(table, cells)
	}
	return roster.WriteTable(w, table)
}

type jsonCheck struct {
	Name     string        `json:"name"`
	Hidden   bool          `json:"hidden,omitempty"`
	Status   result.Status `json:"status"`
	Score    float64       `json:"score"`
	MaxScore float64       `json:"max_score"`
	Message  string        `json:"message,omitempty"`
}

// Mark is a student in grades.json.
type Mark struct {
	Student  string        `json:"student"`
	ID       string        `json:"id,omitempty"`
	KnownAs  []string      `json:"known_as,omitempty"`
	Members  []string      `json:"members,omitempty"` // of a group
	Late     bool          `json:"late"`
	Status   result.Status `json:"status"`
	Score    *float64      `json:"score"`
	MaxScore float64       `json:"max_score"`
	Notes    []string      `json:"notes,omitempty"`
	Feedback string        `json:"feedback"`
	Checks   []jsonCheck   `json:"checks"`
}

// Grades is the part of grades.json that a gradebook needs.
type Grades struct {
	Format     int     `json:"format"`
	Assignment string  `json:"assignment"`
	Marks      []Mark  `json:"students"`
	OutOf      float64 `json:"-"`
}

// ReadGrades reads the marks in a results folder.
func ReadGrades(folder string) (grades Grades, err error) {
	path := filepath.Join(folder, JSONFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return grades, fmt.Errorf("%s is not a folder that grade wrote: %w", folder, err)
	}
	if err = json.Unmarshal([]byte(files.DecodeFile(path, data)), &grades); grades.Format > gradesFormat {
		return grades, fmt.Errorf("%s has format %d, and this Terrarium reads up to %d; use a newer Terrarium", path, grades.Format, gradesFormat)
	} else if err != nil || len(grades.Marks) == 0 {
		return grades, fmt.Errorf("%s is damaged; grade that assignment again", path)
	}
	grades.OutOf = grades.Marks[0].MaxScore
	return grades, nil
}

func beginJSON(w io.Writer, h Heading) {
	fmt.Fprintf(w, "{\"format\": %d, \"assignment\": %s, \"title\": %s, \"seed\": %d, \"students\": [", gradesFormat, encode(h.Name), encode(h.Title), h.Seed)
}

func addJSON(w io.Writer, student Entry, feedback string, first bool) {
	_, maximum := student.Score()
	entry := Mark{
		Student: student.Name, ID: student.ID, KnownAs: student.KnownAs, Late: student.Late, Status: student.Status(), MaxScore: maximum,
		Notes: slices.Concat(student.doubts(), student.Notes, student.remarks()), Feedback: feedback,
	}
	if score, given := student.Mark(); given {
		entry.Score = &score
	}
	if student.IsGroup {
		entry.Members = student.People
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
