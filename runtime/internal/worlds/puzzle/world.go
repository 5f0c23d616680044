// Package puzzle is searches as the prompt, the views and the shell meet them: stepping through one,
// and racing several.
package puzzle

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
)

// choices is the searcher that the user last picked for each puzzle, which outlasts a reset.
type choices map[string]string

// World describes the puzzles.
func World() live.World {
	picked := choices{}
	return live.World{
		Adopt: picked.adopt, Entrance: live.Entrance{Kind: bindings.KindPuzzle, Heading: "Puzzles", Open: picked.open},
		Advice: map[bindings.Kind]string{
			bindings.KindSearcher: `That is a searcher. At the prompt:  world = search.run({ puzzle = "maze", searcher = %q })`,
		},
	}
}

// open searches a puzzle that was loaded by its name alone.
func (picked choices) open(L *lua.LState, scripts *engine.Engine, name string) lua.LValue {
	puzzles, searchers := scripts.Env.Puzzles(L), scripts.Definitions.Names(L, bindings.KindSearcher)
	wanted := []string{picked[name], "breadth_first", "a_star"}
	if puzzles.Estimates(scripts.Definitions.Find(L, bindings.KindPuzzle, name)) {
		wanted[1], wanted[2] = wanted[2], wanted[1]
	}
	defined := slices.DeleteFunc(wanted, func(searcher string) bool { return !slices.Contains(searchers, searcher) })
	searcher := cmp.Or(slices.Concat(defined, searchers, []string{"breadth_first"})...)
	search := puzzles.Prepare(bindings.SearchRequest{Puzzle: lua.LString(name), Searcher: lua.LString(searcher)})
	puzzles.Run(search)
	return search.Value()
}
