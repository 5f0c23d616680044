package grid

import (
	"errors"
	"fmt"

	"terrarium/stdlib/random"
)

// Settings is the shape of a world, and the order of its steps.
type Settings struct {
	Rows, Cols int // both -1 when unbounded
	// Wraps joins each edge to the opposite one.
	Wraps bool
	// Shuffled has the actors take their turns in a new random order in each step.
	Shuffled bool
}

// form is Settings as a world holds them.
type form struct {
	rows, cols      int
	wraps, shuffled bool
}

// Settings returns the world's settings.
func (w *World) Settings() Settings { return Settings{w.rows, w.cols, w.wraps, w.shuffled} }

// StartOver empties the world and gives it new settings. Its count of steps goes on.
func (w *World) StartOver(s Settings) error {
	switch isUnbounded := s.Rows == unbounded && s.Cols == unbounded; {
	case isUnbounded && s.Wraps:
		return errors.New("an unbounded world has no edges to wrap round. Give it rows and cols, or leave out wrap")
	case !isUnbounded:
		if err := CheckSize(s.Rows, s.Cols); err != nil {
			return err
		}
	}
	w.empty(form{s.Rows, s.Cols, s.Wraps, s.Shuffled})
	return nil
}

// CheckSize returns an error for a size that no bounded world can have.
func CheckSize(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > MostRows {
		return fmt.Errorf("rows and cols must each be from 1 to %d, not %d and %d", MostRows, rows, cols)
	}
	return nil
}

func (w *World) empty(as form) {
	for _, a := range w.Actors() {
		w.lift(a)
	}
	if as.rows != w.rows || as.cols != w.cols {
		w.sort() // it forgets the places of the old grid
		w.cells = newCells(as.rows, as.cols)
	}
	w.form = as
}

// Seed starts the world's random numbers again.
func (w *World) Seed(seed uint64) { w.draws, w.placement = random.New(seed), random.New(^seed) }

// Wrap takes a place round the edges of a world that wraps. In any other it stays as it is.
func (w *World) Wrap(at Location) Location { return w.form.wrap(at) }

func (f *form) wrap(at Location) Location {
	if !f.wraps || f.holds(at) {
		return at
	}
	return Location{around(at.Row, f.rows), around(at.Col, f.cols)}
}

// holds reports whether a place is a cell as it stands.
func (f *form) holds(at Location) bool {
	return f.rows == unbounded || uint(at.Row) < uint(f.rows) && uint(at.Col) < uint(f.cols)
}

// around brings a number into 0 to size-1.
func around(n, size int) int {
	if n %= size; n < 0 {
		return n + size
	}
	return n
}
