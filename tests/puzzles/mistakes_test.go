package puzzles

import (
	"fmt"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

// sound is a right puzzle and searcher, for each case to spoil.
const sound = `puzzle("jugs", {
  start = { 0, 0 },
  moves = function(s)
    local left, right = math.min(s[2], 3 - s[1]), math.min(s[1], 5 - s[2])
    return { { 3, s[2] }, { s[1], 5 }, { 0, s[2] }, { s[1], 0 }, { s[1] + left, s[2] - left }, { s[1] - right, s[2] + right } }
  end,
  solved = function(s) return s[2] == 4 end,
  estimate = function(s) return 0 end,
  draw = function(s) return { s } end,
})
searcher("mine", function(problem)
  local todo, from, head = { problem.start }, {}, 1
  local seen = { [problem:key(problem.start)] = true }
  while todo[head] do
    local s = todo[head]
    head = head + 1 + problem:estimate(s)
    if problem:solved(s) then
      local path = {}
      while s do
        table.insert(path, 1, s)
        s = from[problem:key(s)]
      end
      return path
    end
    for _, n in ipairs(problem:moves(s)) do
      if not seen[problem:key(n)] then
        seen[problem:key(n)] = true
        from[problem:key(n)] = s
        table.insert(todo, n)
      end
    end
  end
end)
world = search.run({ puzzle = "jugs", searcher = "mine" })`

func TestMistakesAreExplainedAtTheirLine(t *testing.T) {
	const allMoves = "return { { 3, s[2] }, { s[1], 5 }"
	for name, c := range map[string]struct {
		edits        []string
		status, line int
		says         string
	}{
		"none":                  {nil, 0, 0, ""},
		"backwards":             {[]string{"path, 1, s", "path, s"}, 1, 23, "the path backwards: it ends at the start"},
		"no start":              {[]string{"while s do", "while from[problem:key(s)] do"}, 1, 23, "a path without the start, {0, 0}"},
		"backwards, no start":   {[]string{"path, 1, s", "path, s", "while s do", "while from[problem:key(s)] do"}, 1, 23, "backwards, and without the start"},
		"no goal":               {[]string{"return path", "table.remove(path) return path"}, 1, 23, "one move short"},
		"a leap":                {[]string{"return path", "table.remove(path, 3) return path"}, 1, 23, "move 2, from {0, 5} to {0, 2}, is not allowed"},
		"all that it saw":       {[]string{"return path", "return todo"}, 1, 23, "all the states that were looked at"},
		"keys":                  {[]string{"path, 1, s", "path, 1, problem:key(s)"}, 1, 23, "a path of keys"},
		"a gap":                 {[]string{"return path", "path[3] = nil return path"}, 1, 23, "its item 3 is nil"},
		"empty":                 {[]string{"return path", "return {}"}, 1, 23, "an empty path"},
		"true":                  {[]string{"return path", "return true"}, 1, 23, "returned true, and not a list"},
		"no return":             {[]string{"return path", "return"}, 0, 11, "warning: the searcher mine returned no path, although"},
		"a note on a state":     {[]string{"from[problem:key(n)] = s", "n.parent = s"}, 1, 28, "is now {3, 0, parent = {0, 0}}"},
		"a change of the start": {[]string{"local seen", "problem.start[1] = 1 local seen"}, 1, 13, "the state {0, 0} was changed"},
		"a change, seen late":   {[]string{"return path", "todo[2][1] = 9 return path"}, 1, 11, "the state {3, 0} was changed"},
		"tables as keys":        {[]string{"problem:key(", "("}, 0, 26, "warning: seen is keyed by tables"},
		"tostring as keys":      {[]string{"problem:key(", "tostring("}, 0, 26, "warning: seen is keyed by tables"},
		"no memory":             {[]string{"seen[problem:key(n)] = true", "", "== 4", "== 9"}, 3, 14, "Does it remember those that it has seen?"},
		"a dot":                 {[]string{"problem:moves", "problem.moves"}, 1, 25, "Call it with a colon"},
		"moves gives nothing":   {[]string{allMoves, "local _ = { { 3, s[2] }, { s[1], 5 }"}, 1, 3, "moves returned nothing for the state {0, 0}"},
		"moves gives one state": {[]string{allMoves, "return { 3, s[2] } --"}, 1, 5, "looks like one state"},
		"moves has a gap":       {[]string{allMoves, "return { nil, { s[1], 5 }"}, 1, 5, "its item 1 is nil"},
		"moves gives no state":  {[]string{allMoves, "return { { print }, { s[1], 5 }"}, 1, 5, "item 1 of the moves from {0, 0} holds a function"},
		"moves gives a loop":    {[]string{allMoves, "local t = {} t[1] = t return { t, { s[1], 5 }"}, 1, 5, "holds itself"},
		"moves changes it":      {[]string{"local left", "local after = s\nafter[1] = 3 local left"}, 1, 5, "moves changed the state that it was given, from {0, 0} to {3, 0}"},
		"moves uses one table":  {[]string{allMoves, "t = t or {} t[1], t[2] = s[2], 3 - s[1] return { { 1, 1 }, t"}, 1, 3, "was the state {0, 3} before"},
		"== between tables":     {[]string{"s[2] == 4", "s == { 3, 4 }"}, 0, 7, "warning: solved compares tables with =="},
		"moves has a memory":    {[]string{"local left", "old = old or {} if old[s[1] * 9 + s[2]] then return {} end old[s[1] * 9 + s[2]] = true local left"}, 1, 3, "moves gave other moves for the state {0, 0}"},
		"moves runs dry":        {[]string{"local left", "if used then return {} end used = true local left", "local seen", "problem:moves(problem.start) local seen"}, 1, 3, "moves gave other moves for the state {0, 0}"},
		"moves has a self":      {[]string{"moves = function(s)", "moves = function(self, s)"}, 1, 3, "moves is a method"},
		"solved gives nothing":  {[]string{"return s[2] == 4", "local _ = s[2] == 4"}, 0, 7, "warning: solved returns nothing"},
		"solved gives 0":        {[]string{"s[2] == 4", "s[2] == 4 and 1 or 0"}, 0, 7, "warning: solved returned 0 for the start"},
		"nothing to draw yet":   {[]string{"return { s }", "return {}"}, 0, 0, ""},
		"no estimate":           {[]string{"return 0", ""}, 1, 8, "estimate returned nil"},
		"no picture":            {[]string{"return { s }", "return { { {} } }"}, 1, 9, "draw returned a tile that is a table"},
		"a colon":               {[]string{"search.run", "search:run"}, 1, 34, "call it with a dot"},
		"a rule misnamed":       {[]string{"solved =", "goal ="}, 1, 1, `there is no setting "goal"`},
		"a searcher misnamed":   {[]string{`searcher = "mine"`, `searcher = "bfs"`}, 1, 34, "the searchers are a_star, breadth_first"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			desk := harness.NewDesk(t)
			desk.Write("main.lua", strings.NewReplacer(c.edits...).Replace(sound))
			limit := "200000000"
			if c.status == 3 {
				limit = "10000000"
			}
			result := desk.Run("show", "main.lua", "--max-instructions", limit)
			if result.Status != c.status || (result.Err == "") != (c.says == "") {
				t.Fatalf("status %d, want %d:\n%s", result.Status, c.status, result.Err)
			}
			if c.says != "" {
				wantAll(t, result.Err, fmt.Sprintf("main.lua:%d: ", c.line), c.says)
			}
		})
	}
}
