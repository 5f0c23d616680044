package practice

import (
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/view/scene"
)

// run is how the visible checks went, as page/assignment/checks.js reads it.
type run struct {
	// Version differs whenever the work does.
	Version   string    `json:"version"`
	Notes     []string  `json:"notes,omitempty"`
	IsStarter bool      `json:"isStarter"`
	Score     float64   `json:"score"`
	MaxScore  float64   `json:"maxScore"`
	Outcomes  []outcome `json:"outcomes"`
}

type outcome struct {
	Name     string        `json:"name"`
	Points   float64       `json:"points"`
	Status   result.Status `json:"status"`
	Message  string        `json:"message,omitempty"`
	Hint     string        `json:"hint,omitempty"`
	Printed  string        `json:"printed,omitempty"`
	Warnings string        `json:"warnings,omitempty"`
	Where    string        `json:"where,omitempty"`
	Boards   []board       `json:"boards,omitempty"`
	Legend   string        `json:"legend,omitempty"`
	HasWorld bool          `json:"hasWorld"`
	Steps    int           `json:"steps"`
}

type board struct {
	Caption string       `json:"caption"`
	Text    string       `json:"text"`
	Picture *scene.Board `json:"picture,omitempty"`
}

func newRun(outcomes []result.Outcome) run {
	r := run{Outcomes: []outcome{}}
	r.Score, r.MaxScore = result.Student{Outcomes: outcomes}.Score()
	for _, o := range outcomes {
		shown := outcome{
			Name: o.Name, Points: o.Points, Status: o.Status, Message: o.Message, Printed: o.Printed, Warnings: o.Warnings,
			Where: o.Where, Legend: o.Legend, HasWorld: o.World != "", Steps: o.Steps,
		}
		if o.Status == result.Wrong {
			shown.Hint = o.Hint
		}
		for _, b := range o.Boards {
			shown.Boards = append(shown.Boards, board(b))
		}
		r.Outcomes = append(r.Outcomes, shown)
	}
	return r
}
