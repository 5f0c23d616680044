package rewind

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/stdlib/grid"
)

// Ground is a world's layers at one moment.
type Ground []*grid.LayerSnapshot

// GroundOf returns a world's ground, and about the bytes that it does not share with an earlier one.
func GroundOf(world *grid.World, earlier Ground) (ground Ground, bytes int) {
	const patchBytes = 9 * grid.PatchCells
	for _, layer := range bindings.Layers(world) {
		now, was := layer.Snapshot(), earlier.named(layer.Name())
		if ground = append(ground, now); now != was {
			bytes += 100 + 8*len(now.Patches()) + patchBytes*now.PatchesSince(was)
		}
	}
	return ground, bytes
}

func (g Ground) named(name string) *grid.LayerSnapshot {
	if at := slices.IndexFunc(g, func(s *grid.LayerSnapshot) bool { return s.Name() == name }); at >= 0 {
		return g[at]
	}
	return nil
}

// CompareGround finds the first cell that differs in the first layer that does.
func CompareGround(was, now Ground) (Difference, bool) {
	for _, layer := range slices.Concat(was, now) {
		if first, count := now.named(layer.Name()).ChangesSince(was.named(layer.Name()), 1); count > 0 {
			cell := first[0]
			return Difference{cell.At, fmt.Sprintf("%s in the layer %q", inspect.Brief(lua.LNumber(cell.Was)), layer.Name()), inspect.Brief(lua.LNumber(cell.Now))}, true
		}
	}
	return Difference{}, false
}
