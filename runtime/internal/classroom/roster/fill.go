package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/classroom/people"
)

// Mark is one submission's result.
type Mark struct {
	Student string
	People  []string // the labels of those who get it
	Score   float64
	Graded  bool // false leaves their cells as they are
}

// Filling tells the teacher what was done to the sheet.
type Filling struct {
	File   string  `json:"file"`
	Column string  `json:"column"`
	IsNew  bool    `json:"new_column"`
	Filled int     `json:"filled"`
	OutOf  float64 `json:"out_of"` // the sheet's own maximum, to which the marks were scaled
	// StatedBy is where the maximum was found, or "" if the marks are the assignment's own points.
	StatedBy string `json:"out_of_stated_by"`
	// NotInSheet lists submissions that match no row, or more than one.
	NotInSheet []string `json:"not_in_sheet"`
	// NoSubmission lists rows that match no submission.
	NoSubmission []string `json:"no_submission"`
	// LeftAlone lists students who are excused, or whose work could not be graded.
	LeftAlone []string `json:"left_alone"`
	// Replaced and Kept list the earlier marks that differ from the new ones.
	Replaced []Change `json:"replaced"`
	Kept     []Change `json:"kept"`
	// Warning is set when the earlier marks suggest another maximum.
	Warning string `json:"warning,omitempty"`
}

// Change is a mark that was in the sheet, and the one that grading gave.
type Change struct {
	Student string `json:"student"`
	Was     string `json:"was"`
	Graded  string `json:"graded"`
}

// Fill writes marks that are out of maximum into their column, and touches no other.
func (s *Sheet) Fill(marks []Mark, maximum float64, keepMarks bool) Filling {
	filling := Filling{
		Column: s.cell(s.header, s.mark), IsNew: s.isNewColumn, OutOf: cmp.Or(s.outOf.points, maximum), StatedBy: s.outOf.source,
		NotInSheet: []string{}, NoSubmission: []string{}, LeftAlone: []string{}, Replaced: []Change{}, Kept: []Change{},
	}
	if s.points > s.header && s.cell(s.points, s.mark) == "" {
		s.set(s.points, format(filling.OutOf))
	}
	if below, ok := number(s.belowHeading()); ok && below != filling.OutOf && filling.StatedBy == "" {
		filling.Warning = fmt.Sprintf("%v stands below the heading; give --out-of if the marks are out of that", below)
	}
	claims, listed := map[string][]Mark{}, map[string]bool{}
	for _, p := range s.Class.All {
		listed[p.Label] = true
	}
	for _, mark := range marks {
		for _, label := range mark.People {
			claims[label] = append(claims[label], mark)
		}
	}
	for _, mark := range marks {
		if !slices.ContainsFunc(mark.People, func(label string) bool { return listed[label] && len(claims[label]) == 1 }) {
			filling.NotInSheet = append(filling.NotInSheet, mark.Student)
		}
	}
	for _, p := range s.Class.All {
		row, claim := s.rowOf[p], claims[p.Label]
		was := s.cell(row, s.mark)
		earlier, isNumber := number(strings.TrimSuffix(was, "%"))
		mayBeMaximum := people.Fold(p.Name) == "max" && len(claim) == 0 && isNumber && earlier != filling.OutOf
		if (earlier > filling.OutOf || mayBeMaximum) && filling.StatedBy == "" {
			filling.Warning = fmt.Sprintf("%s had %s, so the column may not be out of %v; give --out-of if it is not", p.Label, was, filling.OutOf)
		}
		if len(claim) != 1 {
			filling.NoSubmission = append(filling.NoSubmission, p.Label)
			continue
		} else if !claim[0].Graded || slices.Contains([]string{"ex", "excused", "exempt"}, people.Fold(was)) {
			filling.LeftAlone = append(filling.LeftAlone, p.Label)
			continue
		}
		own, _ := number(s.cell(row, s.outOf.column))
		change := Change{p.Label, was, format(claim[0].Score * cmp.Or(own, filling.OutOf) / maximum)}
		if differs := isMark(was) && !(isNumber && format(earlier) == change.Graded); differs && keepMarks {
			filling.Kept = append(filling.Kept, change)
			continue
		} else if differs {
			filling.Replaced = append(filling.Replaced, change)
		}
		s.set(row, change.Graded)
		filling.Filled++
	}
	return filling
}

// HandedIn returns when Moodle's worksheet says that a student last handed in, or zero.
func (s *Sheet) HandedIn(p *people.Person) time.Time {
	written := strings.ToUpper(s.cell(s.rowOf[p], headed(s.rows[s.header], "lastmodifiedsubmission")))
	for _, layout := range []string{"Monday, 2 January 2006, 3:04 PM", "Monday, January 2, 2006, 3:04 PM", "Monday, 2 January 2006, 15:04"} {
		if at, err := time.ParseInLocation(layout, written, time.Local); err == nil {
			return at
		}
	}
	return time.Time{}
}
