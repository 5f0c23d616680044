package puzzle

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/searchtree"
)

// Overshoot is a state whose estimate is more than a number of moves that solves it.
type Overshoot struct {
	State    lua.LValue
	Estimate float64
	Moves    int
}

// overshoots reports whether an estimate is more than that many moves, by more than rounding could make it.
func overshoots(estimate float64, moves int) bool { return estimate > float64(moves)+1e-9 }

// mostExplored bounds the expansions of a look around the start.
const mostExplored = 5000

// overshoot returns the state nearest to a goal whose estimate is certainly too high, or nil. It
// knows the moves of the path, and those of up to explore states around the start.
func (s *Search) overshoot(c call, explore int) *Overshoot {
	if s.puzzle.estimate == nil {
		return nil
	}
	a := asker{rules: s.puzzle}
	var known searchtree.Record[lua.LValue, lua.LValue]
	var graph searchtree.Graph
	var goals []int
	keyOf := func(state lua.LValue) lua.LValue { return a.mustKey(c, state, "a state") }
	number := func(state, key lua.LValue) int { c.Charge(20); return known.Add(key, state, stateBytes(key), -1) }

	number(s.Start, s.startKey)
	for from := 0; from < len(known.Nodes); from++ {
		if state := known.Nodes[from].State; a.askSolved(c, state, keyOf(state)) {
			goals = append(goals, from)
		} else if from < explore && known.HasRoom() {
			a.askMoves(c, state, keyOf(state), func(next, key lua.LValue) { graph.Add(from, number(next, key)) })
		}
	}
	for i, from := 0, 0; i < len(s.Path); i++ {
		to := number(s.Path[i], keyOf(s.Path[i]))
		graph.Add(from, to)
		if from = to; i == len(s.Path)-1 {
			goals = append(goals, to)
		}
	}
	for node, moves := range graph.Distances(goals) {
		state := known.Nodes[node].State
		if estimate := float64(a.askEstimate(c, state, keyOf(state)).(lua.LNumber)); overshoots(estimate, moves) {
			return &Overshoot{state, estimate, moves}
		}
	}
	return nil
}

func giveOvershoot(c call, s *Search) int {
	found := s.overshoot(c, mostExplored)
	if found == nil {
		return c.Give(lua.LNil)
	}
	c.Push(found.State)
	c.Push(lua.LNumber(found.Estimate))
	c.Push(lua.LNumber(found.Moves))
	return 3
}
