// Package result is the plain data that checking produces and that reports show.
package result

import (
	"math"

	"terrarium/runtime/internal/view/scene"
)

// Check is what a teacher says about one check.
type Check struct {
	Name   string
	Hint   string
	Points float64
	Hidden bool
}

// Status is how a check, or a whole submission, ended.
type Status string

// The statuses, as every report spells them.
const (
	Passed      Status = "passed"
	Wrong       Status = "wrong"        // it ran, and did the wrong thing or raised an error
	Broken      Status = "broken"       // a file does not load
	Stopped     Status = "stopped"      // by a limit
	Missing     Status = "missing"      // no file to grade
	Unreadable  Status = "unreadable"   // there may be work, but it cannot be opened
	GraderError Status = "grader-error" // Terrarium or the teacher's checks failed
)

// Outcome is how one check went.
type Outcome struct {
	Check
	Status  Status
	Message string
	// Mistake is alike for students who went wrong in the same way.
	Mistake string
	Where   string // the seed and round that failed
	Printed string
	// Warnings are silent mistakes in the code, such as a method that nothing calls.
	Warnings string
	Boards   []Board
	Legend   string
	// World is a script that makes the failing world.
	World string
	// Steps is how many steps of World lead to the failure.
	Steps int
	// Needs lists the student's files that World runs.
	Needs []string
	// Raised says that the code ended in an error at FailedAt.
	Raised bool
	// FailedAt is the line of an error. For wrong behaviour it is the last line that changed the
	// world in the failing step, or the last that ran in the failing call.
	FailedAt Line
	// Ran lists the lines that ran in that step or call.
	Ran []Line
	// Run is the failing run beside the solution's, up to the failure.
	Run []Moment
}

// Line is a line of a student's code.
type Line struct {
	File   string
	Number int
}

// MostMoments is the longest Run. A longer run keeps its end.
const MostMoments = 24

// Moment is both worlds after a step.
type Moment struct {
	Step          int
	Expected, Got *scene.Board
}

// Board is a world at one moment, ready to be drawn.
type Board struct {
	Caption string
	Text    string
	Picture *scene.Board
}

// Score returns the points earned.
func (o Outcome) Score() float64 {
	if o.Status == Passed {
		return o.Points
	}
	return 0
}

// ForStudent leaves out what could give away a hidden check's inputs.
func (o Outcome) ForStudent() Outcome {
	if !o.Hidden {
		return o
	}
	told := Outcome{Check: o.Check, Status: o.Status}
	if o.Status == Stopped {
		told.Status = Wrong
	}
	return told
}

// Student is one row of the grades.
type Student struct {
	Name, ID string
	Late     bool
	Notes    []string
	Code     map[string]string // the files that were checked
	Outcomes []Outcome         // one for each check, whatever happened
	// Fingerprint is alike for code that differs only in names, comments and layout.
	Fingerprint string
}

// Status sums up the outcomes by the one that most needs a teacher's eye.
func (s Student) Status() Status {
	found := map[Status]bool{}
	for _, outcome := range s.Outcomes {
		found[outcome.Status] = true
	}
	for _, status := range []Status{GraderError, Unreadable, Missing, Broken, Stopped, Wrong} {
		if found[status] {
			return status
		}
	}
	return Passed
}

// Graded reports whether the score means anything. One that does not is left blank, never zero.
func (s Student) Graded() bool { return s.Status() != GraderError && s.Status() != Unreadable }

// Score returns the points earned, and the most that could be.
func (s Student) Score() (score, maximum float64) {
	for _, outcome := range s.Outcomes {
		score, maximum = score+outcome.Score(), maximum+outcome.Points
	}
	return math.Round(score*100) / 100, math.Round(maximum*100) / 100
}

// FirstFailure returns the first check that did not pass, or nil.
func (s Student) FirstFailure() *Outcome {
	for i := range s.Outcomes {
		if s.Outcomes[i].Status != Passed {
			return &s.Outcomes[i]
		}
	}
	return nil
}
