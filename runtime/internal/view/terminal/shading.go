package terminal

import (
	"image"
	"image/color"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
)

// shades are the signs of ever stronger shading, for a terminal with too few colours to mix.
var shades = []string{"░", "▒", "▓", "█"}

var patterns = []string{"░", "+", "█", ":"}

// isModel reports whether the pattern of the whole board matters more than its single pieces.
func (v *view) isModel() bool {
	return len(v.scene.Board.Shadings)+len(v.scene.Charts) > 0 && v.scene.Board.Focus == nil
}

// window is the cells in sight, with so many parts across and down each block.
func (c *camera) window(parts int) scene.Window {
	span := c.zoom.span / parts
	return scene.Window{
		Corner: image.Pt(c.left, c.top), Span: image.Pt(span, span),
		Blocks: image.Pt(c.shown.width/c.zoom.width, c.shown.height/c.zoom.height).Mul(parts),
	}
}

func rgb(c color.NRGBA) tcell.Color { return tcell.NewRGBColor(int32(c.R), int32(c.G), int32(c.B)) }

// shadedFace is the ground under a tint.
func (v *view) shadedFace(ground face, tint color.NRGBA) face {
	switch {
	case tint.A == 0:
	case v.theme.rich:
		ground.paper = mix(v.bareGround(), rgb(tint), float64(tint.A)/255)
		ground.ink = mix(ground.paper, inkFor(ground.paper), 0.2)
	default:
		ground.sign, ground.ink, ground.dim, ground.filled = shades[int(tint.A)*len(shades)/256], readable(rgb(tint), ground.paper), false, true
	}
	return ground
}

// patternAt is the sign of the topmost plain shading of a block, for a terminal with no colours to
// tell them apart; "" if it has none. levels are those of each shading.
func (v *view) patternAt(levels [][]byte, block int) (sign string) {
	for i := range levels {
		if block < len(levels[i]) && levels[i][block] > 0 && v.scene.Board.Shadings[i].Most == "" {
			sign = patterns[i%len(patterns)]
		}
	}
	return sign
}

// drawFinely draws a board from afar with four patches of colour to a block, as the halves of its two
// characters. So a model shows cell for cell at a scale of 1:2.
func (v *view) drawFinely() {
	board, c := v.scene.Board, &v.camera
	w := c.window(2)
	tint := board.Tint(w)
	colors := make([]tcell.Color, w.Blocks.X*w.Blocks.Y)
	for i := range colors {
		at := image.Pt(i%w.Blocks.X, i/w.Blocks.X)
		colors[i] = v.shadedFace(face{paper: v.bareGround()}, tint.NRGBAAt(at.X, at.Y)).paper
		if cell := w.Corner.Add(at.Mul(w.Span.X)); !board.Unbounded && (cell.X >= board.Left+board.Cols || cell.Y >= board.Top+board.Rows) {
			_, colors[i], _ = v.theme.text.Decompose()
		}
	}
	dab := func(cell scene.Cell, color tcell.Color) {
		if i, inSight := w.Block(image.Pt(cell.Col, cell.Row)); inSight {
			colors[i] = color
		}
	}
	for _, mark := range board.Marks {
		dab(mark.Cell, parseColor(mark.Color))
	}
	for _, piece := range board.Pieces {
		dab(piece.Cell, parseColor(piece.Color))
	}
	if v.cursor.placed {
		dab(v.cursor.Cell, gold)
	}
	for y := range w.Blocks.Y / 2 {
		for x := range w.Blocks.X {
			top, bottom := v.theme.palette.round(colors[2*y*w.Blocks.X+x]), v.theme.palette.round(colors[(2*y+1)*w.Blocks.X+x])
			v.screen.Put(c.shown.x+x, c.shown.y+y, "▀", tcell.StyleDefault.Foreground(top).Background(bottom))
		}
	}
}

// keyRows says what each shading stands for.
func (v *view) keyRows(width int) (rows []row) {
	for i, s := range v.scene.Board.Shadings {
		paint, _ := scene.RGB(s.Color)
		patch := func(level byte) span {
			paint.A = scene.Opacity(level)
			f := v.shadedFace(face{sign: " ", paper: grounds[0]}, paint)
			if s.Most == "" && !v.theme.colored {
				f.sign = patterns[i%len(patterns)]
			}
			return label(f.sign, v.faceStyle(f))
		}
		ramp := row{patch(255), patch(255)}
		if s.Most != "" {
			ramp = row{label("0 ", v.theme.faint), patch(0), patch(16), patch(64), patch(144), patch(255), label(" "+s.Most, v.theme.faint)}
		}
		rows = append(rows, v.spread(label(s.Name, v.theme.text), ramp, width))
	}
	return rows
}
