package puzzle

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
)

const pathRule = "A searcher returns the list of states from problem.start to a solved one, or nil if there is none."

// checkPath returns the states of a searcher's answer, once it has tried each of its moves.
func (p *problem) checkPath(c call, answer lua.LValue) []lua.LValue {
	if lua.LVIsFalse(answer) {
		if p.goal != nil {
			caution(c, cause.Culprit{Function: p.solver, Fix: pathRule}, "%s returned no path, although it came to the solved state %s", p.searcherName(), Text(p.goal))
		} else if p.Expanded < manyExpansions {
			p.doubtSolved(c)
		}
		return nil
	}
	table, ok := answer.(*lua.LTable)
	if !ok {
		p.refuse(c, pathRule, "%s, and not a list of states", luaarg.Describe(answer))
	}
	path, others := split(table, nil)
	c.Charge(4 * (len(path) + len(others)))
	// Beside its states a path may have named fields, such as the n of table.pack.
	if len(others) > 0 && (len(path) == 0 || slices.ContainsFunc(others, func(f field) bool { return rank(f.key) == numberKey })) {
		p.refuse(c, pathRule, "a table that is not a list: %s", listFault(path, others))
	}
	if len(path) == 0 {
		p.refuse(c, "A path always holds problem.start, even if that is solved already. Where there is no path, return nil.", "an empty path")
	}
	keys := make([]lua.LValue, len(path))
	for i, state := range path {
		var err error
		if keys[i], err = p.key(c, state); err != nil {
			p.refuse(c, pathRule, "a path whose item %d %s", i+1, err)
		}
	}
	if keys[0] != p.startKey {
		p.refuseBeginning(c, path, keys)
	}
	for i := 1; i < len(path); i++ {
		if !p.leadsTo(c, path[i-1], keys[i-1], keys[i]) {
			p.refuseMove(c, path, keys, i)
		}
	}
	if last := len(path) - 1; !p.askSolved(c, path[last], keys[last]) {
		fix := pathRule
		if p.goal != nil && p.leadsTo(c, path[last], keys[last], p.mustKey(c, p.goal, "the solved state")) {
			fix = "It stops one move short. Add the solved state, " + Text(p.goal) + ", at its end."
		}
		p.refuse(c, fix, "a path that ends at %s, which is not solved", Text(path[last]))
	}
	return path
}

func (p *problem) leadsTo(c call, state, key, wanted lua.LValue) (leads bool) {
	p.askMoves(c, state, key, func(_, key lua.LValue) { leads = leads || key == wanted })
	return leads
}

func (p *problem) refuse(c call, fix, format string, args ...any) {
	blame(c, cause.Culprit{Function: p.solver, Part: cause.Result, Fix: fix}, "%s returned %s", p.searcherName(), fmt.Sprintf(format, args...))
}

// refuseBeginning says why a path does not begin at the start.
func (p *problem) refuseBeginning(c call, path, keys []lua.LValue) {
	const turnRound = "Following each state back to the one before gives them in reverse. Turn the list round, or\nbuild it with table.insert(path, 1, state)."
	last := len(path) - 1
	switch {
	case keys[last] == p.startKey:
		p.refuse(c, turnRound, "the path backwards: it ends at the start, %s", Text(p.Start))
	case path[0] == p.startKey:
		p.refuse(c, "A key is only for remembering a state. Put the states themselves in the path.", "a path of keys, and not of states")
	case p.leadsTo(c, p.Start, p.startKey, keys[0]):
		p.refuse(c, "Put problem.start in front: table.insert(path, 1, problem.start).", "a path without the start, %s: it begins one move on, at %s", Text(p.Start), Text(path[0]))
	case p.leadsTo(c, p.Start, p.startKey, keys[last]):
		p.refuse(c, turnRound+" It must begin with problem.start.", "the path backwards, and without the start, %s", Text(p.Start))
	}
	p.refuse(c, pathRule, "a path that begins at %s, and not at the start, %s", Text(path[0]), Text(p.Start))
}

// refuseMove names the move to path[i], which the puzzle does not allow.
func (p *problem) refuseMove(c call, path, keys []lua.LValue, i int) {
	if node, ok := p.Record.Find(keys[i]); ok {
		if from, ok := p.Record.Find(keys[i-1]); ok && p.Record.Nodes[node].Parent == from {
			p.blameFickleMoves(c, path[i-1])
		}
	}
	fix := "Each state of a path must be one of problem:moves of the state before it."
	if keys[i] == keys[i-1] {
		fix = "That state is in the path twice in a row."
	} else if len(path) > 2 && len(p.Record.Order) > i && p.isOrderOfExpansion(keys[:i+1]) {
		fix = "These are all the states that were looked at, and not a way through them. Remember which state\neach came from, and follow that back from the solved one."
	}
	p.refuse(c, fix, "a path that breaks the rules: move %d, from %s to %s, is not allowed", i, Text(path[i-1]), Text(path[i]))
}

func (p *problem) blameFickleMoves(c call, state lua.LValue) {
	const fix = "A state must always have the same moves. Leave it to the searcher to remember what it has seen,\nand keep all that a move depends on in the state."
	blame(c, cause.Culprit{Function: p.moves, Fix: fix}, "moves gave other moves for the state %s when it was asked again", Text(state))
}

func (p *problem) isOrderOfExpansion(keys []lua.LValue) bool {
	for i, key := range keys {
		if node, ok := p.Record.Find(key); !ok || p.Record.Order[i] != node {
			return false
		}
	}
	return true
}
