package main

import (
	"fmt"
	"math"
	"os"
	"time"
)

// plainLua stands in for Terrarium's names, so that lua5.1 can run the same files. It counts the
// expansions, but neither records nor checks anything.
const plainLua = `
local rules, solve
local expanded = 0
function puzzle(_, given) rules = given end
function searcher(_, given) solve = given end
search = {}
function search.run(settings)
  local problem = { start = settings.start }
  function problem:moves(state) expanded = expanded + 1 return rules.moves(state) end
  function problem:solved(state) return rules.solved(state) end
  function problem:estimate(state) return rules.estimate(state) end
  function problem:key(state) return state end
  solve(problem)
  return { expanded = function() return expanded end }
end
for _, module in ipairs({ "queue", "heap", "trail" }) do
  package.preload["stdlib." .. module] = assert(loadfile(top .. "/stdlib/lua/" .. module .. ".lua"))
end
dofile(top .. "/scripts/puzzles/eight.lua")
dofile(top .. "/scripts/searchers/" .. name .. ".lua")
`

var searchContests = []struct{ work, searcher, start, wanted string }{
	{"All 181,440 states of the eight puzzle, by `breadth_first`", "breadth_first", "213456780", "181440"},
	{"Its hardest start, 31 moves, by `a_star`", "a_star", "867254301", "6896"},
}

func (b bench) searches() error {
	fmt.Println("| Search | lua5.1 | Terrarium | Times as long | MiB |\n| --- | ---: | ---: | ---: | ---: |")
	top, err := os.Getwd()
	if err != nil {
		return err
	}
	for _, contest := range searchContests {
		script := fmt.Sprintf(`print(search.run({ puzzle = "eight", searcher = %q, start = %q }):expanded())`, contest.searcher, contest.start)
		peerScript := fmt.Sprintf("local top, name = %q, %q\n%s%s", top, contest.searcher, plainLua, script)
		ours, err := b.measure(script, contest.wanted)
		if err != nil {
			return err
		}
		peer := time.Duration(math.MaxInt64)
		for range *runs {
			run, err := b.runOnce(b.lua, []string{"-"}, peerScript, contest.wanted)
			if err != nil {
				return err
			}
			peer = min(peer, run.cpu)
		}
		fmt.Printf("| %s | %.1f | %.1f | %.1f | %.0f |\n", contest.work, float64(peer)/float64(ours.unit), ours.yardsticks(), float64(ours.cpu)/float64(peer), ours.mib)
	}
	return nil
}
