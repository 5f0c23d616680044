package roster

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"terrarium/runtime/internal/files"
)

// Adjustment is the teacher's own word on one student.
type Adjustment struct {
	Student string
	Score   *float64 // the whole mark, or nil to keep the grader's
	Comment string
}

// ReadAdjustments reads a table of student, score and comment. A file that is not there has none.
func ReadAdjustments(path string) ([]Adjustment, error) {
	data, err := readWithinLimit(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	all, err := parseAdjustments(files.DecodeFile(path, data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return all, nil
}

func parseAdjustments(text string) ([]Adjustment, error) {
	isHeader := func(row []string) bool {
		return headed(row, "student") >= 0 && headed(row, "score comment comments") >= 0
	}
	rows, err := table(text, func(rows [][]string) int {
		if at := slices.IndexFunc(rows, isHeader); at >= 0 {
			return len(rows[at])
		}
		return 0
	})
	if err != nil || strings.TrimSpace(text) == "" {
		return nil, err
	} else if rows == nil {
		return nil, errors.New("its first row must be the headings student,score,comment")
	}
	s := &Sheet{rows: rows, header: slices.IndexFunc(rows, isHeader)}
	headings := rows[s.header]
	student, score, comment := headed(headings, "student"), headed(headings, "score"), headed(headings, "comment comments")
	for at, heading := range headings {
		if score < 0 && at != student && at != comment && strings.TrimSpace(heading) != "" {
			return nil, fmt.Errorf(`the column %q would be ignored; a mark goes under "score"`, heading)
		}
	}
	var all []Adjustment
	for row := s.header + 1; row < len(rows); row++ {
		a, written := Adjustment{Student: s.cell(row, student), Comment: s.cell(row, comment)}, s.cell(row, score)
		_, isDecimals := number(a.Comment) // of 17,5
		spills := firstFilled(rows[row][min(len(rows[row]), len(headings)):]) != ""
		if isDecimals && written != "" && comment == score+1 || spills && comment != len(headings)-1 {
			return nil, fmt.Errorf("the row of %q seems to be split at a comma; write a score as 17.5, and put quotes around a name that holds a comma", a.Student)
		} else if spills {
			a.Comment = strings.TrimSpace(strings.Join(rows[row][comment:], ","))
		}
		if points, ok := number(written); ok && !strings.ContainsAny(written, "+-") {
			a.Score = &points
		} else if written != "" {
			return nil, fmt.Errorf("the score of %q must be the whole mark, such as 17.5, and not %q", a.Student, written)
		}
		if a.Score == nil && a.Comment == "" {
			continue
		} else if a.Student == "" {
			return nil, fmt.Errorf("the row with %q names no student", firstFilled(rows[row]))
		}
		all = append(all, a)
	}
	return all, nil
}
