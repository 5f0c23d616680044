package rewind

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/stdlib/grid"
)

// Difference is the first cell, in row order, in which two moments differ.
type Difference struct {
	Cell     grid.Location
	Was, Now string
}

// occupant is what can be compared across two runs, whose actors and tables are other objects.
type occupant struct {
	looks  string
	fields map[string]string
}

// Compare finds the first cell whose actor differs in class, direction or colour, or else in a
// field that holds a number, text, a boolean or a location.
func Compare(was, now *Moment) (Difference, bool) {
	before, after := was.occupants(), now.occupants()
	cells := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.SortFunc(cells, grid.Location.Compare)
	for _, cell := range cells {
		if before[cell].looks != after[cell].looks {
			return Difference{cell, before[cell].String(), after[cell].String()}, true
		}
	}
	for _, cell := range cells {
		old, fresh := before[cell], after[cell]
		for _, name := range slices.Sorted(maps.Keys(old.fields)) {
			if value, ok := fresh.fields[name]; ok && value != old.fields[name] {
				return Difference{cell, fmt.Sprintf("%s with %s = %s", old, name, old.fields[name]), fmt.Sprintf("one with %s = %s", name, value)}, true
			}
		}
	}
	return Difference{}, false
}

func (o occupant) String() string {
	if o.looks == "" {
		return "nothing"
	}
	return o.looks
}

func (m *Moment) occupants() map[grid.Location]occupant {
	copies := make(map[*lua.LTable]tableCopy, len(m.tables))
	for _, copied := range m.tables {
		copies[copied.table] = copied
	}
	occupants, actors := map[grid.Location]occupant{}, m.board.Actors()
	for i, figure := range m.Sketch().Figures {
		o := occupant{looks: fmt.Sprintf("%s (facing %d, %v)", figure.Name, figure.Direction, figure.Color)}
		if copied, ok := copies[bindings.Fields(actors[i])]; ok {
			o.fields = map[string]string{}
			for _, e := range copied.entries() {
				if inspect.IsPlain(e.key) && inspect.IsPlain(e.value) {
					o.fields[e.key.String()] = inspect.Brief(e.value)
				}
			}
		}
		occupants[figure.Location] = o
	}
	return occupants
}
