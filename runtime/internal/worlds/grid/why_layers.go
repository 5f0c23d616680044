package grid

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

// layerWatcher says in words what has changed in a world's layers.
type layerWatcher struct {
	world *grid.World
	// cell, if set, is named among the changes however many there are.
	cell *grid.Location
	was  map[string]*grid.LayerSnapshot
}

func watchLayers(world *grid.World, cell *grid.Location) *layerWatcher {
	w := &layerWatcher{world, cell, map[string]*grid.LayerSnapshot{}}
	for _, layer := range bindings.Layers(world) {
		w.was[layer.Name()] = layer.Snapshot()
	}
	return w
}

// changes lists what differs since the last call.
func (w *layerWatcher) changes() (changes []string) {
	const few = 3
	for _, layer := range bindings.Layers(w.world) {
		was, now := w.was[layer.Name()], layer.Snapshot()
		if was == now {
			continue
		}
		w.was[layer.Name()] = now
		name := words.Printable(layer.Name())
		named, count := now.ChangesSince(was, few)
		if w.cell != nil && count > few {
			if asked := (grid.CellChange{At: *w.cell, Was: was.At(*w.cell), Now: layer.At(*w.cell)}); asked.Was != asked.Now {
				named = append(named[:0], asked)
			}
		}
		for _, cell := range named {
			changes = append(changes, fmt.Sprintf("%s at %v goes from %s to %s", name, cell.At, cellText(cell.Was), cellText(cell.Now)))
		}
		if count > len(named) {
			changes = append(changes, fmt.Sprintf("%s changes in %s", name, words.Count(count-len(named), "more cell")))
		}
	}
	return changes
}

func cellText(value float64) string { return luaarg.Describe(lua.LNumber(value)) }

// numbersAt returns what each layer that is not 0 there holds in a cell.
func numbersAt(world *grid.World, at grid.Location) (numbers []layerNumber) {
	for _, layer := range bindings.Layers(world) {
		if value := layer.At(at); value != 0 {
			numbers = append(numbers, layerNumber{layer.Name(), value})
		}
	}
	return numbers
}

type layerNumber struct {
	layer string
	value float64
}

// changeOfNumbers returns a test of whether a cell's numbers differ from those at the last test.
func changeOfNumbers(world *grid.World, at grid.Location) func() bool {
	was := numbersAt(world, at)
	return func() bool {
		before := was
		was = numbersAt(world, at)
		return !slices.Equal(before, was)
	}
}
