// Package calls shows what a strategy does with one hand, as a tree of its calls to step through.
package calls

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/stdlib/twentyfour"
)

const overAction, endAction, strategyPicker = "over", "end", "strategy"

// Viewer is a live.Subject. Each step shows one more call, and the last shows the answer.
type Viewer struct {
	// Attempt is how the strategy did.
	Attempt race.Attempt

	scripts  *engine.Engine
	value    lua.LValue
	strategy string
	hand     twentyfour.Puzzle

	recorded bool
	calls    trace.Calls
	nodes    []scene.Node // of the calls, as they ended
	at       int          // the call that has just begun; past the last, the answer
	folds    scene.Folds
}

// New returns a viewer, which Reset fills.
func New(scripts *engine.Engine, strategy string, hand twentyfour.Puzzle) *Viewer {
	return &Viewer{scripts: scripts, value: lua.LNil, strategy: strategy, hand: hand}
}

// Adopt returns the viewer for what twentyfour.watch gave.
func Adopt(value lua.LValue, host live.Host) live.Subject {
	strategy, hand, ok := bindings.WatchedStrategy(value)
	if !ok {
		return nil
	}
	viewer := New(host.Scripts, strategy, hand)
	viewer.value = value
	var missing error
	stopped := host.Scripts.Within(func(L *lua.LState) { missing = viewer.Reset(L) })
	if err := cmp.Or(stopped, missing); err != nil {
		host.Say(scene.Line{Text: err.Error(), Tone: scene.Bad})
	}
	return viewer
}

// Value is what twentyfour.watch gave.
func (v *Viewer) Value() lua.LValue { return v.value }

// record runs a strategy. Its failure is part of the recording, so only a missing one is an error.
func (v *Viewer) record(L *lua.LState, strategy string) error {
	solver, err := race.Find(L, v.scripts, strategy)
	if err != nil {
		return err
	}
	recorder := trace.StartCalls(v.scripts.Sandbox, func(source string) bool { return why.IsStandard(source) || v.scripts.Definitions.Loading() })
	defer v.scripts.Watch(nil) // Ctrl-C does not come back here
	v.Attempt = race.Try(L, v.scripts, solver, v.hand)
	var result lua.LValue
	if v.Attempt.Answer != "" {
		result = lua.LString(v.Attempt.Answer)
	} else if v.Attempt.Kind == race.Passed || v.Attempt.Kind == race.Missed {
		result = lua.LNil
	}
	v.calls = recorder.Stop(v.Attempt.Kind == race.Failed, result)
	if len(v.calls.Kept) > 0 && strings.HasPrefix(v.calls.Kept[0].Name, trace.Unnamed) {
		v.calls.Kept[0].Name = strategy
	}
	v.strategy, v.recorded, v.nodes, v.folds = strategy, true, nodesOf(v.calls), scene.Folds{}
	return nil
}

// Reloaded runs the strategy as it is now, and stays at the same step, or at the end.
func (v *Viewer) Reloaded(L *lua.LState) error {
	wasFinished := v.recorded && v.Finished()
	err := v.record(L, v.strategy)
	if wasFinished || v.at > len(v.nodes) {
		v.at = len(v.nodes)
	}
	return err
}

// Reset runs the strategy again, and shows its first call.
func (v *Viewer) Reset(L *lua.LState) error {
	v.at = 0
	return v.record(L, v.strategy)
}

// Step shows the next call.
func (v *Viewer) Step(L *lua.LState) error { return v.Seek(L, v.at+1) }

// Seek shows a call.
func (v *Viewer) Seek(_ *lua.LState, step int) error {
	v.at = max(0, min(step, len(v.nodes)))
	return nil
}

// Position is the call that is shown.
func (v *Viewer) Position() live.Position {
	return live.Position{Timeline: scene.Timeline{Now: v.at, Last: len(v.nodes)}}
}

// Finished reports whether the answer is shown.
func (v *Viewer) Finished() bool { return v.at == len(v.nodes) }

// Handle answers the tree's clicks, the jumps, and the choice of a strategy.
func (v *Viewer) Handle(L *lua.LState, event scene.Event) error {
	if v.folds.Handle(event) || event.Kind != scene.Do {
		return nil
	}
	switch event.ID {
	case overAction:
		return v.Seek(L, v.after(v.at))
	case endAction:
		return v.Seek(L, len(v.nodes))
	case strategyPicker:
		if slices.Contains(race.Names(L, v.scripts), event.Text) {
			v.at = 0
			return v.record(L, event.Text)
		}
	}
	return nil
}

// after returns the first call that began once this one was over.
func (v *Viewer) after(call int) int {
	next := call + 1
	for next < len(v.nodes) && v.nodes[next].Parent >= call {
		next++
	}
	return next
}
