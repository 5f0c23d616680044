package terminal

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"terrarium/runtime/internal/view/scene"
)

// hasModel reports whether the sidebar has more to show than a list of the pieces.
func (v *view) hasModel() bool {
	return len(v.scene.Facts)+len(v.scene.Sliders)+len(v.scene.Charts)+len(v.scene.Board.Shadings) > 0
}

// drawModel puts the facts, sliders, charts and key beside the board, or in a narrow window below it.
// It returns what is left for the board.
func (v *view) drawModel(body rect, beside bool) rect {
	const widest, mostChartRows = 50, 6
	var area rect
	if beside {
		area = body.takeRight(clamp(body.width/3, sidebarColumns, widest)).padded()
		area.takeTop(min(1, area.height/20))
	} else {
		area = body.takeBottom(body.height / 3).padded()
	}
	var rows []row
	for _, fact := range v.scene.Facts {
		if name, value := label(fact.Name, v.theme.faint), (row{label(fact.Value, v.theme.strong)}); append(value, name).width() < area.width {
			rows = append(rows, v.spread(name, value, area.width))
		} else {
			rows = slices.Concat(rows, []row{{name}}, wrap(fact.Value, v.theme.strong, area.width, mostValueRows))
		}
	}
	for _, slider := range v.scene.Sliders {
		rows = append(rows, v.sliderRows(slider, area.width)...)
	}
	key := v.keyRows(area.width)
	for i, chart := range v.scene.Charts {
		heading, axis := 1, 1
		if chart.IsShared() {
			heading += len(chart.Curves)
		}
		room := (area.height-len(rows)-len(key))/(len(v.scene.Charts)-i) - heading - axis
		rows = append(rows, v.chartRows(chart, area.width, clamp(room, 2, mostChartRows*min(2, len(chart.Curves))))...)
	}
	rows = append(rows, key...)
	if legend := v.legendRows(area.width); len(v.scene.Board.Pieces) > 0 && len(rows)+len(legend) < area.height {
		rows = slices.Concat(rows, []row{nil}, legend)
	}
	v.putPane(&v.sidebar, area, rows)
	return body
}

// statusWithFacts adds the facts to the status while something else has their place.
func (v *view) statusWithFacts() []string {
	status := slices.Clone(v.scene.Status)
	if v.scene.Board == nil || v.scene.Listing != nil || v.scene.Inspector != nil {
		for _, fact := range v.scene.Facts {
			status = append(status, fact.Name+": "+fact.Value)
		}
	}
	return status
}

// spread puts a name at the left of a row and its value at the right.
func (v *view) spread(name span, value row, width int) row {
	name.text = shorten(name.text, max(width/3, width-value.width()-1))
	return slices.Concat(row{name, blank(max(1, width-row{name}.width()-value.width()), v.theme.text)}, value)
}

func (v *view) sliderRows(slider scene.Slider, width int) []row {
	control := v.tabStop("slider "+slider.ID, func() {})
	control.nudge = func(by int) { v.send(scene.Event{Kind: scene.Do, ID: slider.ID, Step: by}) }
	control.slide = func(share float64) {
		value := slider.Low + min(max(share, 0), 1)*(slider.High-slider.Low)
		v.send(scene.Event{Kind: scene.Do, ID: slider.ID, Text: strconv.FormatFloat(value, 'g', -1, 64)})
	}
	name, knob := v.theme.faint, v.theme.accent
	if v.focus == control.id {
		name, knob = v.theme.chosen, v.theme.chosen
	}
	length := max(2, width)
	done := clamp(int(math.Round((slider.Value-slider.Low)/(slider.High-slider.Low)*float64(length-1))), 0, length-1)
	track := row{label(strings.Repeat("━", done), v.theme.accent), label("●", knob), label(strings.Repeat("─", length-1-done), v.theme.faint)}
	return []row{v.spread(label(slider.Label, name), row{label(slider.Text, v.theme.strong)}, width), track.clickable(control)}
}
