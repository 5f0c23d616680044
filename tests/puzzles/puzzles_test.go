// Package puzzles tests puzzles and searchers: their results, their mistakes, and watching them.
package puzzles

import (
	"encoding/json"
	"fmt"
	"image/gif"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestEveryStateOfTheEightPuzzleFitsTheDefaultLimits(t *testing.T) {
	t.Parallel()
	got := harness.NewDesk(t).Lua(`
		local all = search.run({ puzzle = "eight", searcher = "breadth_first", start = "213456780" })
		print(all:path(), all:expanded(), #all:expansions())
		local hardest = search.run({ puzzle = "eight", searcher = "a_star", start = "867254301" })
		print(#hardest:path() - 1, hardest:overshoot())`).OK()
	if want := "nil\t181440\t20000\n31\tnil\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// distances counts the moves between every two nodes by Floyd and Warshall's method, which shares
// nothing with the searchers. far stands for no way.
func distances(edges [][]int) [][]int {
	between := make([][]int, len(edges))
	for from := range edges {
		for range edges {
			between[from] = append(between[from], far)
		}
		for _, to := range edges[from] {
			between[from][to] = 1
		}
		between[from][from] = 0
	}
	for via := range edges {
		for from := range edges {
			for to := range edges {
				between[from][to] = min(between[from][to], between[from][via]+between[via][to])
			}
		}
	}
	return between
}

const far = 1000

// graphs makes a node into a state of each sort, and back. The last fills its table in either order.
const graphs = `
local flip = false
local SORTS = {
  { function(n) return n end, function(s) return s end },
  { function(n) return "{" .. n .. "}" end, function(s) return tonumber(s:sub(2, -2)) end },
  { function(n) return Location(n, -n) end, function(s) return s.row end },
  { function(n) return { { n }, "x" } end, function(s) return s[1][1] end },
  { function(n)
      flip = not flip
      if flip then return { n = n, [900] = true, [Location(0, 1)] = 0 } end
      return { [Location(0, 1)] = -0.0, [900] = true, n = n }
    end, function(s) return s.n end },
}
function race(sort, edges, goals, estimates)
  local state, node = unpack(SORTS[sort])
  puzzle("graph", {
    start = state(0),
    moves = function(s)
      local moves = {}
      for i, to in ipairs(edges[node(s) + 1]) do moves[i] = state(to) end
      return moves
    end,
    solved = function(s) return goals[node(s) + 1] end,
    estimate = function(s) return estimates[node(s) + 1] end,
  })
  local results = {}
  for _, name in ipairs({ "breadth_first", "a_star", "ida_star", "greedy", "depth_first" }) do
    local found = search.run({ puzzle = "graph", searcher = name })
    table.insert(results, found:path() and #found:path() - 1 or 1000)
    table.insert(results, found:expanded())
  end
  print(table.concat(results, " "))
end
function overshoot()
  local _, estimate, moves = search.run({ puzzle = "graph", searcher = "breadth_first" }):overshoot()
  print(estimate and estimate - moves or 0)
end`

func TestShortestPathsAgreeWithAnIndependentCount(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("graphs.lua", graphs+"\nworld = World()")
	prompt := desk.Prompt("--load", "graphs.lua")
	prompt.Ask("nil") // the world that it opened on
	asLua := func(value any) string {
		text, _ := json.Marshal(value)
		return strings.NewReplacer("[", "{", "]", "}").Replace(string(text))
	}
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 30).Draw(t, "nodes")
		edges, goals := make([][]int, size), make([]bool, size)
		for from := range edges {
			edges[from] = append([]int{}, rapid.SliceOfN(rapid.IntRange(0, size-1), 0, 3).Draw(t, "edges")...)
			if rapid.IntRange(0, 9).Draw(t, "chained") > 1 { // for long paths
				edges[from] = append(edges[from], (from+1)%size)
			}
		}
		for _, goal := range rapid.SliceOfN(rapid.IntRange(0, size-1), 0, 2).Draw(t, "goals") {
			goals[size-1-goal] = true
		}
		between, left, reachable := distances(edges), make([]int, size), 0
		// The estimates are never too high, and otherwise as wild as can be.
		estimates := make([]float64, size)
		for from := range edges {
			left[from] = far
			for to, isGoal := range goals {
				if isGoal {
					left[from] = min(left[from], between[from][to])
				}
			}
			estimates[from] = float64(rapid.IntRange(0, 2*min(left[from], size)).Draw(t, "estimate")) / 2
			if between[0][from] < far {
				reachable++
			}
		}
		sort := rapid.IntRange(1, 5).Draw(t, "sort of state")
		race := func() *strings.Reader {
			return strings.NewReader(prompt.Ask(fmt.Sprintf("race(%d, %s, %s, %s)", sort, asLua(edges), asLua(goals), asLua(estimates))))
		}
		results := race()
		for i, name := range []string{"breadth_first", "a_star", "ida_star", "greedy", "depth_first"} {
			var moves, expanded int
			if _, err := fmt.Fscan(results, &moves, &expanded); err != nil {
				t.Fatalf("%s: %v\n%s", name, err, prompt.Errors())
			}
			if promisesShortest := i < 3; moves < left[0] || (moves == far) != (left[0] == far) || promisesShortest && moves != left[0] {
				t.Fatalf("%s took %d moves, and the shortest way has %d", name, moves, left[0])
			}
			if once := i == 0 || i > 2; once && (expanded > reachable || moves == far && expanded != reachable) {
				t.Fatalf("%s expanded %d states of %d", name, expanded, reachable)
			}
		}
		if got := prompt.Ask("overshoot()"); got != "0" {
			t.Fatalf("an estimate that is never too high was said to be over by %s", got)
		}
		if estimates[0] = float64(left[0] + 2); left[0] < far {
			race()
			if got := prompt.Ask("overshoot()"); got != "2" {
				t.Fatalf("an estimate that is over by 2 was said to be over by %s", got)
			}
		}
	})
}

func TestAFilmHasEveryStepOfAShortSearchAndSomeOfALongOne(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("long.lua", `world = search.run({ searcher = "breadth_first", puzzle = {
		start = 0, moves = function(n) return { n + 1 } end, solved = function(n) return n == 30000 end,
		draw = function(n) return { n % 10 } end } })`)
	for name, frames := range map[string]int{"jugs": 1 + 13 + 7, "long.lua": 151 + 151} {
		desk.Run("show", name, "--out", "film.gif").OK()
		film, err := gif.DecodeAll(strings.NewReader(desk.Read("film.gif")))
		if err != nil || len(film.Image) != frames {
			t.Fatalf("%s: want %d frames, got %d: %v", name, frames, len(film.Image), err)
		}
	}
	wantAll(t, desk.Run("show", "long.lua", "--steps", "20003").OK(), "move 2 of 30,000", "Only the first 20,000 are kept")
}
