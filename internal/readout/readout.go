// Package readout holds what a world shows beside its board: facts, and series of numbers for charts.
package readout

import (
	"fmt"
	"slices"
)

// The limits of one world.
const (
	MostFacts  = 30
	MostSeries = 12
	MostPoints = 1_000_000 // in one series
)

// Fact is a named piece of text.
type Fact struct{ Name, Text string }

// Set is the facts and series of one world, in the order of their first use.
type Set struct {
	Facts  []Fact
	Series []Series
}

// Copy returns a set that later changes to either leave alone. Its cost does not grow with the points.
func (s Set) Copy() Set {
	copied := Set{slices.Clone(s.Facts), slices.Clone(s.Series)}
	for i := range copied.Series {
		series := &copied.Series[i]
		series.full, series.tail = slices.Clip(series.full), slices.Clip(series.tail)
	}
	return copied
}

// Same reports whether a set is unchanged since the other was copied from it.
func (s Set) Same(other Set) bool {
	return slices.Equal(s.Facts, other.Facts) && slices.EqualFunc(s.Series, other.Series, func(a, b Series) bool {
		return a.Name == b.Name && a.Style == b.Style && a.Len() == b.Len() && &a.tail[0] == &b.tail[0]
	})
}

// Show sets a fact.
func (s *Set) Show(name, text string) error {
	switch at := slices.IndexFunc(s.Facts, func(f Fact) bool { return f.Name == name }); {
	case at >= 0:
		s.Facts[at].Text = text
	case len(s.Facts) == MostFacts:
		return fmt.Errorf("a world shows at most %d facts. Keep the name the same each time, and put what changes in the value", MostFacts)
	default:
		s.Facts = append(s.Facts, Fact{name, text})
	}
	return nil
}

// Hide takes a fact away.
func (s *Set) Hide(name string) {
	s.Facts = slices.DeleteFunc(s.Facts, func(f Fact) bool { return f.Name == name })
}

// Find returns the series of a name, or nil.
func (s Set) Find(name string) *Series {
	if at := slices.IndexFunc(s.Series, func(series Series) bool { return series.Name == name }); at >= 0 {
		return &s.Series[at]
	}
	return nil
}

// Put adds a series, in place of any of the same name.
func (s *Set) Put(series Series) error {
	switch held := s.Find(series.Name); {
	case held != nil:
		*held = series
	case len(s.Series) == MostSeries:
		return fmt.Errorf("a world has at most %d charts. Keep the name the same each time, so that the points join one chart", MostSeries)
	default:
		s.Series = append(s.Series, series)
	}
	return nil
}

// Plot adds a point to a series. A step before that of the last point counts as that step.
func (s *Set) Plot(name string, point Point) error {
	series := s.Find(name)
	switch {
	case series == nil:
		return s.Put(Series{Name: name, tail: []Point{point}})
	case series.Len() == MostPoints:
		return fmt.Errorf("the chart %q is full: it holds a million points. Plot less often, such as once in 10 steps", name)
	default:
		point.Step = max(point.Step, series.Last().Step)
		series.add(point)
	}
	return nil
}
