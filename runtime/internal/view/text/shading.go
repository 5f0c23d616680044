package text

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"terrarium/internal/textmap"
	"terrarium/runtime/internal/view/scene"
)

// ramps are the signs of the shadings in turn, from faint to full. They differ, for text with no colour.
var ramps = [][]rune{[]rune("░▒▓█"), []rune("-~+≡"), []rune("▁▃▅▆"), []rune(",:;%")}

// patches are the signs for a board with several shadings, each of only one strength.
var patches = []rune("░+█:")

func shade(board *scene.Board, index int, level byte, color bool) string {
	s := board.Shadings[index]
	if len(board.Shadings) > 1 && !slices.ContainsFunc(board.Shadings, func(s scene.Shading) bool { return s.Most != "" }) {
		return paintIf(color, string(patches[index%len(patches)]), s.Color)
	}
	ramp := ramps[index%len(ramps)]
	return paintIf(color, string(ramp[int(level)*len(ramp)/256]), s.Color)
}

// shades returns the sign of the strongest shading in each block of a window; "" where there is none.
func shades(board *scene.Board, w scene.Window, color bool) []string {
	signs, strongest := make([]string, w.Blocks.X*w.Blocks.Y), make([]byte, w.Blocks.X*w.Blocks.Y)
	for index, s := range board.Shadings {
		for i, level := range board.Levels(s, w) {
			if level > 0 && level >= strongest[i] {
				signs[i], strongest[i] = shade(board, index, level, color), level
			}
		}
	}
	return signs
}

// shadedCells is the part of a board that has a piece or a shading.
func shadedCells(board *scene.Board) image.Rectangle {
	cells := board.Shaded()
	for _, p := range board.Pieces {
		cells = cells.Union(image.Rect(p.Col, p.Row, p.Col+1, p.Row+1))
	}
	return cells
}

// ground returns the signs of the shaded cells among some.
func ground(board *scene.Board, cells image.Rectangle, color bool) map[textmap.Cell]string {
	signs := map[textmap.Cell]string{}
	for i, sign := range shades(board, scene.Window{Corner: cells.Min, Blocks: cells.Size(), Span: image.Pt(1, 1)}, color) {
		if sign != "" {
			signs[textmap.Cell{Row: cells.Min.Y + i/cells.Dx(), Col: cells.Min.X + i%cells.Dx()}] = sign
		}
	}
	return signs
}

// overview draws shaded cells that are too many for a map, with one sign for several.
func overview(board *scene.Board, cells image.Rectangle, color bool, columns int) string {
	const mostColumns, mostRows = 100, 30
	blocks := func(cells, span int) int { return (cells + span - 1) / span }
	across := max(blocks(cells.Dx(), min(mostColumns, cmp.Or(columns, mostColumns))), blocks(cells.Dy(), 2*mostRows))
	w := scene.Window{Corner: cells.Min, Span: image.Pt(across, 2*across)} // a character is twice as high as wide
	w.Blocks = image.Pt(blocks(cells.Dx(), w.Span.X), blocks(cells.Dy(), w.Span.Y))
	signs := shades(board, w, color)
	for _, p := range board.Pieces {
		i, _ := w.Block(image.Pt(p.Col, p.Row))
		signs[i] = paintIf(color, oneLine(p.Sign), p.Color)
	}
	var text strings.Builder
	for i, sign := range signs {
		if text.WriteString(cmp.Or(sign, textmap.Empty)); (i+1)%w.Blocks.X == 0 {
			text.WriteString("\n")
		}
	}
	fmt.Fprintf(&text, "From (%d, %d) to (%d, %d), with a sign for %d by %d cells. :view shows more.",
		cells.Min.Y, cells.Min.X, cells.Max.Y-1, cells.Max.X-1, w.Span.Y, w.Span.X)
	return text.String()
}

// shadingKey has a line for each shading.
func shadingKey(board *scene.Board, color bool) (lines []string) {
	for index, s := range board.Shadings {
		if s.Most == "" {
			lines = append(lines, shade(board, index, 255, color)+" = "+oneLine(s.Name))
			continue
		}
		ramp := paintIf(color, string(ramps[index%len(ramps)]), s.Color)
		lines = append(lines, fmt.Sprintf("%s = %s, from 0 to %s", ramp, oneLine(s.Name), s.Most))
	}
	return lines
}
