package puzzle

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/searchtree"
	"terrarium/stdlib/random"
)

func searchModule() core.Module {
	const found = counting + "local found = search.run({ puzzle = \"count\", searcher = \"breadth_first\" })\n"
	return core.Module{Open: openSearch, Entries: []core.Entry{
		{Name: "search", Type: "table", Doc: "Runs searchers on puzzles.", Example: found + "print(found)"},
		{
			Name: "search.run", Params: "settings: table", Returns: "Search", Run: runSearch,
			Doc: "Runs a searcher on a puzzle, and checks its path move by move. The settings are puzzle and searcher, each a name or else the rules " +
				"or the function itself, and start, if it is not to be the puzzle's own. Assign the result to world, and :step or :view shows the search.",
			Example: found + "print(found)",
		},
		{Name: "Search", Type: "class", Doc: "A search that has been run. print sums it up.", Example: found + "print(found)"},
		{
			Name: "Search:path", Returns: "any[]?", Run: onSearch(givePath),
			Doc: "The states from the start to a solved one, or nil if the searcher found no path. It has one state more than it has moves.", Example: found + "print(unpack(found:path()))",
		},
		{
			Name: "Search:expanded", Returns: "integer", Run: onSearch(func(c call, s *Search) int { return c.Give(lua.LNumber(s.Expanded)) }),
			Doc: "How many times the searcher called problem:moves.", Example: found + "print(found:expanded())",
		},
		{
			Name: "Search:expansions", Returns: "any[]", Run: onSearch(giveExpansions),
			Doc: "The states that were expanded, in order. A long search keeps only the first ones.", Example: found + "print(unpack(found:expansions()))",
		},
		{
			Name: "Search:state", Returns: "any", Run: onSearch(func(c call, s *Search) int { return c.Give(s.StateAt(s.Step)) }),
			Doc: "The state that :step has come to. Try it with :until.", Example: found + "print(found:state())",
		},
		{
			Name: "Search:overshoot", Returns: "any, number?, integer?", Run: onSearch(giveOvershoot),
			Doc: "Looks along the path and around the start for a state whose estimate is too high. It gives the state, its estimate and " +
				"a number of moves that is enough to solve it, or nil if it finds none.",
			Example: found + "print(found:overshoot())",
		},
	}}
}

// Request says what to search. Each value is as search.run takes it; Start may be Go's nil.
type Request struct {
	Puzzle, Searcher, Start lua.LValue
	// Progress, if set, is told now and then how many states have been expanded.
	Progress func(expanded int)
}

// Search is one run of a searcher on a puzzle.
type Search struct {
	Request Request
	Start   lua.LValue
	// Path is nil if the searcher found none.
	Path     []lua.LValue
	Expanded int
	Record   searchtree.Record[lua.LValue, lua.LValue]
	// Step is the moment on show: 0 is the start, then come the recorded expansions, and then the path.
	Step int
	// Chance is math.random's generator as the searcher found it.
	Chance random.Source

	puzzle   rules
	solver   *lua.LFunction
	startKey lua.LValue
	value    lua.LValue
}

// spoiled holds the starts of puzzles that a failed search has changed, with the keys that they had.
var spoiled = core.NewState[map[*lua.LTable]lua.LValue]()

func runSearch(c call) int {
	if c.Get(1).Type() == lua.LTString {
		c.Fail(`give it a table: search.run({ puzzle = %q, searcher = "breadth_first" })`, shorten(c.Get(1).String(), 40))
	}
	if self, ok := c.Get(1).(*lua.LTable); ok && self.RawGetString("run").Type() == lua.LTFunction {
		c.Fail("call it with a dot, and not a colon: search.run({ ... })")
	}
	settings := c.Settings(c.Get(1), "puzzle", "searcher", "start")
	s := prepare(c, Request{Puzzle: settings.RawGetString("puzzle"), Searcher: settings.RawGetString("searcher"), Start: settings.RawGetString("start")})
	s.run(c)
	return c.Give(s.value)
}

func prepare(c call, asked Request) *Search {
	s := &Search{Request: asked, Start: asked.Start}
	s.value = &lua.LUserData{Value: s, Metatable: c.Env.Metatable(c.LState, "Search")}
	definition := func(kind core.Kind, given lua.LValue, itself lua.LValueType) lua.LValue {
		if given.Type() == itself {
			return given
		} else if given.Type() != lua.LTString {
			c.Wrong(given, string(kind), fmt.Sprintf("the name of a %s, in quotes", kind))
		}
		return find(c, kind, given.String())
	}
	s.puzzle = readRules(c, definition(KindPuzzle, asked.Puzzle, lua.LTTable))
	s.solver = definition(KindSearcher, asked.Searcher, lua.LTFunction).(*lua.LFunction)
	own := s.puzzle.table.RawGetString("start")
	if s.Start == nil || s.Start == lua.LNil {
		s.Start = own
	} else if s.Start.Type() == lua.LTNumber && own.Type() == lua.LTString {
		c.Fail("start is a number, but this puzzle's states are texts, such as %s. Put it in quotes", Text(own))
	}
	s.startKey = new(keyer).mustKey(c, s.Start, "start")
	if table, ok := s.Start.(*lua.LTable); ok {
		if was := (*spoiled.Of(c.Env))[table]; was != nil && was != s.startKey {
			c.Fail("an earlier search changed the start from %s to %s. Load the puzzle again, as with :reload", keyText(was), Text(table))
		}
	}
	return s
}

func (s *Search) run(c call) {
	c.Charge(500)
	s.Chance = *c.Env.Host.Random()
	p := &problem{Search: s, asker: asker{rules: s.puzzle}}
	p.within = p
	p.watch.note(s.Start, s.startKey)
	s.Record.Add(s.startKey, s.Start, stateBytes(s.startKey), -1)
	defer p.end(c.Env)
	c.Push(s.solver)
	c.Push(p.value(c))
	if host, ok := c.Env.Host.(guide); ok {
		host.Noting(p, func() { c.Call(1, 1) })
	} else {
		c.Call(1, 1)
	}
	answer := c.Get(-1)
	c.Pop(1)
	p.over, p.within = true, nil
	p.checkUnchanged(c)
	s.Path = p.checkPath(c, answer)
}

// end closes the problem, and notes a start that is no longer what it was. It runs as a failure
// passes too, so it charges nothing.
func (p *problem) end(env *core.Env) {
	p.over = true
	table, ok := p.Start.(*lua.LTable)
	if p.text = p.text[:0]; ok && (p.write(table, 0) != nil || lua.LString(p.text) != p.startKey) {
		*spoiled.Of(env) = map[*lua.LTable]lua.LValue{table: p.startKey}
	}
}

// Value is the search as scripts see it.
func (s *Search) Value() lua.LValue { return s.value }

// FromRecipe says that no script can change a search, so a rewind has nothing to put back.
func (s *Search) FromRecipe() bool { return true }

// Names returns the names of the puzzle and the searcher, which are "" for one that was given itself.
func (s *Search) Names() (puzzle, searcher string) {
	puzzleName, _ := s.Request.Puzzle.(lua.LString)
	searcherName, _ := s.Request.Searcher.(lua.LString)
	return string(puzzleName), string(searcherName)
}

func (s *Search) searcherName() string {
	if _, name := s.Names(); name != "" {
		return "the searcher " + name
	}
	return "the searcher"
}

// Steps is the last Step.
func (s *Search) Steps() int { return len(s.Record.Order) + len(s.Path) }

// StateAt returns the state on show at a Step.
func (s *Search) StateAt(step int) lua.LValue {
	switch recorded := len(s.Record.Order); {
	case step == 0:
		return s.Start
	case step <= recorded:
		return s.Record.Nodes[s.Record.Order[step-1]].State
	default:
		return s.Path[step-recorded-1]
	}
}

// NodeOf returns the node of the record that is a state.
func (s *Search) NodeOf(state lua.LValue) (int, bool) {
	key, _ := new(keyer).freeKey(state)
	return s.Record.Find(key)
}

func openSearch(env *core.Env, L *lua.LState) {
	env.Metatable(L, "Search").RawSetString("__tostring", env.Function(L, "Search:tostring", onSearch(func(c call, s *Search) int {
		outcome := "no path"
		if s.Path != nil {
			outcome = fmt.Sprintf("moves: %d", len(s.Path)-1)
		}
		if puzzle, searcher := s.Names(); puzzle != "" && searcher != "" {
			outcome = searcher + " on " + puzzle + ", " + outcome
		}
		return c.Give(lua.LString(fmt.Sprintf("Search(%s, expanded: %d)", outcome, s.Expanded)))
	})))
}

func onSearch(method func(c call, s *Search) int) func(call) int {
	return func(c call) int { return method(c, core.Self[*Search](c, "found")) }
}

func givePath(c call, s *Search) int {
	if s.Path == nil {
		return c.Give(lua.LNil)
	}
	return c.Give(newList(c, s.Path))
}

func giveExpansions(c call, s *Search) int {
	states := make([]lua.LValue, len(s.Record.Order))
	for i := range states {
		states[i] = s.StateAt(i + 1)
	}
	return c.Give(newList(c, states))
}
