package scene

import (
	"math"
	"slices"
)

// Chart is numbers over time. A click on it sends a Seek event, unless it is Untimed.
type Chart struct {
	Name   string  `json:"name"`
	Curves []Curve `json:"curves"` // at least one
	// Across and Up are the axes, which have room for every point.
	Across Span `json:"across"`
	Up     Axis `json:"up"`
	// Untimed is set when all points are of one step. Their Steps then count them, from 1.
	Untimed bool `json:"untimed,omitempty"`
}

// IsShared reports whether the curves have names of their own, and so need a key.
func (c Chart) IsShared() bool { return len(c.Curves) > 1 || c.Curves[0].Name != c.Name }

// HasPoints reports whether anything was plotted up to the present.
func (c Chart) HasPoints() bool {
	return slices.ContainsFunc(c.Curves, func(curve Curve) bool { return len(curve.Points) > 0 })
}

// Curve is one line of a Chart.
type Curve struct {
	Name  string `json:"name"`
	Color string `json:"color"`
	// Latest is the value of the last of the Points, as text.
	Latest string `json:"latest"`
	// Points lead up to the present. Of a long run they are a selection that keeps its peaks.
	Points []Point `json:"points"`
	// Ahead is how the line went on before the world was rewound.
	Ahead []Point `json:"ahead,omitempty"`
}

// Point is one point of a Curve.
type Point struct {
	Step  int     `json:"step"`
	Value float64 `json:"value"`
}

// Span is a range of steps. Last is greater than First.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Axis is a range of values, with a label for each end. High is greater than Low.
type Axis struct {
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	LowLabel  string  `json:"lowLabel"`
	HighLabel string  `json:"highLabel"`
}

// Share says how far along the span a step is, from 0 to 1.
func (s Span) Share(step int) float64 { return float64(step-s.First) / float64(max(1, s.Last-s.First)) }

// Share says how far up the axis a value is, from 0 to 1. Halving keeps the largest numbers finite.
func (a Axis) Share(value float64) float64 {
	return (float64(value/2) - float64(a.Low/2)) / (float64(a.High/2) - float64(a.Low/2))
}

// Columns spreads some of a chart's points over so many columns, for a view made of characters. It
// returns each column's Share of the way up, and -1 for a column that the points do not reach.
func (c Chart) Columns(points []Point, count int) []float64 {
	shares := make([]float64, count)
	for i := range shares {
		shares[i] = -1
	}
	column := func(p Point) int {
		return max(0, min(count-1, int(math.Round(c.Across.Share(p.Step)*float64(count-1)))))
	}
	for i, p := range points {
		at, share := column(p), c.Up.Share(p.Value)
		shares[at] = max(shares[at], share)
		if i == 0 {
			continue
		}
		from, was := column(points[i-1]), c.Up.Share(points[i-1].Value)
		for between := from + 1; between < at; between++ {
			shares[between] = was + float64((share-was)*float64(between-from))/float64(at-from)
		}
	}
	return shares
}

// Slider sets a number. Moving it sends a Do event with its ID, and the number as Text. With no
// Text, the event's Step says by how many steps to move it.
type Slider struct {
	ID    string  `json:"id"`
	Label string  `json:"label"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Step  float64 `json:"step"`
	// Value is where the knob stands. Text is the true value, which a script may have set out of range.
	Value float64 `json:"value"`
	Text  string  `json:"text"`
}
