package puzzle

import (
	"fmt"
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// study is a search, and what is worked out once in order to show any of its steps.
type study struct {
	search *bindings.Search
	// distinct counts, for each step up to the last expansion, the different states expanded by then.
	distinct []int
	outline
	places    *places // nil until the first picture
	overshoot *bindings.Overshoot
}

// moment is one step of a search, with all that the puzzle's scripts had to say of it.
type moment struct {
	step     int
	board    *scene.Board // nil if the puzzle has no picture
	caption  string
	estimate string
	trouble  string // why there is no estimate
}

func newStudy(search *bindings.Search) *study {
	s := &study{search: search, distinct: make([]int, len(search.Record.Order)+1), outline: outlineOf(search)}
	for i, node := range search.Record.Order {
		if s.distinct[i+1] = s.distinct[i]; search.Record.Nodes[node].Expanded == i+1 {
			s.distinct[i+1]++
		}
	}
	return s
}

// recorded is the last step that is an expansion.
func (s *study) recorded() int { return len(s.search.Record.Order) }

// foundBy counts the states that were known after a step.
func (s *study) foundBy(step int) int {
	nodes := s.search.Record.Nodes
	return sort.Search(len(nodes), func(i int) bool { return nodes[i].Found > step })
}

// findOvershoot looks further than the searcher may have, so a failure out there is none of this search's.
func (s *study) findOvershoot(L *lua.LState, scripts *engine.Engine) {
	scripts.Silently(func() {
		_ = scripts.Try(L, func(L *lua.LState) { s.overshoot = scripts.Env.Puzzles(L).Overshoot(s.search, true) })
	})
}

func (s *study) momentAt(L *lua.LState, scripts *engine.Engine, step int) moment {
	m, state := moment{step: step}, s.search.StateAt(step)
	// A searcher that never asks for the estimate can be watched although that is broken.
	scripts.Silently(func() {
		if err := scripts.Try(L, func(L *lua.LState) {
			if estimate, ok := scripts.Env.Puzzles(L).Estimate(s.search, state); ok {
				m.estimate = number(estimate)
			}
		}); err != nil {
			m.trouble, _, _ = strings.Cut(err.Error(), "\n")
		}
	})
	if !s.search.Draws() {
		return m
	}
	puzzles := scripts.Env.Puzzles(L)
	drawing := puzzles.Draw(s.search, state)
	if m.board, m.caption = boardOf(L, scripts, drawing), drawing.Text; m.board != nil {
		if s.places == nil {
			s.places = placesOf(puzzles, s.search, drawing)
		}
		s.places.shade(m.board, step, s.recorded())
		if at, ok := puzzles.Place(s.search, state, drawing); ok {
			standAt(m.board, scene.Cell(at))
		}
	}
	return m
}

func number(n float64) string { return fmt.Sprintf("%.6g", n) }

func grouped(n int) string { return sandbox.Grouped(int64(n)) }

// counted is words.Count with commas in a large number.
func counted(n int, noun string) string {
	_, plural, _ := strings.Cut(words.Count(n, noun), " ")
	return grouped(n) + " " + plural
}

func describeOvershoot(o *bindings.Overshoot) string {
	truth := "is solved in " + counted(o.Moves, "move")
	if o.Moves == 0 {
		truth = "is solved already"
	}
	return fmt.Sprintf("The estimate overshoots: it says %s for the state %s, which %s. So A* and IDA* may miss the shortest path.",
		number(o.Estimate), bindings.StateText(o.State), truth)
}
