package scene

import (
	"image"
	"image/color"
	"iter"
	"math"
)

// Shading tints the ground of a board, under its marks and pieces. A later one lies over an earlier one.
type Shading struct {
	Name  string `json:"name"` // for the key
	Color string `json:"color"`
	// Most is the number that the full colour stands for. The key then shows a ramp from 0 to it,
	// and otherwise a plain patch.
	Most string `json:"most,omitempty"`
	// Levels says how strongly each cell is tinted, from 0 (not at all) to 255. They cover a bounded
	// board row by row from the top, unless Cells names the cell of each.
	Levels []byte `json:"levels"`
	Cells  []Cell `json:"cells,omitempty"`
}

// Opacity is how much of the ground a level hides, out of 255. Low levels are lifted, so that a faint
// trail shows beside a strong source. page/board/shadings.js has the same curve.
func Opacity(level byte) byte { return byte(math.Round(math.Sqrt(float64(level)/255) * 235)) }

// In this file a set of cells is an image.Rectangle, with columns for X and rows for Y.

// Cells returns all of a board.
func (b *Board) Cells() image.Rectangle {
	return image.Rect(b.Left, b.Top, b.Left+b.Cols, b.Top+b.Rows)
}

// Tinted yields each cell of a board that a shading tints, with its level.
func (b *Board) Tinted(s Shading) iter.Seq2[image.Point, byte] {
	return func(yield func(image.Point, byte) bool) {
		for i, level := range s.Levels {
			if level == 0 {
				continue
			}
			var at image.Point
			if s.Cells != nil {
				at = image.Pt(s.Cells[i].Col, s.Cells[i].Row)
			} else {
				at = image.Pt(b.Left+i%b.Cols, b.Top+i/b.Cols)
			}
			if !yield(at, level) {
				return
			}
		}
	}
}

// Shaded returns the cells that the shadings cover, or could without moving: a whole board, unless
// they list their cells.
func (b *Board) Shaded() (cells image.Rectangle) {
	for _, s := range b.Shadings {
		if s.Cells == nil && len(s.Levels) > 0 {
			return b.Cells()
		}
		for at := range b.Tinted(s) {
			cells = cells.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	return cells
}

// Window is part of a board, cut into blocks that each stand for Span cells.
type Window struct {
	Corner, Blocks, Span image.Point
}

// Block returns the index of a cell's block, counting row by row, or false if it is outside.
func (w Window) Block(cell image.Point) (int, bool) {
	offset := cell.Sub(w.Corner)
	x, y := offset.X/w.Span.X, offset.Y/w.Span.Y
	return y*w.Blocks.X + x, offset.X >= 0 && offset.Y >= 0 && x < w.Blocks.X && y < w.Blocks.Y
}

// Levels returns a shading's level for each block of a window: the mean of its cells, or the highest
// of a few listed ones, which a mean would lose.
func (b *Board) Levels(s Shading, w Window) []byte {
	levels, sums := make([]byte, w.Blocks.X*w.Blocks.Y), make([]int, w.Blocks.X*w.Blocks.Y)
	for at, level := range b.Tinted(s) {
		if i, inside := w.Block(at); inside {
			levels[i], sums[i] = max(levels[i], level), sums[i]+int(level)
		}
	}
	if s.Cells == nil {
		cells := w.Span.X * w.Span.Y
		for i, sum := range sums {
			levels[i] = byte((sum + cells - 1) / cells)
		}
	}
	return levels
}

// Tint returns all the shadings of a window laid over one another, with a pixel for each block.
func (b *Board) Tint(w Window) *image.NRGBA {
	tint := image.NewNRGBA(image.Rectangle{Max: w.Blocks})
	for _, s := range b.Shadings {
		paint, _ := RGB(s.Color)
		for i, level := range b.Levels(s, w) {
			if x, y := i%w.Blocks.X, i/w.Blocks.X; level > 0 {
				paint.A = Opacity(level)
				tint.SetNRGBA(x, y, over(paint, tint.NRGBAAt(x, y)))
			}
		}
	}
	return tint
}

func over(top, under color.NRGBA) color.NRGBA {
	above, below := int(top.A)*255, int(under.A)*(255-int(top.A))
	mix := func(a, b uint8) uint8 { return uint8((int(a)*above + int(b)*below) / (above + below)) }
	return color.NRGBA{mix(top.R, under.R), mix(top.G, under.G), mix(top.B, under.B), uint8((above + below) / 255)}
}
