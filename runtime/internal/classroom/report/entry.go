package report

import (
	"fmt"
	"math"
	"slices"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
)

// Entry is one submission's results, with all else that decides its mark and where that goes.
type Entry struct {
	result.Student
	// Doubts are for the teacher alone, since they may name other students.
	Doubts []string `json:",omitempty"`
	// Choices are those of the notes that say which version was taken.
	Choices []string `json:",omitempty"`
	// People are the labels of the sheet's rows that get the mark.
	People []string `json:",omitempty"`
	// KnownAs holds names, logins and ids that stay the same from one assignment to the next.
	KnownAs []string        `json:",omitempty"`
	System  download.System `json:",omitempty"`
	Upload  string          `json:",omitempty"` // the system's name for what was handed in
	// Penalty is the percentage of the full marks that lateness costs.
	Penalty float64 `json:",omitempty"`
	IsGroup bool    `json:",omitempty"`
	// OnlyAdjusted is set for a student with no submission, whose row lasts as long as the adjustment.
	OnlyAdjusted bool `json:"-"`
	// Adjustment is not stored, since each grading reads the teacher's file afresh.
	Adjustment roster.Adjustment `json:"-"`
}

// Mark returns the final mark, and false if it is left blank. The teacher's score replaces all else.
func (e Entry) Mark() (float64, bool) {
	if e.Adjustment.Score != nil {
		return *e.Adjustment.Score, true
	}
	score, maximum := e.Score()
	return max(0, math.Round(100*score-e.Penalty*maximum)/100), e.Graded()
}

// remarks say why the mark is not the sum of the checks, in words for student and teacher alike.
func (e Entry) remarks() (remarks []string) {
	score, maximum := e.Score()
	switch mark, _ := e.Mark(); {
	case e.Adjustment.Score != nil && e.Graded():
		remarks = append(remarks, fmt.Sprintf("the teacher set this mark; the checks gave %v", score))
	case e.Adjustment.Score != nil:
		remarks = append(remarks, "the teacher set this mark")
	case e.Graded() && mark != score:
		remarks = append(remarks, fmt.Sprintf("the checks gave %v, and lateness costs %v%% of %v", score, e.Penalty, maximum))
	}
	if e.Adjustment.Comment != "" {
		remarks = append(remarks, "the teacher's comment: "+e.Adjustment.Comment)
	}
	return remarks
}

func (e Entry) doubts() []string {
	mark, _ := e.Mark()
	if _, maximum := e.Score(); mark > maximum {
		return append(slices.Clip(e.Doubts), fmt.Sprintf("%s gives %v, which is above the full marks", AdjustmentsFile, mark))
	}
	return e.Doubts
}
