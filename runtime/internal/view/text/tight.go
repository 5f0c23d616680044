package text

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"terrarium/stdlib/grid"
)

// tight draws a grid with no numbers, at two characters a cell or else one, and cuts it at the right
// if even that is too wide.
func tight(sketch grid.Sketch, pen grid.Pen, columns int) string {
	first, last := grid.Location{}, grid.Location{Row: sketch.Rows - 1, Col: sketch.Cols - 1}
	if sketch.Rows < 0 || max(sketch.Rows, sketch.Cols) > pen.Side {
		first, last = sketch.Used()
	}
	if max(last.Row-first.Row, last.Col-first.Col) >= pen.Side {
		return sketch.Draw(pen) // as a list
	}
	gap := ""
	if 2*(last.Col-first.Col+1) <= columns {
		gap = " "
	}
	last.Col = min(last.Col, first.Col+columns-1)
	signs, legend := map[grid.Location]string{}, map[string]bool{}
	for _, f := range sketch.Figures {
		if signs[f.Location], legend[f.Sign+" = "+f.Name] = f.Sign, true; pen.Paint != nil {
			signs[f.Location] = pen.Paint(f.Sign, f.Color)
		}
	}
	var lines []string
	for row := first.Row; row <= last.Row; row++ {
		var cells []string
		for col := first.Col; col <= last.Col; col++ {
			cells = append(cells, cmp.Or(signs[grid.Location{Row: row, Col: col}], "."))
		}
		lines = append(lines, strings.Join(cells, gap))
	}
	return strings.Join(append(lines,
		strings.Join(slices.Sorted(maps.Keys(legend)), ", "),
		fmt.Sprintf("From %v to %v, drawn small to fit. :view shows more.", first, last),
	), "\n")
}
