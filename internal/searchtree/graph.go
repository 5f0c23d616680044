package searchtree

// Graph is some of a puzzle's moves, between states that are numbered from 0.
type Graph struct{ into [][]int }

// Add notes a move.
func (g *Graph) Add(from, to int) {
	g.grow(max(from, to))
	g.into[to] = append(g.into[to], from)
}

func (g *Graph) grow(state int) {
	for len(g.into) <= state {
		g.into = append(g.into, nil)
	}
}

// Distances yields each state from which the known moves lead to a goal, nearest first, with the
// fewest such moves. More moves could only make that number smaller.
func (g *Graph) Distances(goals []int) func(yield func(state, moves int) bool) {
	return func(yield func(state, moves int) bool) {
		seen := map[int]bool{}
		for moves, ring := 0, goals; len(ring) > 0; moves++ {
			var next []int
			for _, state := range ring {
				if seen[state] {
					continue
				}
				if seen[state] = true; !yield(state, moves) {
					return
				}
				g.grow(state)
				next = append(next, g.into[state]...)
			}
			ring = next
		}
	}
}
