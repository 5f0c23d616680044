package grid

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live/why"
	"terrarium/stdlib/grid"
)

const nothingRan = "No line of a script ran, and nothing changed on the board."

// withKeys starts the story of an act with the on_key methods of its step, where those may be what
// moved its actor: nil for the world.
func (s *subject) withKeys(L *lua.LState, q why.Question, step int, actor *grid.Actor, act *why.Answer) *why.Answer {
	if act == nil || !s.Keyboard().Wanted || actor != nil && len(act.Trace.Entries) > 0 && bindings.FieldOf(actor, "on_key") == lua.LNil && bindings.FieldOf(actor, "on_click") == lua.LNil {
		return act
	}
	if keys, err := s.record(L, q, turn{step, opening}, nil); err == nil && len(keys.Trace.Entries) > 0 {
		act.StartWith(keys)
		act.Remarks = slices.DeleteFunc(act.Remarks, func(remark string) bool { return remark == nothingRan })
	}
	return act
}
