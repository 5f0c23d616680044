package rewind

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/worlds/grid/board"
	"terrarium/stdlib/grid"
)

// Difference is the first cell, in row order, in which two moments differ.
type Difference struct {
	Cell     grid.Location
	Was, Now string
}

// occupant is what can be compared across two runs, whose actors and tables are other objects.
type occupant struct {
	place  grid.Location
	looks  string
	fields map[string]string
}

// Compare finds the first cell whose actor differs in class, direction or colour, or else in a
// field that holds a number, text, a boolean or a location.
func Compare(was, now *Moment) (Difference, bool) {
	before, after := was.occupants(), now.occupants()
	if found := board.Differences(before, after, func(a, b occupant) bool { return a.looks == b.looks }); len(found) > 0 {
		return Difference{found[0].Cell, found[0].A.String(), found[0].B.String()}, true
	}
	for i, old := range before {
		for _, name := range slices.Sorted(maps.Keys(old.fields)) {
			if value, ok := after[i].fields[name]; ok && value != old.fields[name] {
				return Difference{old.place, fmt.Sprintf("%s with %s = %s", old, name, old.fields[name]), fmt.Sprintf("one with %s = %s", name, value)}, true
			}
		}
	}
	return Difference{}, false
}

func (o occupant) Place() grid.Location { return o.place }

func (o occupant) String() string { return cmp.Or(o.looks, "nothing") }

func (m *Moment) occupants() (occupants []occupant) {
	copies := make(map[*lua.LTable]tableCopy, len(m.tables))
	for _, copied := range m.tables {
		copies[copied.table] = copied
	}
	actors := m.board.Actors()
	for i, figure := range m.Sketch().Figures {
		o := occupant{place: figure.Location, looks: fmt.Sprintf("%s (facing %d, %v)", figure.Name, figure.Direction, figure.Color)}
		if copied, ok := copies[bindings.Fields(actors[i])]; ok {
			o.fields = map[string]string{}
			for _, e := range copied.entries() {
				if inspect.IsPlain(e.key) && inspect.IsPlain(e.value) {
					o.fields[e.key.String()] = inspect.Brief(e.value)
				}
			}
		}
		occupants = append(occupants, o)
	}
	return occupants
}
