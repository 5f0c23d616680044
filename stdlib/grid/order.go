package grid

import "slices"

// order keeps a world's actors in row order without ever looking at an empty cell.
type order struct {
	sorted   []*Actor  // as of the last sort
	arrivals []arrival // placed since
	spare    []*Actor
}

type arrival struct {
	at    Location
	actor *Actor
}

// Actors lists the actors row by row. The list is the world's own: it is good until the world
// changes, and must not be changed.
func (w *World) Actors() []*Actor {
	if len(w.arrivals) > 0 || len(w.sorted) != w.count {
		w.sort()
	}
	return w.sorted
}

// sort merges the actors that moved into the order of those that did not. Most actors of a busy
// world are flowers and rocks, so this is far cheaper than sorting them all.
func (w *World) sort() {
	moved := slices.DeleteFunc(w.arrivals, func(a arrival) bool { return a.actor.world != w || a.actor.location != a.at })
	slices.SortFunc(moved, func(a, b arrival) int { return a.at.Compare(b.at) })
	moved = slices.Compact(moved) // an actor may have left a cell and come back
	merged, next := slices.Grow(w.spare[:0], w.count), 0
	for _, stayed := range w.sorted {
		if stayed.world != w || !stayed.inOrder {
			continue
		}
		for ; next < len(moved) && moved[next].at.Compare(stayed.location) < 0; next++ {
			merged = append(merged, moved[next].actor)
		}
		merged = append(merged, stayed)
	}
	for i, a := range moved {
		if a.actor.inOrder = true; i >= next {
			merged = append(merged, a.actor)
		}
	}
	w.sorted, w.spare, w.arrivals = merged, w.sorted, w.arrivals[:0]
}
