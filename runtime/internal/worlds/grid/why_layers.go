package grid

import (
	"fmt"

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

// updateFocus keeps a recording to one cell of each update, whose function runs for thousands.
type updateFocus struct {
	world *grid.World
	cell  grid.Location
	// leftOut is set once a line has been, and latest is its cell until another line is recorded.
	leftOut bool
	latest  *grid.Location
}

// isAside reports whether the line that is running is an update's, for some other cell.
func (f *updateFocus) isAside() bool {
	for _, layer := range bindings.Layers(f.world) {
		if at, ok := layer.Updating(); ok && at != f.cell {
			if f.leftOut = true; f.latest == nil || *f.latest != at {
				f.latest = new(at)
			}
			return true
		}
	}
	f.latest = nil
	return false
}

// patchesOf counts the patches of all a world's layers.
func patchesOf(world *grid.World) (count int) {
	for _, layer := range bindings.Layers(world) {
		count += layer.Patches()
	}
	return count
}
