// Package board draws and compares GridWorlds that are given as plain data.
package board

import (
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

// Of returns a sketch's board. An unbounded one covers the cells in use, and a margin around them.
func Of(sketch grid.Sketch, margin int) *scene.Board {
	board := &scene.Board{Rows: sketch.Rows, Cols: sketch.Cols, Pieces: make([]scene.Piece, len(sketch.Figures))}
	if sketch.Rows < 0 {
		first, last := sketch.Used()
		board.Unbounded, board.Top, board.Left = true, first.Row-margin, first.Col-margin
		board.Rows, board.Cols = last.Row-first.Row+1+2*margin, last.Col-first.Col+1+2*margin
	}
	for i, f := range sketch.Figures {
		board.Pieces[i] = scene.Piece{
			ID: f.ID, Cell: scene.Cell(f.Location), Direction: f.Direction, Faces: f.Faces,
			Appearance: scene.Appearance{Name: f.Name, Look: f.Look, Sign: f.Sign, Color: f.Color.String()},
		}
	}
	return board
}

// Difference is a cell in which two worlds differ, and who holds it in each: the zero value for nobody.
type Difference[Actor any] struct {
	Cell grid.Location
	A, B Actor
}

// Differences compares two worlds, each a list of actors in row order.
func Differences[Actor interface{ Place() grid.Location }](a, b []Actor, alike func(a, b Actor) bool) (found []Difference[Actor]) {
	for len(a)+len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0].Place().Compare(b[0].Place()) < 0:
			found, a = append(found, Difference[Actor]{Cell: a[0].Place(), A: a[0]}), a[1:]
		case len(a) == 0 || a[0].Place() != b[0].Place():
			found, b = append(found, Difference[Actor]{Cell: b[0].Place(), B: b[0]}), b[1:]
		default:
			if !alike(a[0], b[0]) {
				found = append(found, Difference[Actor]{a[0].Place(), a[0], b[0]})
			}
			a, b = a[1:], b[1:]
		}
	}
	return found
}
