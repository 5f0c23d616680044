package grid

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"terrarium/bindings"
	"terrarium/internal/readout"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
)

var _ live.Charted = (*subject)(nil)

// mostDrawnPoints is about as many as a chart has room for.
const mostDrawnPoints = 400

// chartColors can be told apart with any common colour blindness, and show on light and on dark.
var chartColors = []string{"#1f77c4", "#d9730d", "#1a936f", "#c2479a", "#7a5fd0", "#a67c00"}

// Series returns what the world has plotted up to the present.
func (s *subject) Series() []readout.Series { return bindings.Readouts(s.world).Series }

// rememberSeries comes before a rewind, so that the charts can show the way forward again.
func (s *subject) rememberSeries() {
	reached := s.reached
	s.reached = readout.Set{Series: s.Series()}
	for _, earlier := range reached.Series {
		if earlier.Last().Step > s.world.Steps() {
			_ = s.reached.Put(earlier) // with no room, its chart only lacks the faint part
		}
	}
}

// showCharts adds the world's charts to a scene, with what lies ahead in a run that reached further.
func (s *subject) showCharts(present *scene.Scene, reached readout.Set) {
	past := readout.Set{Series: s.Series()}
	all := slices.Clone(past.Series)
	for _, series := range reached.Series {
		if past.Find(series.Name) == nil && series.Last().Step > s.world.Steps() {
			all = append(all, series)
		}
	}
	for i, series := range all {
		name := chartName(series)
		untimed := !slices.ContainsFunc(all, func(other readout.Series) bool {
			return chartName(other) == name && (past.Find(other.Name) == nil || !isOfOneStep(other))
		})
		curve := scene.Curve{Name: series.Name, Points: []scene.Point{},
			Color: cmp.Or(colorOfLine(series, present.Board), chartColors[i%len(chartColors)])}
		if i < len(past.Series) {
			curve.Latest, curve.Points = readout.Number(series.Last().Value), outline(series, 0, untimed)
		}
		if further := reached.Find(series.Name); further != nil && further.Last().Step > s.world.Steps() && !untimed {
			curve.Ahead = outline(*further, further.Upto(s.world.Steps()), false)
		}
		at := slices.IndexFunc(present.Charts, func(chart scene.Chart) bool { return chart.Name == name })
		if at < 0 {
			at, present.Charts = len(present.Charts), append(present.Charts, scene.Chart{Name: name, Untimed: untimed})
		}
		present.Charts[at].Curves = append(present.Charts[at].Curves, curve)
	}
	addAxes(present.Charts, s.Position().Timeline)
}

func chartName(series readout.Series) string { return cmp.Or(series.Chart, series.Name) }

func isOfOneStep(series readout.Series) bool {
	const leastUntimed = 3 // fewer are more likely the start of a run
	return series.Len() >= leastUntimed && series.At(0).Step == series.Last().Step
}

func outline(series readout.Series, from int, untimed bool) (points []scene.Point) {
	for i, point := range series.Outline(from, mostDrawnPoints) {
		if untimed {
			point.Step = i + 1
		}
		points = append(points, scene.Point(point))
	}
	return points
}

// colorOfLine is the colour that a script chose, or else that of the layer of the same name, dark
// enough for a thin line. It is "" if there is neither.
func colorOfLine(series readout.Series, board *scene.Board) string {
	const brightest = 130
	color := series.Color
	for _, shading := range board.Shadings {
		if shading.Name == series.Name {
			color = cmp.Or(color, shading.Color)
		}
	}
	if color == "" {
		return ""
	}
	c, _ := scene.RGB(color)
	brightness := max(brightest, (3*int(c.R)+6*int(c.G)+int(c.B))/10+30)
	return fmt.Sprintf("#%02x%02x%02x", int(c.R)*brightest/brightness, int(c.G)*brightest/brightness, int(c.B)*brightest/brightness)
}

// addAxes gives all charts the same steps, so that they can be read against one another.
func addAxes(charts []scene.Chart, timeline scene.Timeline) {
	const leastSteps = 10
	across := scene.Span{First: timeline.First, Last: timeline.Last}
	for i := range charts {
		chart := &charts[i]
		var points []scene.Point
		for _, curve := range chart.Curves {
			points = slices.Concat(points, curve.Points, curve.Ahead)
		}
		byStep := func(a, b scene.Point) int { return cmp.Compare(a.Step, b.Step) }
		chart.Up, chart.Across = axisFor(points), scene.Span{First: slices.MinFunc(points, byStep).Step, Last: slices.MaxFunc(points, byStep).Step}
		if !chart.Untimed {
			across = scene.Span{First: min(across.First, chart.Across.First), Last: max(across.Last, chart.Across.Last)}
		}
	}
	across.Last = max(across.Last, across.First+leastSteps)
	for i := range charts {
		if !charts[i].Untimed {
			charts[i].Across = across
		}
	}
}

// axisFor includes 0, unless that would flatten the line.
func axisFor(points []scene.Point) scene.Axis {
	least, most := points[0].Value, points[0].Value
	for _, p := range points {
		least, most = min(least, p.Value), max(most, p.Value)
	}
	var low, high float64
	if spread, size := most-least, max(most, -least); size/1e9 < spread && spread < size/10 && spread > 1e-300 {
		unit := readout.PowerOfTen(spread)
		low, high = readout.Rounded(math.Floor(least/unit)*unit, 12), readout.Rounded(math.Ceil(most/unit)*unit, 12)
	} else {
		if least < 0 {
			low = -readout.RoundUp(max(-least, 1e-300))
		}
		if most > 0 || low == 0 {
			high = readout.RoundUp(max(cmp.Or(most, 1), 1e-300))
		}
	}
	return scene.Axis{Low: low, High: high, LowLabel: readout.Exact(low), HighLabel: readout.Exact(high)}
}
