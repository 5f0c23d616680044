package grid

import (
	"strconv"
	"strings"

	"terrarium/internal/textmap"
)

// groundSigns stand for the layers in turn.
var groundSigns = strings.Split("▓░≡~▒+", "")

// DrawOver is Draw, and marks each empty cell whose number is not 0 in some layer; the last of those.
func (s Sketch) DrawOver(layers []*Layer, pen Pen) string {
	drawn, legend := s.textMap(), ""
	drawn.Side, drawn.Listed, drawn.Ground = pen.Side, pen.Listed, map[textmap.Cell]string{}
	for i, layer := range layers {
		sign := groundSigns[i%len(groundSigns)]
		for at := range layer.All() {
			drawn.Ground[textmap.Cell(at)] = sign
		}
		legend += "\n" + sign + " = " + layer.name + " is not 0"
	}
	return drawn.Draw() + legend
}

// Draw returns the layer's numbers as text, with a dot for 0, and no final line break.
func (l *Layer) Draw(pen Pen) string {
	drawn := textmap.Map{Rows: l.rows, Cols: l.cols, Side: pen.Side, Listed: pen.Listed}
	for at, value := range l.All() {
		text := strconv.FormatFloat(value, 'g', 4, 64)
		drawn.Figures = append(drawn.Figures, textmap.Figure{Cell: textmap.Cell(at), Label: text, LabelWidth: len(text), OnlyLabel: true})
	}
	return drawn.Draw()
}
