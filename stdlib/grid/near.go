package grid

import (
	"math"
	"slices"
)

// stretch is the rows, or the columns, from first up to but not including end.
type stretch struct{ first, end int }

// band is one stretch, or two in ascending order where it passes an edge that wraps.
type band [2]stretch

func (b band) size() int { return b[0].end - b[0].first + b[1].end - b[1].first }

func (b band) has(n int) bool {
	return b[0].first <= n && n < b[0].end || b[1].first <= n && n < b[1].end
}

// bandAround takes each row, or column, once, however far the radius reaches round.
func bandAround(middle, radius, size int, wraps bool) band {
	first, end := middle-radius, middle+radius+1
	switch {
	case size == unbounded:
		return band{{first, end}}
	case !wraps:
		first = max(first, 0)
		return band{{first, max(first, min(end, size))}}
	case end-first >= size:
		return band{{0, size}}
	case first < 0:
		return band{{0, end}, {first + size, size}}
	case end > size:
		return band{{0, end - size}, {first, size}}
	}
	return band{{first, end}}
}

// window is the cells within some rows and columns of a place, less that place.
type window struct {
	middle     Location
	rows, cols band
}

func (f *form) window(at Location, radius int) window {
	at = f.wrap(at)
	return window{at, bandAround(at.Row, radius, f.rows, f.wraps), bandAround(at.Col, radius, f.cols, f.wraps)}
}

func (w *window) has(at Location) bool {
	return at != w.middle && w.rows.has(at.Row) && w.cols.has(at.Col)
}

// cellsUpTo counts the cells, but no further than most.
func (w *window) cellsUpTo(most int) int {
	return int(min(float64(w.rows.size())*float64(w.cols.size()), float64(most)))
}

// AppendNear appends the actors within radius rows and columns of a place, less the one on it, in row
// order. It also returns how many cells or actors it looked at, which is the fewer of the two.
func (w *World) AppendNear(near []*Actor, at Location, radius int) (_ []*Actor, looked int) {
	const alwaysScanned = 200 // listing the actors may mean sorting them
	around, most := w.window(at, radius), alwaysScanned+w.count
	if looked = around.cellsUpTo(most); looked == 0 {
		return near, 0
	} else if looked == most {
		for _, actor := range w.Actors() {
			if around.has(actor.location) {
				near = append(near, actor)
			}
		}
		return near, looked
	}
	if w.cells.dense != nil {
		return w.appendDense(near, &around, looked), looked
	}
	for _, rows := range around.rows {
		for row := rows.first; row < rows.end; row++ {
			for _, cols := range around.cols {
				for col := cols.first; col < cols.end; col++ {
					if cell := (Location{row, col}); cell != around.middle {
						if actor := w.cells.get(cell); actor != nil {
							near = append(near, actor)
						}
					}
				}
			}
		}
	}
	return near, looked
}

func (w *World) appendDense(near []*Actor, around *window, cells int) []*Actor {
	count := len(near)
	near = slices.Grow(near, cells)[:count+cells]
	for _, rows := range &around.rows {
		for row := rows.first; row < rows.end; row++ {
			line := w.cells.dense[row*w.cols:]
			for _, cols := range &around.cols {
				if cols.first == cols.end {
					continue
				}
				if middle := around.middle.Col; row == around.middle.Row && cols.first <= middle && middle < cols.end {
					count += gather(near[count:], line[cols.first:middle])
					cols.first = middle + 1
				}
				count += gather(near[count:], line[cols.first:cols.end])
			}
		}
	}
	return near[:count]
}

// gather copies the actors of some cells, and counts them. It takes no branch on whether a cell is
// empty, which the processor could not foresee.
func gather(into, cells []*Actor) (count int) {
	for _, actor := range cells {
		occupied := 0
		if actor != nil {
			occupied = 1
		}
		into[count] = actor
		count += occupied
	}
	return count
}

// DirectionBetween is from.DirectionToward(to), by the shortest way in a world that wraps.
func (w *World) DirectionBetween(from, to Location) int {
	if !w.wraps {
		return from.DirectionToward(to)
	}
	return Location{}.DirectionToward(w.offsetBetween(from, to))
}

// DistanceBetween is the length of the straight line between two cells, by the shortest way in a world that wraps.
func (w *World) DistanceBetween(from, to Location) float64 {
	offset := w.offsetBetween(from, to)
	down, across := float64(offset.Row), float64(offset.Col)
	return math.Sqrt(float64(down*down) + float64(across*across))
}

func (w *World) offsetBetween(from, to Location) Location {
	offset := Location{to.Row - from.Row, to.Col - from.Col}
	if !w.wraps {
		return offset
	}
	shortest := func(offset, size int) int { return around(offset+size/2, size) - size/2 }
	return Location{shortest(offset.Row, w.rows), shortest(offset.Col, w.cols)}
}
