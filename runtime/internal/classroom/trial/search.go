package trial

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
)

// Puzzle is one whose rules stay outside the student's state. A searcher can then learn of a move
// only through problem:moves, which counts it.
type Puzzle struct {
	Start Value
	// Ask answers "moves", "solved" or "estimate" about a state. It returns false for one that is
	// neither the start nor among the moves that it has given.
	Ask func(rule string, state Value) (answer Value, known bool)
}

// Found is the result of a search. Path is nil if the searcher found none.
type Found struct {
	Path     Value
	Expanded int
}

// Search runs a student's searcher, and checks its path. Its errors are those of Do.
func (r *Runner) Search(seed uint64, input, searcher string, puzzle Puzzle) (found Found, err error) {
	err = r.Do(seed, input, func(L *lua.LState) {
		rules := L.NewTable()
		rules.RawSetString("start", puzzle.Start.Lua(L, r.Env))
		for _, rule := range []string{"moves", "solved", "estimate"} {
			rules.RawSetString(rule, L.NewFunction(func(L *lua.LState) int {
				state := Copy(L.Get(1))
				r.Charge(L, state.price())
				answer, known := puzzle.Ask(rule, state)
				if !known {
					L.RaiseError("problem:%s was given %s, which is not a state that the puzzle has given out. "+
						"Pass it problem.start or an item of problem:moves, and never a key", rule, bindings.StateText(L.Get(1)))
				}
				r.Charge(L, answer.price())
				L.Push(answer.Lua(L, r.Env))
				return 1
			}))
		}
		puzzles := r.Env.Puzzles(L)
		search := puzzles.Prepare(bindings.SearchRequest{Puzzle: rules, Searcher: r.Definition(L, bindings.KindSearcher, searcher)})
		puzzles.Run(search)
		if found.Expanded = search.Expanded; search.Path != nil {
			found.Path.Kind = Table
		}
		for _, state := range search.Path {
			found.Path.Items = append(found.Path.Items, Copy(state))
		}
	})
	return found, err
}
