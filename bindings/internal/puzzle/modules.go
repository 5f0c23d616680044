// Package puzzle is the Lua face of puzzles and of the searchers that solve them.
package puzzle

import "terrarium/bindings/internal/core"

// Modules lists the puzzles' modules, in the order of the reference.
func Modules() []core.Module {
	return []core.Module{definitionsModule(), problemModule(), searchModule()}
}

type call = core.Call

// counting begins the examples that need a puzzle.
const counting = `puzzle("count", {
  start = 1,
  moves = function(n) return { n + 1, n * 2 } end,
  solved = function(n) return n == 10 end,
})
`
