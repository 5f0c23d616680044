package bindings

import (
	lua "github.com/yuin/gopher-lua"

	luatwentyfour "terrarium/bindings/internal/twentyfour"
	"terrarium/stdlib/twentyfour"
)

// KindStrategy is a script's own solver for the 24 game.
const KindStrategy = Kind(luatwentyfour.KindStrategy)

// AskStrategy calls a strategy's function on a puzzle, within the caller's allowance. It returns
// the answer, still to be judged, or "" if there is none. What is not text comes back as an error.
func AskStrategy(L *lua.LState, solver lua.LValue, puzzle twentyfour.Puzzle) (string, error) {
	return luatwentyfour.AskStrategy(L, solver, puzzle)
}

// CheckStrategyAnswer says why what a strategy answered is no solution, in words for its author.
func CheckStrategyAnswer(puzzle twentyfour.Puzzle, answer string) error {
	return luatwentyfour.CheckAnswer(puzzle, answer, nil)
}

// WatchedStrategy returns the strategy and the hand of a value that twentyfour.watch has made.
func WatchedStrategy(value lua.LValue) (strategy string, puzzle twentyfour.Puzzle, ok bool) {
	if watch, ok := luatwentyfour.WatchOf(value); ok {
		return watch.Strategy, watch.Hand, true
	}
	return "", puzzle, false
}

// FractionOf returns the top and bottom of the fraction that a Lua value is.
func FractionOf(value lua.LValue) (top, bottom int64, ok bool) {
	return luatwentyfour.FractionOf(value)
}

// FractionValue is Fraction(top, bottom).
func (env *Env) FractionValue(L *lua.LState, top, bottom int64) lua.LValue {
	return luatwentyfour.FractionValue(env.core, L, top, bottom)
}
