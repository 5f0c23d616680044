package text

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

const chartColumns = 40

var bars = []rune("▁▂▃▄▅▆▇█")

// model returns the lines for a scene's facts, sliders and charts.
func model(s scene.Scene, color bool, columns int) (lines []string) {
	for _, fact := range s.Facts {
		lines = append(lines, oneLine(fact.Name)+": "+oneLine(fact.Value))
	}
	for _, slider := range s.Sliders {
		lines = append(lines, fmt.Sprintf("%s = %s  (slider from %v to %v)", oneLine(slider.Label), oneLine(slider.Text), slider.Low, slider.High))
	}
	for _, chart := range s.Charts {
		lines = append(lines, chartLines(chart, color, columns)...)
	}
	return lines
}

// chartLines has a line for each curve. Those of one chart have the same scale, and start in one column.
func chartLines(chart scene.Chart, color bool, columns int) (lines []string) {
	indent, widest := "", 0
	if chart.IsShared() && chart.HasPoints() {
		indent, lines = "  ", []string{oneLine(chart.Name) + ":"}
	}
	caption := func(curve scene.Curve) string { return indent + oneLine(curve.Name) + ": " + curve.Latest + "  " }
	curves := slices.DeleteFunc(slices.Clone(chart.Curves), func(curve scene.Curve) bool { return len(curve.Points) == 0 })
	chart.Across = scene.Span{First: math.MaxInt, Last: math.MinInt}
	for _, curve := range curves {
		widest = max(widest, words.Width(caption(curve)))
		chart.Across = scene.Span{First: min(chart.Across.First, curve.Points[0].Step), Last: max(chart.Across.Last, curve.Points[len(curve.Points)-1].Step)}
	}
	scale := fmt.Sprintf("  (%s to %s)", chart.Up.LowLabel, chart.Up.HighLabel)
	width := chartColumns
	if columns > 0 {
		width = max(8, min(width, columns-widest-len(scale)-1))
	}
	for _, curve := range curves {
		padding := strings.Repeat(" ", widest-words.Width(caption(curve)))
		lines = append(lines, caption(curve)+padding+paintIf(color, sparkline(chart, curve.Points, width), curve.Color)+scale)
	}
	return lines
}

// sparkline draws some of a chart's points on one line.
func sparkline(chart scene.Chart, points []scene.Point, width int) string {
	var line []rune
	for _, share := range chart.Columns(points, min(width, chart.Across.Last-chart.Across.First+1)) {
		if share < 0 {
			line = append(line, ' ')
		} else {
			line = append(line, bars[min(len(bars)-1, int(share*float64(len(bars))))])
		}
	}
	return string(line)
}

func oneLine(text string) string { return words.OneLine(words.Printable(text)) }

func paintIf(color bool, text, hex string) string {
	if color {
		return paint(text, hex)
	}
	return text
}
