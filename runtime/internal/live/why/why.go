// Package why answers "why did it do that?": it records one act while a world runs it again, and
// shows the recording as text or as a walk through the source.
package why

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
)

// Explainer is a world or a game that can run an act again. Asking must change nothing.
type Explainer interface {
	Explain(L *lua.LState, question Question) (*Answer, error)
}

// Question names an act. If it names none, the world chooses, as it does the act that has failed.
type Question struct {
	Value lua.LValue   // an actor or a place
	Cell  *scene.Cell  // by the two numbers that scripts give it
	Place *trace.Place // a line that ran in the last step
	// Choice is one of an earlier Answer's Choices.
	Choice string
	// ForWalk asks for the variables and the board at each line.
	ForWalk bool
}

// Answer is one act, recorded.
type Answer struct {
	Title string
	// Remarks are what the lines do not show, such as why this act was chosen.
	Remarks []string
	Trace   trace.Trace
	// Cell is where the act began, and Choices the other acts that could be asked about.
	Cell    *scene.Cell
	Choices *scene.Picker

	boards []*scene.Board // by trace.Entry.Moment
}

// StartWith puts the lines of an earlier turn before the answer's own.
func (a *Answer) StartWith(earlier *Answer) {
	for _, entry := range a.Trace.Entries {
		entry.Moment += len(earlier.boards)
	}
	a.Trace.Entries, a.boards = append(earlier.Trace.Entries, a.Trace.Entries...), append(earlier.boards, a.boards...)
	a.Trace.Cut = a.Trace.Cut || earlier.Trace.Cut
}

// Scenery is the world around an act.
type Scenery struct {
	// Changes says what has changed since it was last called. It is called after most lines.
	Changes func() []string
	Board   func() *scene.Board
	// Size is about how many things each of those looks at.
	Size int
	// Members lists what to show of `self` among the variables. It may be nil.
	Members func(self lua.LValue) []trace.Variable
	// Aside, if set, reports whether the line that is about to run is to be left out.
	Aside func() bool
}

// Record records what scripts do from now until stop is called.
func (q Question) Record(scripts *sandbox.Sandbox, scenery Scenery) (stop func(failed bool) *Answer) {
	const walkedRounds, mostPieces, smallWorld = 20, 500_000, 200
	answer := &Answer{}
	options := trace.Options{
		Changes: scenery.Changes, Skip: func(source string) bool { return scenery.Aside != nil && scenery.Aside() || IsStandard(source) },
		Instructions: max(1000, trace.MostInstructions/(1+scenery.Size/smallWorld)),
	}
	if q.ForWalk {
		answer.boards = []*scene.Board{scenery.Board()}
		options.Rounds, options.Variables, options.Members = walkedRounds, true, scenery.Members
		options.Changes = func() []string {
			changes := scenery.Changes()
			if len(changes) > 0 && len(answer.boards) <= max(2, mostPieces/(1+scenery.Size)) {
				answer.boards = append(answer.boards, scenery.Board())
			}
			return changes
		}
	}
	recorder := trace.Start(scripts, options)
	return func(failed bool) *Answer {
		answer.Trace = recorder.Stop(failed)
		return answer
	}
}

// Attempt runs a step or a turn again, with no bound but those that it had, and returns its failure.
func Attempt(L *lua.LState, scripts *sandbox.Sandbox, run func(*lua.LState)) error {
	return scripts.TryWithin(L, math.MaxInt64, run)
}

// Failure is the remark on an act that failed.
func Failure(err error) string {
	message, _, _ := strings.Cut(err.Error(), "\n")
	return "It failed: " + message
}

// Doubt returns a function whose remark says that scripts have read the clock since, if they have.
func Doubt(scripts *engine.Engine) (remarks func() []string) {
	before := scripts.OutsideReadings()
	return func() []string {
		if scripts.OutsideReadings() == before {
			return nil
		}
		return []string{"A script read the clock, or the memory in use, so this may not be how it went the first time."}
	}
}

// IsStandard reports whether a source is Terrarium's own, which a trace leaves out.
func IsStandard(source string) bool { return strings.HasPrefix(source, "stdlib/") }

// Text is the answer as the prompt shows it.
func (a *Answer) Text() string {
	const mostRows = 60
	lines := []string{a.Title + ":"}
	if len(a.Trace.Entries) > 0 {
		lines = append(lines, a.Trace.Text(mostRows))
	}
	return strings.Join(append(lines, a.Remarks...), "\n")
}
