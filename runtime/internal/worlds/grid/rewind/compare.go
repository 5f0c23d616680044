package rewind

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/worlds/grid/board"
	"terrarium/stdlib/grid"
)

// Outline is what can be compared of a world across two runs, whose actors and tables are other objects.
type Outline []occupant

type occupant struct {
	looks
	place  grid.Location
	fields []field // those that hold a number, text, a boolean or a location
}

type looks struct {
	name      string
	direction int16
	color     grid.Color
	// own is its label and look in words, if it has any.
	own string
}

type field struct{ name, value lua.LValue }

func (o occupant) Place() grid.Location { return o.place }

func (l looks) String() string {
	if l.name == "" {
		return "nothing"
	}
	return fmt.Sprintf("%s (facing %d, %v%s)", l.name, l.direction, l.color, l.own)
}

func ownLooks(actor *grid.Actor) (text string) {
	label, look := bindings.LooksOf(actor)
	if label != "" {
		text += fmt.Sprintf(", labelled %q", label)
	}
	if look != "" {
		text += fmt.Sprintf(", with the look %q", look)
	}
	return text
}

// OutlineOf returns a world's outline, and about its size in bytes.
func OutlineOf(world *grid.World) (outline Outline, bytes int) {
	outline, actors := make(Outline, world.Count()), world.Actors()
	for i, figure := range world.Sketch().Figures {
		o := occupant{looks: looks{figure.Name, int16(figure.Direction), figure.Color, ownLooks(actors[i])}, place: figure.Location}
		bytes += len(o.own)
		if fields := bindings.Fields(actors[i]); fields != nil {
			fields.ForEach(func(name, value lua.LValue) {
				if text, _ := value.(lua.LString); inspect.IsPlain(name) && inspect.IsPlain(value) {
					o.fields, bytes = append(o.fields, field{name, value}), bytes+96+len(text)
				}
			})
		}
		outline[i] = o
	}
	return outline, bytes + 80*(1+len(outline))
}

// Difference is the first cell, in row order, in which two outlines differ.
type Difference struct {
	Cell     grid.Location
	Was, Now string
}

// Compare finds the first cell whose actor differs in class, direction or colour, or else in a
// field that both runs have.
func Compare(was, now Outline) (Difference, bool) {
	if found := board.Differences(was, now, func(a, b occupant) bool { return a.looks == b.looks }); len(found) > 0 {
		return Difference{found[0].Cell, found[0].A.String(), found[0].B.String()}, true
	}
	for i, old := range was {
		slices.SortFunc(old.fields, func(a, b field) int { return cmp.Compare(a.name.String(), b.name.String()) })
		for _, f := range old.fields {
			at := slices.IndexFunc(now[i].fields, func(other field) bool { return other.name == f.name })
			if at >= 0 && !vm.Same(f.value, now[i].fields[at].value) {
				return Difference{old.place, fmt.Sprintf("%s with %s = %s", old, f.name, inspect.Brief(f.value)),
					fmt.Sprintf("one with %s = %s", f.name, inspect.Brief(now[i].fields[at].value))}, true
			}
		}
	}
	return Difference{}, false
}
