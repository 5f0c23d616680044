package puzzle

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

// What follows warns of mistakes that a running search gives away, but that break no rule.

// manyExpansions is when a search that has not ended begins to be worth a remark.
const manyExpansions = 1000

// String says how far the search has come, for the note under a failure.
func (p *problem) String() string {
	text := fmt.Sprintf("%s was at expansion %d", p.searcherName(), p.Expanded)
	recorded, different := len(p.Record.Order), 0
	for _, node := range p.Record.Nodes {
		different += min(node.Expanded, 1)
	}
	switch {
	case p.Expanded < manyExpansions:
	case different*10 < recorded:
		text += fmt.Sprintf(".\nIts first %d were of only %d different states. Does it remember those that it has seen?", recorded, different)
	case p.Expanded > recorded:
		text += ".\nThe puzzle may have too many states for this searcher, or states without end."
	}
	return text
}

// doubtMoves warns of moves that look like one state, and not a list of them.
func (p *problem) doubtMoves(c call, state lua.LValue, moves []lua.LValue) {
	table, ok := state.(*lua.LTable)
	if ok && len(moves) > 0 && table.Len() == len(moves) && !slices.ContainsFunc(moves, func(next lua.LValue) bool { return next.Type() != lua.LTNumber }) {
		caution(c, cause.Culprit{Function: p.moves, Part: cause.Result, Fix: "Put the states in a list, even if there is only one: return { state }"},
			"moves returned %s, which looks like one state, and not like a list of states", Text(newList(c, moves)))
	}
}

const solvedRule = "It must return true or false, as in return n == 10."

// doubtAnswer warns of a start that counts as solved only because a number or a text is true.
func (p *problem) doubtAnswer(c call, key, answer lua.LValue) {
	if key == p.startKey && answer != lua.LTrue {
		caution(c, cause.Culprit{Function: p.solved, Part: cause.Result, Fix: solvedRule},
			"solved returned %s for the start, and in Lua all but false and nil count as true", Text(answer))
	}
}

// doubtSolved warns of a solved that can never be true, if nothing has been solved yet.
func (p *problem) doubtSolved(c call) {
	if !returnsValue(p.solved) {
		caution(c, cause.Culprit{Function: p.solved, Fix: solvedRule}, "solved returns nothing, so no state is solved")
	} else if p.Start.Type() == lua.LTTable && p.goal == nil && !p.watch.shared && comparesArgument(p.solved) {
		caution(c, cause.Culprit{Function: p.solved, Part: cause.ComparisonOfArgument, Fix: "Compare the items one by one, as in state[1] == 0 and state[2] == 4."},
			"solved compares tables with ==, which is false for two tables even when they hold the same things")
	}
}

// gopher-lua's encoding of an instruction.
const opcodeShift, operandBits, constant = 26, 9, 1 << 8

// returnsValue reports whether any return of a function has a value.
func returnsValue(function *lua.LFunction) bool {
	return function.IsG || slices.ContainsFunc(function.Proto.Code, func(word uint32) bool {
		opcode, valuesPlusOne := int(word>>opcodeShift), word&(1<<operandBits-1)
		return opcode == lua.OP_TAILCALL || opcode == lua.OP_RETURN && valuesPlusOne != 1
	})
}

// comparesArgument reports whether a function has == between its first argument and something not a constant.
func comparesArgument(function *lua.LFunction) bool {
	return !function.IsG && function.Proto.NumParameters > 0 && slices.ContainsFunc(function.Proto.Code, func(word uint32) bool {
		left, right := word&(1<<operandBits-1), word>>operandBits&(1<<operandBits-1)
		return int(word>>opcodeShift) == lua.OP_EQ && min(left, right) == 0 && max(left, right) < constant
	})
}

// noteRepeat is told of a state that is expanded a second time. It warns a searcher that files
// states under their tables, and so never knows one again.
func (p *problem) noteRepeat(c call, state, key lua.LValue) {
	const mostLooks = 8
	if _, isTable := state.(*lua.LTable); !isTable || p.usesKeys || p.repeats == mostLooks {
		return
	}
	p.repeats++
	function, tables := p.tablesInSight(c)
	// The table of states seen is the one to mend first, and it holds no states.
	slices.SortStableFunc(tables, func(a, b field) int { return holdsTables(a.value) - holdsTables(b.value) })
	for _, held := range tables {
		if p.mixesUp(c, held.value.(*lua.LTable)) {
			p.usesKeys = true
			caution(c, cause.Culprit{
				Function: function, Part: cause.Indexing, Names: []string{held.key.String()},
				Fix: fmt.Sprintf("Two tables are different keys even when they hold the same things. Write %s[problem:key(state)].", held.key),
			}, "%s is keyed by tables, so the searcher did not know the state %s again, and expanded it twice", held.key, keyText(key))
			return
		}
	}
}

// holdsTables is 1 if a table's first value is a table, and otherwise 0.
func holdsTables(table lua.LValue) int {
	if _, first := table.(*lua.LTable).Next(lua.LNil); first.Type() == lua.LTTable {
		return 1
	}
	return 0
}

// tablesInSight returns the function that called the problem, and the tables in its variables.
func (p *problem) tablesInSight(c call) (function *lua.LFunction, tables []field) {
	function = p.solver
	add := func(name string, value lua.LValue) bool {
		if value.Type() == lua.LTTable && isWord(name) {
			tables = append(tables, field{lua.LString(name), value})
		}
		return name != ""
	}
	if frame, ok := c.GetStack(1); ok {
		if running, _ := c.GetInfo("f", frame, lua.LNil); running.Type() == lua.LTFunction {
			function = running.(*lua.LFunction)
		}
		for i := 1; add(c.GetLocal(frame, i)); i++ {
		}
	}
	for i := 1; add(c.GetUpvalue(function, i)); i++ {
	}
	if !function.IsG {
		for _, constant := range function.Proto.Constants {
			if name, ok := constant.(lua.LString); ok {
				add(string(name), c.G.Global.RawGetString(string(name)))
			}
		}
	}
	return function, tables
}

// mixesUp reports whether a table has two keys for one state, or keys made by tostring of a table.
func (p *problem) mixesUp(c call, table *lua.LTable) (mixed bool) {
	keys := map[lua.LValue]bool{}
	table.ForEach(func(key, _ lua.LValue) {
		c.Charge(2)
		if text, ok := key.(lua.LString); ok {
			mixed = mixed || strings.HasPrefix(string(text), "table: ")
		} else if state, ok := key.(*lua.LTable); ok && p.watch.keys[state] != nil {
			mixed = mixed || keys[p.watch.keys[state]]
			keys[p.watch.keys[state]] = true
		}
	})
	return mixed
}
