package dungeon

import "slices"

// search is the working memory of a breadth-first search. A map keeps it, so that a short search
// on a large map is quick.
type search struct {
	steps   []int32 // for each cell, 1 more than its distance; 0 if not reached
	reached []int32 // in the order found
}

// spread visits the cells that can be reached from start, nearest first, until visit returns false.
// It enters the cells that open allows, and returns those it has found.
func (m *Map) spread(start Point, open func(index int) bool, visit func(index, steps int) bool) []int32 {
	s := &m.search
	if s.steps == nil {
		s.steps = make([]int32, len(m.cells))
	}
	for _, i := range s.reached {
		s.steps[i] = 0
	}
	s.reached = append(s.reached[:0], int32(m.index(start)))
	s.steps[m.index(start)] = 1
	for next := 0; next < len(s.reached); next++ {
		here := int(s.reached[next])
		if visit != nil && !visit(here, int(s.steps[here])-1) {
			break
		}
		for _, i := range m.beside(here) {
			if s.steps[i] == 0 && open(i) {
				s.steps[i] = s.steps[here] + 1
				s.reached = append(s.reached, int32(i))
			}
		}
	}
	m.effort += 3 * len(s.reached)
	return s.reached
}

// beside returns the four cells that share a side with one. The cell itself stands in for any
// that are beyond the map.
func (m *Map) beside(index int) [4]int {
	cells := [4]int{index, index, index, index}
	x := int(uint32(index) % uint32(m.width))
	if index+m.width < len(m.cells) {
		cells[0] += m.width
	}
	if x > 0 {
		cells[1]--
	}
	if index >= m.width {
		cells[2] -= m.width
	}
	if x < m.width-1 {
		cells[3]++
	}
	return cells
}

func (m *Map) cellsThat(test func(*Tile) bool) func(index int) bool {
	set := m.tilesThat(test)
	return func(index int) bool { return set[m.cells[index]] }
}

// Path returns a shortest walk of at most limit steps, without from and with to. Only the last cell
// may be one that cannot be walked on. Monsters are no obstacle.
func (m *Map) Path(from, to Point, limit int) ([]Point, bool) {
	return m.pathOver(from, to, limit, m.cellsThat((*Tile).walkable))
}

func (m *Map) pathOver(from, to Point, limit int, open func(index int) bool) ([]Point, bool) {
	if from.Steps(to) > limit {
		return nil, false
	}
	goal, found := m.index(to), false
	m.spread(from, func(i int) bool { return i == goal || open(i) }, func(i, steps int) bool {
		found = i == goal && steps <= limit
		return i != goal && steps <= limit
	})
	if !found {
		return nil, false
	}
	steps := m.search.steps
	var path []Point
	for here := goal; steps[here] > 1; {
		path = append(path, m.point(here))
		around := m.beside(here)
		here = around[slices.IndexFunc(around[:], func(i int) bool { return steps[i] == steps[here]-1 })]
	}
	slices.Reverse(path)
	return path, true
}

// Neighbors lists the cells beside p that can be walked on.
func (m *Map) Neighbors(p Point) []Point {
	var found []Point
	for _, side := range sides {
		if m.Walkable(p.plus(side)) {
			found = append(found, p.plus(side))
		}
	}
	return found
}

// Flood changes the cell at p, and every cell of the same tile joined to it, and counts them.
func (m *Map) Flood(p Point, tile TileID) int {
	old := m.At(p)
	cells := m.spread(p, func(i int) bool { return m.cells[i] == old }, nil)
	for _, i := range cells {
		m.write(int(i), tile)
	}
	return len(cells)
}
