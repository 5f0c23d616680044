package grid

import (
	"fmt"
	"math"
	"slices"

	"terrarium/stdlib/random"
)

// MostRows is the largest number of rows, and of columns, in a bounded world.
const MostRows = 1_000_000_000

// unbounded is both sizes of a grid with no edge.
const unbounded = -1

// World is a grid and the actors in it.
type World struct {
	// Script is for the scripting layer's own use.
	Script any
	// OnTurn, if set, is called before each actor's turn in a step, and with nil when the turns stop.
	OnTurn func(*Actor)
	// OnOwnTurn, if set, is called before each turn of the world's own.
	OnOwnTurn func(Stage)

	cells cells
	count int
	order
	// turns holds the actors of an unfinished step, of which those before nextTurn have acted.
	turns    []*Actor
	nextTurn int
	stepping bool
	progress
}

// progress is the part of a world's state that is plain numbers.
type progress struct {
	form
	steps            int
	lastID           int32
	draws, placement random.Source
}

// NewWorld makes an empty bounded world.
func NewWorld(rows, cols int, seed uint64) (*World, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	return newWorld(rows, cols, seed), nil
}

// NewUnboundedWorld makes an empty world with no edge.
func NewUnboundedWorld(seed uint64) *World { return newWorld(unbounded, unbounded, seed) }

func newWorld(rows, cols int, seed uint64) *World {
	w := &World{cells: newCells(rows, cols), progress: progress{form: form{rows: rows, cols: cols}}}
	w.Seed(seed)
	return w
}

// Size returns the rows and columns, both -1 in an unbounded world.
func (w *World) Size() (rows, cols int) { return w.rows, w.cols }

// Count returns the number of actors.
func (w *World) Count() int { return w.count }

// HasHadActors reports whether any actor has ever entered the world.
func (w *World) HasHadActors() bool { return w.lastID > 0 }

// Steps returns the number of finished steps.
func (w *World) Steps() int { return w.steps }

// Interrupted reports whether an error cut the last step short.
func (w *World) Interrupted() bool { return w.nextTurn < len(w.turns) }

// NextToAct returns the actor with whom an unfinished step will go on; nil if there is no such
// step, or the next turn is the world's own.
func (w *World) NextToAct() *Actor {
	if w.Stage() != Acting {
		return nil
	}
	return w.turns[w.nextTurn]
}

// TurnsTaken returns how many turns have been taken in a step that is unfinished.
func (w *World) TurnsTaken() int { return w.nextTurn }

// Random draws a number in [0, 1) from the actors' generator.
func (w *World) Random() float64 { return w.draws.Float() }

// IsValid reports whether a cell is part of the grid. In a world that wraps, every place is.
func (w *World) IsValid(at Location) bool { return w.holds(at) || w.wraps }

// Check returns an error for a cell that is not part of the grid.
func (w *World) Check(at Location) error {
	if w.IsValid(at) {
		return nil
	}
	return fmt.Errorf("%v is off the grid, which has rows 0 to %d and columns 0 to %d. Ask world:is_valid(place) first", at, w.rows-1, w.cols-1)
}

// At returns the actor in a cell; nil if the cell is empty or off the grid.
func (w *World) At(at Location) *Actor {
	switch {
	case w.holds(at):
		return w.cells.get(at)
	case w.wraps:
		return w.cells.get(w.Wrap(at))
	}
	return nil
}

// ValidAdjacent lists the cells around one, clockwise from north.
func (w *World) ValidAdjacent(at Location) []Location {
	around := make([]Location, 0, len(compass))
	for _, offset := range compass {
		next := w.Wrap(at.plus(offset))
		if w.holds(next) && !(w.isNarrowRing() && (next == w.Wrap(at) || slices.Contains(around, next))) {
			around = append(around, next)
		}
	}
	return around
}

// isNarrowRing reports whether the world wraps so tightly that two ways lead to the same neighbour.
func (w *World) isNarrowRing() bool { return w.wraps && min(w.rows, w.cols) < 3 }

// EmptyAdjacent lists the empty cells around one, clockwise from north.
func (w *World) EmptyAdjacent(at Location) []Location {
	return slices.DeleteFunc(w.ValidAdjacent(at), func(next Location) bool { return w.cells.get(next) != nil })
}

// Neighbors lists the actors around a cell, clockwise from north.
func (w *World) Neighbors(at Location) []*Actor {
	var around []*Actor
	if w.isNarrowRing() {
		for _, next := range w.ValidAdjacent(at) {
			if actor := w.At(next); actor != nil {
				around = append(around, actor)
			}
		}
		return around
	}
	for _, offset := range compass {
		if actor := w.At(at.plus(offset)); actor != nil {
			around = append(around, actor)
		}
	}
	return around
}

// put stands an actor that is in no world on an empty, valid cell.
func (w *World) put(actor *Actor, at Location) {
	if actor.id == 0 || actor.id > w.lastID { // it is new here, or from a future that was rewound
		w.lastID++
		actor.id = w.lastID
	}
	actor.world, actor.location, actor.inOrder = w, at, false
	w.cells.set(at, actor)
	w.count++
	w.arrivals = append(w.arrivals, arrival{at, actor})
	// A script may move actors for ever and never ask for their order.
	if len(w.arrivals) > 4*w.count+1024 {
		w.sort()
	}
}

func (w *World) lift(actor *Actor) {
	w.cells.set(actor.location, nil)
	w.count--
	actor.world = nil
}

// RandomEmptyCell picks a cell for an actor that is added without one. It also returns how many
// cells it looked at, and false if the grid is full.
func (w *World) RandomEmptyCell() (at Location, looked int, ok bool) {
	if w.rows != unbounded && w.count == w.rows*w.cols {
		return at, 0, false
	}
	for looked = 1; ; looked++ {
		if w.rows != unbounded {
			at = Location{w.placement.Below(w.rows), w.placement.Below(w.cols)}
		} else {
			// The original's spread of 10 would never find a cell once the middle is full.
			spread := float64(10 * (1 + looked/1000))
			at = Location{int(spread * w.normal()), int(spread * w.normal())}
		}
		if w.cells.get(at) == nil {
			return at, looked, true
		}
	}
}

func (w *World) normal() float64 {
	return math.Sqrt(-2*math.Log(1-w.placement.Float())) * math.Cos(2*math.Pi*w.placement.Float())
}
