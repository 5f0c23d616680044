package grid

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

var errNoSuchAct = errors.New("that act did not happen when the step was run again")

// record runs a step again, and records one turn. If there is an effect to look for, the turn must have it.
func (s *subject) record(L *lua.LState, q why.Question, wanted turn, effect func() bool, remarks ...string) (answer *why.Answer, err error) {
	var stop func(failed bool) *why.Answer
	var title, idle string
	var cell *scene.Cell
	var board *boardWatcher
	finish := func(failed bool) {
		if stop != nil {
			if recorded := stop(failed); effect == nil || board.hadEffect {
				answer = recorded
			}
			stop = nil
		}
	}
	defer finish(false)
	defer s.watchTurns(nil)
	var failure error
	doubt := why.Doubt(s.Scripts)
	toCome := wanted == s.nextTurn()
	focus := &updateFocus{world: s.world}
	if q.Cell != nil {
		focus.cell = grid.Location(*q.Cell)
	}
	err = s.history.Rerun(L, wanted.step, func(run func(*lua.LState)) {
		s.watchTurns(func(t turn) {
			actor := s.world.NextToAct()
			if finish(false); t.actor != wanted.actor || t.actor == afterStep && s.world.Interrupted() {
				return
			}
			if title = fmt.Sprintf("The world in step %d", wanted.step+1); actor != nil {
				title, cell = fmt.Sprintf("%v in step %d", actor, wanted.step+1), new(scene.Cell(actor.Location()))
			}
			board, idle = watchBoard(s.world, (*grid.Location)(q.Cell), effect), idleRemark(actor)
			stop = q.Record(s.Scripts.Sandbox, why.Scenery{
				Changes: board.changes, Board: func() *scene.Board { return s.now().Board }, Members: members, Aside: focus.isAside,
				Size: s.world.Count() + patchesOf(s.world)/8,
			})
		})
		if failure = why.Attempt(L, s.Scripts.Sandbox, run); stop == nil {
			failure = nil // it was another actor's
		} else if wanted.actor == afterStep {
			board.frozen = true // what differs by now was done after the step
		}
		finish(failure != nil)
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("step %d cannot be run again: it has left the history, or it read the clock, or Lua ran between the steps of a long run", wanted.step+1)
	case answer == nil:
		return nil, errNoSuchAct
	case failure != nil && focus.latest != nil:
		q.Cell = new(scene.Cell(*focus.latest))
		return s.record(L, q, wanted, effect, remarks...)
	case failure != nil:
		remarks = append(remarks, why.Failure(failure))
	case toCome:
		remarks = append(remarks, "This act has yet to happen. It is shown as it would go with the scripts as they now are.")
	case idle != "":
		remarks = append(remarks, idle)
	case len(answer.Trace.Entries) == 0:
		remarks = append(remarks, nothingRan)
	}
	if focus.leftOut {
		remarks = append(remarks, fmt.Sprintf("The function given to update ran for every cell, and is shown for %v only.", focus.cell))
	}
	if cell == nil {
		cell = q.Cell
	}
	answer.Title, answer.Cell, answer.Remarks = title, cell, append(remarks, doubt()...)
	return answer, nil
}

// members lists a world's fields, or an actor's direction, colour and fields.
func members(self lua.LValue) (shown []trace.Variable) {
	if world := bindings.WorldOf(self); world != nil {
		for _, field := range appendFields(nil, bindings.Fields(world)) {
			shown = append(shown, trace.Variable{Name: "self." + field.Name, Value: field.Value})
		}
	}
	if actor := bindings.ActorOf(self); actor != nil {
		for i, field := range fieldsOf(actor) {
			name := "self." + field.Name
			if i < builtinFields {
				name = "self:" + field.Name + "()"
			}
			shown = append(shown, trace.Variable{Name: name, Value: field.Value})
		}
	}
	return shown
}

// builtinFields is how many of fieldsOf's come from methods.
const builtinFields = 2
