package puzzle

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
)

// The kinds that scripts define here.
const KindPuzzle, KindSearcher core.Kind = "puzzle", "searcher"

func definitionsModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{
			Name: "puzzle", Params: "name: string, rules: table", Run: definePuzzle,
			Doc: "Defines a puzzle. The rules are start, the first state; moves(state), which lists the states one move away; and solved(state). " +
				"estimate(state) may guess the moves left, draw(state) may picture a state, and place(state) may say where in that picture it is. " +
				"A state is a number, a text, a Location or a table of those.",
			Example: strings.TrimSpace(counting),
		},
		{
			Name: "searcher", Params: "name: string, solve: fun(problem: Problem): any[]?", Run: defineSearcher,
			Doc: "Defines a way to solve any puzzle. The function returns the list of states from problem.start to a solved one, or nil if there is none. " +
				"Save it in scripts/searchers, and `terrarium search` races it against the others.",
			Example: `searcher("first_move", function(problem)
  local path = { problem.start }
  while not problem:solved(path[#path]) do
    table.insert(path, problem:moves(path[#path])[1])
  end
  return path
end)`,
		},
	}}
}

var ruleNames = []string{"start", "moves", "solved", "estimate", "draw", "place"}

// rules is a puzzle. The last three functions may be nil.
type rules struct {
	table                 *lua.LTable
	moves, solved         *lua.LFunction
	estimate, draw, place *lua.LFunction
}

func readRules(c call, value lua.LValue) rules {
	if _, ok := value.(*lua.LTable); !ok {
		c.Wrong(value, "the rules", "a table such as { start = ..., moves = ..., solved = ... }")
	}
	table := c.Settings(value, ruleNames...)
	function := func(name, ifMissing string) *lua.LFunction {
		if given := table.RawGetString(name); given != lua.LNil {
			rule := c.Callback(given, name)
			if !rule.IsG && rule.Proto.NumParameters > 1 && rule.Proto.DbgLocals[0].Name == "self" {
				blame(c, cause.Culprit{Function: rule, Fix: "Define it with a dot and not a colon, and without self."},
					"%s is a method, but a puzzle's functions are given only the state", name)
			}
			return rule
		} else if ifMissing != "" {
			c.Fail("the puzzle needs %s, %s", name, ifMissing)
		}
		return nil
	}
	if table.RawGetString("start") == lua.LNil {
		c.Fail("the puzzle needs start, its first state")
	}
	return rules{
		table:    table,
		moves:    function("moves", "a function that lists the states one move away from a state"),
		solved:   function("solved", "a function that says whether a state is the goal"),
		estimate: function("estimate", ""), draw: function("draw", ""), place: function("place", ""),
	}
}

func definePuzzle(c call) int {
	name, given := c.Text(c.Get(1), "the name"), readRules(c, c.Get(2)).table
	new(keyer).mustKey(c, given.RawGetString("start"), "start")
	own := c.CreateTable(0, len(ruleNames))
	for _, rule := range ruleNames {
		own.RawSetString(rule, given.RawGetString(rule))
	}
	c.Define(KindPuzzle, name, own)
	return 0
}

func defineSearcher(c call) int {
	c.Define(KindSearcher, c.Text(c.Get(1), "the name"), c.Callback(c.Get(2), "the second argument"))
	return 0
}

// find returns a definition, or fails with the names that there are.
func find(c call, kind core.Kind, name string) lua.LValue {
	found := c.Find(kind, name)
	if found != lua.LNil {
		return found
	}
	names, quoted := c.Names(kind), luaarg.Describe(lua.LString(name))
	if len(names) == 0 {
		c.Fail("there is no %s %s; define one with %[1]s(%[2]s, ...)", kind, quoted)
	}
	c.Fail("there is no %s %s; the %[1]ss are %[3]s", kind, quoted, strings.Join(names, ", "))
	return nil
}
