package checks

import (
	"fmt"
	"slices"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/worlds/grid/board"
	"terrarium/stdlib/grid"
)

// focus is what a comparison of worlds looks at, besides classes, places and directions.
type focus struct {
	colors bool
	// ignoresTrail leaves out the flowers that were dropped during the run.
	ignoresTrail bool
	// layers names those to compare; nil for all that the solution has.
	layers []string
}

// differenceAt compares one frame of two films, and returns nil if they agree.
func differenceAt(t trial.Trial, want, got *trial.Answer, at int, when string, f focus) *result.Outcome {
	what := difference(want.Film[at], got.Film[at], t.Fields, f)
	if what == "" {
		return nil
	}
	failure := wrong("%s %s", when, what)
	frames := []frame{{"expected", want.Film[at]}, {"yours", got.Film[at]}}
	if at > 0 {
		failure.Mistake = mistakeKind(want.Film[at-1], want.Film[at], got.Film[at], f)
		frames = slices.Insert(frames, 0, frame{"before", want.Film[at-1]})
	}
	illustrate(failure, t, frames...)
	mark(failure, want.Film[at], got.Film[at], f)
	return failure
}

// mistakeKind describes a mistake without its place. A smaller world must show the same kind,
// or shrinking would drift to another mistake than the one that the check's hint is about.
func mistakeKind(before, want, got trial.World, f focus) string {
	for _, actor := range before.Actors {
		if !actor.Scripted() || actor.Number == 0 {
			continue
		}
		if right, done := movement(actor, want), movement(actor, got); right != done {
			return fmt.Sprintf("the solution's %s %s, and this one %s", actor.Class, right, done)
		}
	}
	cells := differingCells(want, got, f)
	if numbers := differingNumbers(want, got, f); len(cells) == 0 && len(numbers) > 0 {
		amount := map[bool]string{true: "much", false: "little"}[numbers[0].B.Value > numbers[0].A.Value]
		return fmt.Sprintf("a cell of the layer %q holds too %s", numbers[0].layer, amount)
	} else if len(cells) == 0 {
		return "the world's fields or its ending are wrong"
	}
	first := cells[0]
	return fmt.Sprintf("a cell holds the wrong thing: %q for %q", first.B.Class, first.A.Class)
}

// movement says how an actor has moved and turned by the time of a later world.
func movement(actor trial.Actor, later trial.World) string {
	now, present := later.Numbered(actor.Number)
	if !present {
		return "leaves"
	}
	return fmt.Sprintf("moves by (%d, %d) and turns by %d", now.Row-actor.Row, now.Col-actor.Col, (now.Direction-actor.Direction+360)%360)
}

func alike(a, b trial.Actor, f focus) bool {
	return a.Class == b.Class && a.Direction == b.Direction && (a.Color == b.Color || !f.colors) && slices.EqualFunc(a.Fields, b.Fields, func(a, b trial.Value) bool { return agree(a, b, false) })
}

func differingCells(a, b trial.World, f focus) []board.Difference[trial.Actor] {
	cells := board.Differences(a.Actors, b.Actors, func(a, b trial.Actor) bool { return alike(a, b, f) })
	isTrailOrEmpty := func(a trial.Actor) bool { return a.Class == "" || a.Class == "Flower" && a.Number == 0 }
	return slices.DeleteFunc(cells, func(cell board.Difference[trial.Actor]) bool {
		return f.ignoresTrail && isTrailOrEmpty(cell.A) && isTrailOrEmpty(cell.B)
	})
}

// difference describes the clearest way in which a world is wrong, or returns "".
func difference(want, got trial.World, fields []string, f focus) string {
	if want.Rows != got.Rows || want.Cols != got.Cols {
		return fmt.Sprintf("the world should be %s, but it is %s.", sizeName(want), sizeName(got))
	}
	cells := differingCells(want, got, f)
	if len(cells) == 0 {
		return modelDifference(want, got, fields, f)
	}
	for _, wanted := range want.Actors {
		if !wanted.Scripted() || wanted.Number == 0 {
			continue
		}
		switch found, present := got.Numbered(wanted.Number); {
		case !present:
			return fmt.Sprintf("the %s should be at %v, but it is gone.", wanted.Class, wanted.Place())
		case found.Place() != wanted.Place():
			return fmt.Sprintf("the %s should be at %v, but it is at %v.", wanted.Class, wanted.Place(), found.Place())
		case !alike(wanted, found, f):
			return actorDifference(wanted, found, fields, f)
		}
	}
	wanted, found := cells[0].A, cells[0].B
	switch {
	case wanted.Class == "":
		return fmt.Sprintf("%v should be empty, but it holds a %s.", cells[0].Cell, found.Class)
	case found.Class == "":
		return fmt.Sprintf("%v should hold a %s, but it is empty.", cells[0].Cell, wanted.Class)
	}
	return actorDifference(wanted, found, fields, f)
}

// actorDifference tells how two actors in the same cell differ.
func actorDifference(wanted, found trial.Actor, fields []string, f focus) string {
	who := fmt.Sprintf("the %s at %v", wanted.Class, wanted.Place())
	switch {
	case wanted.Class != found.Class:
		return fmt.Sprintf("%v should hold a %s, but it holds a %s.", wanted.Place(), wanted.Class, found.Class)
	case wanted.Direction != found.Direction:
		return fmt.Sprintf("%s should face %s, but it faces %s.", who, directionName(wanted.Direction), directionName(found.Direction))
	case f.colors && wanted.Color != found.Color:
		return fmt.Sprintf("%s should be %s, but it is %s.", who, colorName(wanted.Color), colorName(found.Color))
	}
	for i := range min(len(wanted.Fields), len(found.Fields)) {
		if !agree(wanted.Fields[i], found.Fields[i], false) {
			return fmt.Sprintf("the field %s of %s should be %s, but it is %s.", fields[i], who, show(wanted.Fields[i]), show(found.Fields[i]))
		}
	}
	return who + " is not the one that should be there."
}

func sizeName(world trial.World) string {
	if world.Rows < 0 {
		return "unbounded"
	}
	return fmt.Sprintf("%d by %d", world.Rows, world.Cols)
}

func directionName(degrees int) string {
	if degrees%45 != 0 {
		return fmt.Sprintf("%d degrees", degrees)
	}
	names := [...]string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
	return fmt.Sprintf("%s (%d)", names[degrees/45], degrees)
}

func colorName(color string) string {
	for _, name := range grid.ColorNames() {
		if named, _ := grid.ParseColor(name); named.String() == color {
			return name
		}
	}
	return color
}
