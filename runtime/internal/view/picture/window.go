package picture

import (
	"fmt"
	"image"

	"terrarium/runtime/internal/view/scene"
)

const (
	alwaysWhole = 100  // a bounded board of up to this many cells a side is never cropped
	maxWindow   = 2000 // cells a side
	leastWindow = 7    // cells a side, where cropping could leave fewer
)

// In this package a set of cells is an image.Rectangle, with columns for X and rows for Y.

func extent(b *scene.Board) image.Rectangle {
	return image.Rect(b.Left, b.Top, b.Left+b.Cols, b.Top+b.Rows)
}

func place(c scene.Cell) image.Point { return image.Pt(c.Col, c.Row) }

// window chooses the cells to show: all that matter in any scene of the film.
func window(film []scene.Scene) (image.Rectangle, error) {
	var cells image.Rectangle
	for _, s := range film {
		if s.Board != nil {
			cells = cells.Union(worthShowing(s.Board))
		}
	}
	if cells.Dx() > maxWindow || cells.Dy() > maxWindow {
		return cells, fmt.Errorf("the actors are too far apart: a picture shows at most %d cells each way", maxWindow)
	}
	if cells.Empty() {
		for _, s := range film {
			if s.Board != nil {
				return surroundings(s.Board, square(extent(s.Board).Min, 1)), nil
			}
		}
	}
	return cells, nil
}

// worthShowing is a small board whole, and of a huge or unbounded one the part in use.
func worthShowing(b *scene.Board) image.Rectangle {
	if !b.Unbounded && (b.Terrain != nil || max(b.Rows, b.Cols) <= alwaysWhole) {
		return extent(b)
	}
	used := b.Shaded()
	for _, piece := range b.Pieces {
		used = used.Union(square(place(piece.Cell), 1))
	}
	for _, mark := range b.Marks {
		used = used.Union(square(place(mark.Cell), 1))
	}
	if used.Empty() {
		return used
	}
	return surroundings(b, used)
}

// surroundings adds a little empty ground around some cells, as far as the board and the limit allow.
func surroundings(b *scene.Board, cells image.Rectangle) image.Rectangle {
	border := func(side int) int {
		if side+2 > maxWindow {
			return 0
		}
		return max(1, (leastWindow-side+1)/2)
	}
	by := image.Pt(border(cells.Dx()), border(cells.Dy()))
	cells = image.Rectangle{cells.Min.Sub(by), cells.Max.Add(by)}
	if b.Unbounded {
		return cells
	}
	return cells.Intersect(extent(b))
}
