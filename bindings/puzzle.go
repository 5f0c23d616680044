package bindings

import (
	lua "github.com/yuin/gopher-lua"

	luapuzzle "terrarium/bindings/internal/puzzle"
	"terrarium/internal/luaarg"
)

// The kinds that puzzle scripts define.
const KindPuzzle, KindSearcher = Kind(luapuzzle.KindPuzzle), Kind(luapuzzle.KindSearcher)

type (
	// Puzzles runs scripts' puzzles and searchers for Go. Its methods raise Lua errors, so use it
	// only while its Lua state is running.
	Puzzles = luapuzzle.Puzzles
	// SearchRequest says what to search.
	SearchRequest = luapuzzle.Request
	// Search is one run of a searcher on a puzzle.
	Search = luapuzzle.Search
	// StateDrawing is what a puzzle's draw made of a state.
	StateDrawing = luapuzzle.Drawing
	// Overshoot is a state whose estimate is too high.
	Overshoot = luapuzzle.Overshoot
)

// Puzzles returns the puzzle scripts of a running state.
func (env *Env) Puzzles(L *lua.LState) Puzzles { return luapuzzle.Scripts(env.core, L) }

// SearchOf returns the search that a Lua value is.
func SearchOf(value lua.LValue) (*Search, bool) { return luaarg.Unwrap[*Search](value) }

// StateText writes a puzzle's state as Lua, cut short to fit in a sentence.
func StateText(state lua.LValue) string { return luapuzzle.Text(state) }
