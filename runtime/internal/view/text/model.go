package text

import (
	"fmt"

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
		if len(chart.Points) == 0 {
			continue
		}
		name := oneLine(chart.Name) + ": " + chart.Latest + "  "
		scale := fmt.Sprintf("  (%s to %s)", chart.Up.LowLabel, chart.Up.HighLabel)
		width := chartColumns
		if columns > 0 {
			width = max(8, min(width, columns-words.Width(name+scale)-1))
		}
		lines = append(lines, name+paintIf(color, sparkline(chart, width), chart.Color)+scale)
	}
	return lines
}

// sparkline draws a chart's past on one line.
func sparkline(chart scene.Chart, width int) string {
	chart.Across = scene.Span{First: chart.Points[0].Step, Last: chart.Points[len(chart.Points)-1].Step}
	var line []rune
	for _, share := range chart.Columns(chart.Points, min(width, chart.Across.Last-chart.Across.First+1)) {
		line = append(line, bars[min(len(bars)-1, int(share*float64(len(bars))))])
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
