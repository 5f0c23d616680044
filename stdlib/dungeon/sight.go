package dungeon

// Sight is symmetric shadowcasting: a cell is seen when the line between the two centres is clear,
// so if you can see it, it can see you. An opaque cell is seen when any part of it is.

// slope is the exact fraction across/ahead of a line from the viewer.
type slope struct{ across, ahead int }

// quarter is a quarter of the view, scanned row by row away from the viewer.
type quarter struct {
	m             *Map
	origin        Point
	ahead, across Point
	rows          int
	reveal        func(Point)
}

// look calls reveal, perhaps twice, for each cell of the map in sight within a square of cells.
func (m *Map) look(from Point, rows int, reveal func(Point)) {
	reveal(from)
	for _, ahead := range sides {
		q := quarter{m, from, ahead, Point{ahead.Y, ahead.X}, rows, reveal}
		q.scan(1, slope{-1, 1}, slope{1, 1})
	}
}

// scan reveals what lies between two slopes, from one row on.
func (q *quarter) scan(row int, low, high slope) {
	if row > q.rows {
		return
	}
	first := floorDivide(2*row*low.across+low.ahead, 2*low.ahead)
	last := -floorDivide(high.ahead-2*row*high.across, 2*high.ahead)
	q.m.effort += 2 * (last - first + 2)
	clear := false // whether the cell before this one lets sight through
	for column := first; column <= last; column++ {
		p := Point{q.origin.X + row*q.ahead.X + column*q.across.X, q.origin.Y + row*q.ahead.Y + column*q.across.Y}
		opaque := q.m.tileAt(p).Opaque
		centred := column*low.ahead >= row*low.across && column*high.ahead <= row*high.across
		if (opaque || centred) && q.m.Has(p) {
			q.reveal(p)
		}
		switch edge := (slope{2*column - 1, 2 * row}); {
		case opaque && clear:
			q.scan(row+1, low, edge)
		case !opaque && !clear && column > first:
			low = edge
		}
		clear = !opaque
	}
	if clear {
		q.scan(row+1, low, high)
	}
}

func floorDivide(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// CanSee reports whether two cells are in sight of each other. Their order does not matter.
func (m *Map) CanSee(a, b Point) bool {
	return m.reveals(a, b) || (m.tileAt(a).Opaque || m.tileAt(b).Opaque) && m.reveals(b, a)
}

func (m *Map) reveals(from, to Point) (seen bool) {
	m.look(from, max(abs(from.X-to.X), abs(from.Y-to.Y)), func(p Point) { seen = seen || p == to })
	return seen
}

// Visible lists the cells in sight within a radius, each once.
func (m *Map) Visible(from Point, radius int) []Point {
	var cells []Point
	onDiagonal := map[Point]bool{} // two quarters share each of these
	m.look(from, radius, func(p Point) {
		if p.squaredDistance(from) > radius*(radius+1) {
			return
		}
		if abs(p.X-from.X) == abs(p.Y-from.Y) {
			if onDiagonal[p] {
				return
			}
			onDiagonal[p] = true
		}
		cells = append(cells, p)
	})
	return cells
}
