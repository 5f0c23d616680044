package terminal

import (
	"math"
	"slices"
	"strconv"

	"terrarium/runtime/internal/view/scene"
)

// bars are a character filled from below by eighths.
var bars = []rune(" ▁▂▃▄▅▆▇█")

// curveMarks tell the curves of a shared chart apart, with or without colour.
const curveMarks = "*o+x#%@=&$~^"

// chartRows draws a chart between its name and its steps.
func (v *view) chartRows(chart scene.Chart, width, height int) []row {
	name, control := v.theme.faint, (*control)(nil)
	if !chart.Untimed && v.scene.Timeline != nil {
		control = v.tabStop("chart "+chart.Name, func() {})
		control.nudge = func(by int) { v.seek(v.scene.Timeline.Now + by) }
		control.slide = func(share float64) {
			v.seek(chart.Across.First + int(math.Round(share*float64(chart.Across.Last-chart.Across.First))))
		}
		if v.focus == control.id {
			name = v.theme.chosen
		}
	}
	gutter := max(len(chart.Up.LowLabel), len(chart.Up.HighLabel)) + 1
	columns := max(1, width-gutter)
	plot := make([]row, height) // from the bottom
	for level := range plot {
		plot[level] = slices.Repeat(row{blank(1, v.theme.text)}, columns)
	}
	var rows []row
	if chart.IsShared() {
		rows = []row{{label(shorten(chart.Name, width), name)}}
	}
	for i, curve := range chart.Curves {
		latest, mark := row{label(curve.Latest, v.theme.strong)}, ""
		if chart.IsShared() {
			mark = string(curveMarks[i%len(curveMarks)])
			rows = append(rows, slices.Concat(row{v.inked(mark+" ", curve, false)}, v.spread(label(curve.Name, v.theme.faint), latest, width-2)))
		} else {
			rows = append(rows, v.spread(label(chart.Name, name), latest, width))
		}
		v.plotCurve(plot, chart, curve, mark)
	}
	for level, cells := range slices.Backward(plot) {
		number := map[int]string{0: chart.Up.LowLabel, height - 1: chart.Up.HighLabel}[level]
		rows = append(rows, slices.Concat(row{blank(gutter-1-len(number), v.theme.text), label(number+" ", v.theme.faint)}, cells.clickable(control)))
	}
	first, last := label(strconv.Itoa(chart.Across.First), v.theme.faint), label(strconv.Itoa(chart.Across.Last), v.theme.faint)
	return append(rows, slices.Concat(row{blank(gutter, v.theme.text)}, v.spread(first, row{last}, columns)))
}

// plotCurve draws a curve as a line of marks, or with no mark as bars.
func (v *view) plotCurve(plot []row, chart scene.Chart, curve scene.Curve, mark string) {
	ahead := chart.Columns(curve.Ahead, len(plot[0]))
	for x, share := range chart.Columns(curve.Points, len(plot[0])) {
		rewound := share < 0
		if rewound {
			share = ahead[x]
		}
		switch {
		case share < 0:
		case mark != "":
			plot[clamp(int(math.Round(share*float64(len(plot)-1))), 0, len(plot)-1)][x] = v.inked(mark, curve, rewound)
		default:
			eighths := max(1, int(math.Round(share*float64(8*len(plot)))))
			for level := range plot {
				plot[level][x] = v.inked(string(bars[clamp(eighths-8*level, 0, 8)]), curve, rewound)
			}
		}
	}
}

// inked is text in a curve's colour. What was rewound is faint.
func (v *view) inked(text string, curve scene.Curve, rewound bool) span {
	ink, faint := v.theme.text, v.theme.faint
	if _, paper, _ := ink.Decompose(); v.theme.rich {
		ink = v.theme.paint(readable(parseColor(curve.Color), paper.TrueColor()), paper)
		faint = v.theme.paint(mix(paper.TrueColor(), grey, 0.35), paper)
	}
	if rewound {
		ink = faint
	}
	return span{text: text, style: ink}
}
