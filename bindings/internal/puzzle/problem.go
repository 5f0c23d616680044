package puzzle

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
)

func problemModule() core.Module {
	peek := func(line string) string {
		return counting + "searcher(\"peek\", function(problem)\n  " + line + "\nend)\nsearch.run({ puzzle = \"count\", searcher = \"peek\" })"
	}
	return core.Module{Entries: []core.Entry{
		{Name: "Problem", Type: "class", Doc: "A puzzle as a searcher sees it. A searcher passes states around, and never changes one.", Example: peek("print(problem.start)")},
		{Name: "Problem:start", Type: "any", Doc: "The state at which the path must begin.", Example: peek("print(problem.start)")},
		{Name: "Problem:moves", Params: "state: any", Returns: "any[]",
			Doc: "A new list of the states that are one move away. Each call counts as one state expanded.", Example: peek("print(unpack(problem:moves(3)))")},
		{Name: "Problem:solved", Params: "state: any", Returns: "boolean", Doc: "Whether a path may end at this state.", Example: peek("print(problem:solved(3))")},
		{Name: "Problem:estimate", Params: "state: any", Returns: "number",
			Doc: "The puzzle's guess at how many moves are left, or 0 if it makes none.", Example: peek("print(problem:estimate(3))")},
		{Name: "Problem:key", Params: "state: any", Returns: "any",
			Doc:     "A value that is the same for equal states, even two tables with the same contents. Use it to remember states: seen[problem:key(state)] = true.",
			Example: peek("print(problem:key({ 3, 5 }))")},
	}}
}

// asker calls a puzzle's functions, and checks what they give.
type asker struct {
	rules
	keyer
	watch stateWatch
	// within is the search that asks, if it is running.
	within *problem
}

// question is what a puzzle's function is being asked, for the note under its error.
type question struct {
	rule   string
	state  lua.LValue
	within *problem
}

func (q question) String() string {
	asking := "asking the puzzle for " + q.rule + "(" + Text(q.state) + ")"
	if q.within != nil && q.within.Expanded >= manyExpansions {
		return asking + ", and " + q.within.String()
	}
	return asking
}

// ask calls one of the puzzle's functions, which must leave the state, whose key is given, as it was.
func (a *asker) ask(c call, rule string, function *lua.LFunction, state, key lua.LValue) lua.LValue {
	c.Push(function)
	c.Push(state)
	c.Env.Host.Call(c.LState, question{rule, state, a.within}, 1, 1)
	result := c.Get(-1)
	c.Pop(1)
	if _, isTable := state.(*lua.LTable); isTable {
		if now, _ := a.key(c, state); now != key {
			blame(c, cause.Culprit{Function: function, Part: cause.ChangeOfArgument, Fix: copyAdvice},
				"%s changed the state that it was given, from %s to %s", rule, keyText(key), Text(state))
		}
	}
	return result
}

// askMoves passes each state that is one move away to found, with its key, and returns them.
func (a *asker) askMoves(c call, state, key lua.LValue, found func(next, key lua.LValue)) []lua.LValue {
	result := a.ask(c, "moves", a.moves, state, key)
	table, ok := result.(*lua.LTable)
	if result == lua.LNil {
		blame(c, cause.Culprit{Function: a.moves, Fix: "It must return a list of the states that are one move away, and {} where there is no move."},
			"moves returned nothing for the state %s", Text(state))
	} else if !ok {
		blame(c, cause.Culprit{Function: a.moves, Part: cause.Result, Fix: "Put the states in a list, even if there is only one: return { first, second }"},
			"moves returned %s for the state %s, and not a list of states", luaarg.Describe(result), Text(state))
	}
	list, others := split(table, make([]lua.LValue, 0, 4))
	c.Charge(20 + 4*len(list))
	if len(others) > 0 {
		blame(c, cause.Culprit{Function: a.moves, Part: cause.Result, Fix: "Start with an empty list, and add each state with table.insert(list, state)."},
			"moves returned a table that is not a list for the state %s: %s", Text(state), listFault(list, others))
	}
	for i, next := range list {
		nextKey, err := a.key(c, next)
		if err != nil {
			blame(c, cause.Culprit{Function: a.moves, Part: cause.Result, Fix: stateRule}, "item %d of the moves from %s %s", i+1, Text(state), err)
		}
		if was := a.watch.note(next, nextKey); was != nil {
			blame(c, cause.Culprit{Function: a.moves, Fix: "Make a new table for each state, and never change one that has been returned."},
				"moves returned a table that was the state %s before, and is now %s", keyText(was), Text(next))
		}
		found(next, nextKey)
	}
	return list
}

func (a *asker) askSolved(c call, state, key lua.LValue) bool {
	return lua.LVAsBool(a.ask(c, "solved", a.solved, state, key))
}

func (a *asker) askEstimate(c call, state, key lua.LValue) lua.LValue {
	if a.estimate == nil {
		return lua.LNumber(0)
	}
	result := a.ask(c, "estimate", a.estimate, state, key)
	if number, ok := result.(lua.LNumber); !ok || number != number {
		blame(c, cause.Culprit{Function: a.estimate, Fix: "It must return a number for every state: its guess at how many moves are left."},
			"estimate returned %s for the state %s", luaarg.Describe(result), Text(state))
	}
	return result
}

// problem is a search while its searcher runs.
type problem struct {
	*Search
	asker
	table *lua.LTable
	over  bool
	// goal is the first state that the searcher was told is solved.
	goal lua.LValue
	// usesKeys is set once the searcher has asked for a key, or has been warned that it should.
	usesKeys bool
	repeats  int
	// startMoves is how many moves the start had when it was last expanded.
	startMoves int
}

func (p *problem) value(c call) lua.LValue {
	p.table = c.CreateTable(0, 5)
	p.table.RawSetString("start", p.Start)
	add := func(name string, method func(c call, state, key lua.LValue) lua.LValue) {
		p.table.RawSetString(name, c.Env.Function(c.LState, "Problem:"+name, func(c call) int {
			state := c.Get(2)
			return c.Give(method(c, state, p.readState(c, state)))
		}))
	}
	add("moves", p.expand)
	add("solved", p.isSolved)
	add("estimate", p.askEstimate)
	add("key", func(_ call, _, key lua.LValue) lua.LValue { p.usesKeys = true; return key })
	return p.table
}

// readState returns the key of a method's argument. Any self will do, so that a searcher may wrap its problem.
func (p *problem) readState(c call, state lua.LValue) lua.LValue {
	switch {
	case p.over:
		c.Fail("this problem's search is over")
	case c.GetTop() < 2 && c.Get(1) != p.table:
		c.FailWithoutSelf("problem")
	case state == lua.LNil:
		c.Wrong(state, "the argument", "a state")
	}
	key, err := p.key(c, state)
	if was := p.watch.changed(state, key); was != nil {
		p.blameChange(c, was, state)
	} else if err != nil {
		c.Fail("the argument %s. %s", err, stateRule)
	}
	return key
}

func (p *problem) isSolved(c call, state, key lua.LValue) lua.LValue {
	answer := p.ask(c, "solved", p.solved, state, key)
	solved := lua.LVAsBool(answer)
	if solved && p.goal == nil {
		p.goal = state
		p.doubtAnswer(c, key, answer)
	}
	return lua.LBool(solved)
}

// progressEvery is how many expansions pass between two reports of progress.
const progressEvery = 1024

func (p *problem) expand(c call, state, key lua.LValue) lua.LValue {
	if p.Expanded++; p.Expanded%progressEvery == 0 && p.Request.Progress != nil {
		p.Request.Progress(p.Expanded)
	}
	if p.Expanded == manyExpansions {
		p.doubtSolved(c)
	}
	found := func(_, _ lua.LValue) {}
	if record := &p.Record; !record.Full() {
		node := record.Add(key, state, stateBytes(key), -1)
		if record.Expand(node) {
			p.noteRepeat(c, state, key)
		}
		found = func(next, key lua.LValue) {
			if c.Charge(10); record.HasRoom() {
				record.Add(key, next, stateBytes(key), node)
			}
		}
	}
	moves := p.askMoves(c, state, key, found)
	if key == p.startKey {
		if p.startMoves > 0 && len(moves) != p.startMoves {
			p.blameFickleMoves(c, state)
		}
		p.startMoves = len(moves)
	}
	if p.Expanded == 1 {
		p.doubtMoves(c, state, moves)
	}
	return newList(c, moves)
}

// stateBytes is about the memory that a state holds, going by its key.
func stateBytes(key lua.LValue) int {
	text, _ := key.(lua.LString)
	return len(text)
}

func newList(c call, items []lua.LValue) *lua.LTable {
	c.Charge(10 + len(items))
	list := c.CreateTable(len(items), 0)
	for i, item := range items {
		if i+1 < lua.MaxArrayIndex {
			list.Append(item)
		} else {
			list.RawSetH(lua.LNumber(i+1), item)
		}
	}
	return list
}
