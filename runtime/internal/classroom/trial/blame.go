package trial

import (
	"slices"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/stdlib/grid"
)

// Blame is what a student's lines did in a call, or in the last step of a trial.
type Blame struct {
	Ran []result.Line
	// Last is the last line that ran, and Changed the last that changed one of the watched cells.
	Last, Changed result.Line

	cells []grid.Location
	world *grid.World
	held  []occupant // by each of the cells
	ran   map[result.Line]bool
}

type occupant struct {
	actor     *grid.Actor
	direction int
	color     grid.Color
}

// RunWatching is Run for a new runner, and follows the student's code line by line.
func (r *Runner) RunWatching(t Trial, cells []grid.Location) (*Answer, *Blame) {
	b := &Blame{cells: cells}
	r.beforeLastPart = func(world *grid.World) {
		b.world, b.ran = world, map[result.Line]bool{}
		b.held = b.occupants()
	}
	r.Watch(func(i vm.Instruction) {
		proto := i.Function.Proto
		if _, own := r.files[proto.SourceName]; own && b.ran != nil {
			b.reach(result.Line{File: proto.SourceName, Number: proto.DbgSourcePositions[i.Pc]})
		}
	})
	answer, _ := r.Run(t) // the caller knows the error already
	b.noteChanges()
	return answer, b
}

func (b *Blame) reach(line result.Line) {
	if line == b.Last {
		return
	}
	b.noteChanges()
	if b.Last = line; !b.ran[line] {
		b.ran[line], b.Ran = true, append(b.Ran, line)
	}
}

func (b *Blame) noteChanges() {
	if held := b.occupants(); !slices.Equal(held, b.held) {
		b.held, b.Changed = held, b.Last
	}
}

func (b *Blame) occupants() (held []occupant) {
	if b.world == nil {
		return nil
	}
	for _, cell := range b.cells {
		var o occupant
		if actor := b.world.At(cell); actor != nil {
			o = occupant{actor, actor.Direction(), actor.Color()}
		}
		held = append(held, o)
	}
	return held
}
