package grid

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

// turn is one act of a run: an actor's, by its ID, or one of those below.
type turn struct{ step, actor int }

// The world's own turns, and whatever happens between one step and the next.
const opening, closing, afterStep = -1, -2, 0

func ownTurn(stage grid.Stage) int {
	if stage == grid.Opening {
		return opening
	}
	return closing
}

// nextTurn is the one with which an unfinished step will go on.
func (s *subject) nextTurn() turn {
	if stage := s.world.Stage(); s.world.Interrupted() && stage != grid.Acting {
		return turn{s.world.Steps(), ownTurn(stage)}
	}
	return turn{s.world.Steps(), idOf(s.world.NextToAct())}
}

func idOf(actor *grid.Actor) int {
	if actor == nil {
		return afterStep
	}
	return actor.ID()
}

// Look runs a query that is taken to change nothing.
func (s *subject) Look(query func()) { s.history.Look(query) }

// Visit shows each remembered step, oldest first.
func (s *subject) Visit(L *lua.LState, visit func(step int) bool) error {
	return s.history.Visit(L, 0, func() bool { return visit(s.world.Steps()) })
}

// Explain runs an act again with recording on.
func (s *subject) Explain(L *lua.LState, q why.Question) (*why.Answer, error) {
	actor := bindings.ActorOf(q.Value)
	at, isPlace := bindings.LocationOf(q.Value)
	switch {
	case q.Place != nil:
		return s.explainPlace(L, q)
	case actor != nil:
		return s.explainActor(L, q, actor)
	case q.Cell != nil:
		return s.explainCell(L, q, grid.Location(*q.Cell))
	case isPlace:
		return s.explainCell(L, q, at)
	case bindings.WorldOf(q.Value) != nil:
		return s.explainWorld(L, q, bindings.WorldOf(q.Value))
	case q.Value != nil:
		return nil, fmt.Errorf(":why takes an actor, or a row and a column, but that is %s. Try  :why 3 4", inspect.Brief(q.Value))
	case s.world.Interrupted():
		return s.record(L, q, s.nextTurn(), nil)
	case q.ForWalk:
		return nil, errors.New("choose an actor or a cell first, and then press Why")
	}
	return nil, errors.New("say which actor, or which row and column, such as  :why 3 4")
}

func (s *subject) explainActor(L *lua.LState, q why.Question, actor *grid.Actor) (*why.Answer, error) {
	if actor.ID() == 0 || actor.World() != nil && actor.World() != s.world {
		return nil, fmt.Errorf("that %s is not in this world, so it has not acted here", actor.Class().Name)
	}
	if actor == s.world.NextToAct() {
		return s.record(L, q, turn{s.world.Steps(), actor.ID()}, nil)
	}
	id, name, at := actor.ID(), actor.Class().Name, actor.Location()
	if actor.World() == nil {
		last, found := s.search(L, func(t turn) bool { return t.actor == id })
		if !found {
			isGone := func() bool { return s.world.At(at) == nil || s.world.At(at).ID() != id }
			if answer, _ := s.explainChange(L, q, isGone, fmt.Sprintf("That %s never acted. This act removed it, from %v.", name, at)); answer != nil {
				return answer, nil
			}
			return nil, fmt.Errorf("that %s is no longer in the world, and it did not act in the steps that are remembered", name)
		}
		return s.record(L, q, last, nil, fmt.Sprintf("It has left the world since, from %v.", at))
	}
	for _, step := range []int{s.world.Steps(), s.world.Steps() - 1} {
		if first, _ := s.history.Span(); step >= first && (step < s.world.Steps() || s.world.Interrupted()) {
			if answer, err := s.record(L, q, turn{step, id}, nil); !errors.Is(err, errNoSuchAct) {
				return s.withKeys(L, q, step, actor, answer), err
			}
		}
	}
	isThere := func() bool { return s.world.At(at) != nil && s.world.At(at).ID() == id }
	if answer, _ := s.explainChange(L, q, isThere, fmt.Sprintf("The %v has not acted yet. This act put it there.", actor)); answer != nil {
		return answer, nil
	}
	return nil, fmt.Errorf("the %v has not acted in the steps that are remembered. Take a step, and ask again", actor)
}

func (s *subject) explainCell(L *lua.LState, q why.Question, at grid.Location) (*why.Answer, error) {
	if !s.world.IsValid(at) {
		rows, cols := s.world.Size()
		return nil, fmt.Errorf("%v is off the grid, which has rows 0 to %d and columns 0 to %d", at, rows-1, cols-1)
	}
	at = s.world.Wrap(at)
	if q.Cell = new(scene.Cell(at)); s.world.At(at) != nil {
		return s.explainActor(L, q, s.world.At(at))
	}
	var answer *why.Answer
	var err error
	if s.world.HasHadActors() {
		isEmpty := func() bool { return s.world.At(at) == nil }
		answer, err = s.explainChange(L, q, isEmpty, fmt.Sprintf("%v is empty, and this is the act that last emptied it.%s", at, s.numbersRemark(at)))
	}
	if answer == nil && err == nil && len(bindings.Layers(s.world)) > 0 {
		answer, err = s.explainNumbers(L, q, at)
	}
	switch first, _ := s.history.Span(); {
	case errors.Is(err, errNoSuchAct):
		return nil, fmt.Errorf("no act emptied %v: that was done by hand, or by Lua that ran between two steps", at)
	case answer == nil && err == nil:
		return nil, fmt.Errorf("%v has been empty ever since step %d, where the history starts%s", at, first, s.unchangedRemark())
	}
	return answer, err
}

// explainChange explains the act that last made something hold. It returns nothing if that has always held.
func (s *subject) explainChange(L *lua.LState, q why.Question, holds func() bool, remark string) (*why.Answer, error) {
	var held bool
	last, found := s.search(L, func(t turn) bool {
		changed := !held && holds() && t != noTurn
		held = holds()
		return changed
	})
	if !found {
		return nil, nil
	}
	return s.record(L, q, last, holds, remark)
}

// explainPlace explains the first act of the last step that ran a line.
func (s *subject) explainPlace(L *lua.LState, q why.Question) (*why.Answer, error) {
	step := s.world.Steps() - 1
	if s.world.Interrupted() {
		step++
	}
	var acting int
	var found *turn
	defer s.watchTurns(nil)
	err := s.history.Rerun(L, step, func(run func(*lua.LState)) {
		s.watchTurns(func(t turn) { acting = t.actor })
		defer trace.WatchPlace(s.Scripts.Sandbox, *q.Place, func() {
			if found == nil {
				found = &turn{step, acting}
			}
		})()
		_ = why.Attempt(L, s.Scripts.Sandbox, run) // a failure shows in the recording
	})
	if err != nil || found == nil {
		return nil, fmt.Errorf("%v ran, but not in an act that can be run again", q.Place)
	}
	return s.record(L, q, *found, nil)
}

// watchTurns has a function called before each turn; nil is none.
func (s *subject) watchTurns(watcher func(turn)) {
	if s.world.OnTurn, s.world.OnOwnTurn = nil, nil; watcher != nil {
		s.world.OnOwnTurn = func(stage grid.Stage) { watcher(turn{s.world.Steps(), ownTurn(stage)}) }
		s.world.OnTurn = func(actor *grid.Actor) { watcher(turn{s.world.Steps(), idOf(actor)}) }
	}
}

// noTurn is what search shows its test first, on arriving in the past.
var noTurn = turn{-1, -1}

// search runs ever earlier stretches of the past again, and returns the last turn after which a test
// passed. The test sees the turns of a stretch in order.
func (s *subject) search(L *lua.LState, test func(ended turn) bool) (last turn, found bool) {
	const growth = 4
	defer s.watchTurns(nil)
	first, _ := s.history.Span()
	for length, end := 1, s.world.Steps()+1; !found && end > first; length, end = length*growth, end-length {
		running := noTurn
		next := func(t turn) {
			if test(running) {
				last, found = running, true
			}
			running = t
		}
		start, isLatest := end-length, end > s.world.Steps()
		_ = s.history.Visit(L, start, func() bool { // a history that keeps nothing has nothing to find
			next(turn{s.world.Steps() - 1, afterStep})
			s.watchTurns(next)
			return s.world.Steps() < end
		})
		if s.watchTurns(nil); isLatest {
			next(noTurn)
		}
	}
	return last, found
}
