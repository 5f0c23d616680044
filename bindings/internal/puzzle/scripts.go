package puzzle

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
)

// Puzzles runs scripts' puzzles and searchers for Go. Its methods raise Lua errors.
type Puzzles struct{ c call }

// Scripts returns the puzzles of a running state.
func Scripts(env *core.Env, L *lua.LState) Puzzles { return Puzzles{env.NewCall(L, "search.run")} }

// Prepare finds what a request names, and returns a search that has not run.
func (p Puzzles) Prepare(asked Request) *Search { return prepare(p.c, asked) }

// Run runs a prepared search, once. If it fails, Expanded says how far it came.
func (p Puzzles) Run(s *Search) { s.run(p.c) }

// Overshoot looks for an estimate that is too high along a search's path, and if asked to, around its start.
func (p Puzzles) Overshoot(s *Search, aroundStart bool) *Overshoot {
	if aroundStart {
		return s.overshoot(p.c, mostExplored)
	}
	return s.overshoot(p.c, 0)
}

// Estimates reports whether a puzzle, as it is defined, has an estimate.
func (p Puzzles) Estimates(puzzle lua.LValue) bool { return readRules(p.c, puzzle).estimate != nil }

// Estimate asks the puzzle for a state's estimate, if it makes any.
func (p Puzzles) Estimate(s *Search, state lua.LValue) (estimate float64, ok bool) {
	a := asker{rules: s.puzzle}
	return float64(a.askEstimate(p.c, state, a.mustKey(p.c, state, "the state")).(lua.LNumber)), a.estimate != nil
}
