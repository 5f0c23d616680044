package readout

import (
	"iter"
	"sort"
)

// Point is a value, and the step that gave it.
type Point struct {
	Step  int
	Value float64
}

// Series is one or more points, in the order of their steps. Points are only ever added, so copies
// share them.
type Series struct {
	Name string
	Style
	full []*block
	tail []Point // never empty
}

// Style is how a series is drawn. Series that name one Chart share it. An empty field is left to the view.
type Style struct{ Chart, Color string }

const blockSize = 64

// block is points that will not change, with the indexes of its lowest and its highest.
type block struct {
	points          []Point
	lowest, highest int
}

func (s *Series) add(point Point) {
	if len(s.tail) == blockSize {
		b := &block{points: s.tail}
		for i, p := range b.points {
			if p.Value < b.points[b.lowest].Value {
				b.lowest = i
			} else if p.Value > b.points[b.highest].Value {
				b.highest = i
			}
		}
		s.full, s.tail = append(s.full, b), make([]Point, 0, blockSize)
	}
	s.tail = append(s.tail, point)
}

// Len counts the points.
func (s Series) Len() int { return len(s.full)*blockSize + len(s.tail) }

// At returns a point, counting from 0.
func (s Series) At(i int) Point {
	if i/blockSize < len(s.full) {
		return s.full[i/blockSize].points[i%blockSize]
	}
	return s.tail[i%blockSize]
}

// Last returns the latest point.
func (s Series) Last() Point { return s.tail[len(s.tail)-1] }

// Upto counts the points that are not after a step.
func (s Series) Upto(step int) int {
	return sort.Search(s.Len(), func(i int) bool { return s.At(i).Step > step })
}

// Outline yields the points from an index on, with their indexes. Where they are more than about
// most, it keeps the first, the last, and the lowest and highest of each stretch.
func (s Series) Outline(from, most int) iter.Seq2[int, Point] {
	// Stretches of a power of two stay as they are while points arrive, so the line does not shimmer.
	stretch := 2
	for (s.Len()-from)/stretch > most/2 {
		stretch *= 2
	}
	return func(yield func(int, Point) bool) {
		next := from
		give := func(i int) bool {
			if i < next {
				return true
			}
			next = i + 1
			return yield(i, s.At(i))
		}
		for start := from; start < s.Len(); {
			end := min(s.Len(), (start/stretch+1)*stretch)
			lowest, highest := s.extremes(start, end)
			if !give(from) || !give(min(lowest, highest)) || !give(max(lowest, highest)) ||
				(stretch == 2 || end == s.Len()) && !give(end-1) {
				return
			}
			start = end
		}
	}
}

// extremes returns the indexes of the lowest and the highest point from start up to end.
func (s Series) extremes(start, end int) (lowest, highest int) {
	lowest, highest = start, start
	for i := start; i < end; {
		low, high := i, i
		if i%blockSize == 0 && i+blockSize <= end && i/blockSize < len(s.full) {
			low, high = i+s.full[i/blockSize].lowest, i+s.full[i/blockSize].highest
			i += blockSize
		} else {
			i++
		}
		if s.At(low).Value < s.At(lowest).Value {
			lowest = low
		}
		if s.At(high).Value > s.At(highest).Value {
			highest = high
		}
	}
	return lowest, highest
}
