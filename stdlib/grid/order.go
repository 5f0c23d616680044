package grid

import (
	"runtime"
	"slices"
)

// order keeps a world's actors in row order without ever looking at an empty cell.
type order struct {
	sorted     []*Actor  // as of the last sort
	arrivals   []arrival // placed since
	spare      []*Actor
	halfSorted []arrival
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
	w.sortByPlace(moved)
	moved = slices.Compact(moved) // an actor may have left a cell and come back
	merged, next := emptied(w.spare, w.count), 0
	for i, stayed := range w.sorted {
		if i%batch == 0 && w.count > cachedActors {
			readAhead(w.sorted[i:])
		}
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

const (
	// batch is how many actors are read ahead at once.
	batch = 256
	// cachedActors and cachedCells are about as many as stay in the cache with no help.
	cachedActors, cachedCells = 1 << 14, 1 << 17
)

// readAhead brings a batch of actors into the processor's cache. Reads with no branch between them
// overlap, whereas a loop that decides something about each actor waits for each in turn.
func readAhead(actors []*Actor) {
	sum := int32(0)
	for _, actor := range actors[:min(len(actors), batch)] {
		sum += actor.id
	}
	runtime.KeepAlive(sum)
}

// readCellsAhead is readAhead for the actors, and then for the cells that the bugs among them face.
func (w *World) readCellsAhead(actors []*Actor) {
	readAhead(actors)
	if len(w.cells.dense) < cachedCells {
		return
	}
	var places [batch]int
	faced := places[:0]
	for _, actor := range actors[:min(len(actors), batch)] {
		if actor.class.Kind == Bug {
			ahead := actor.location.Adjacent(actor.Direction())
			faced = append(faced, ahead.Row*w.cols+ahead.Col)
		}
	}
	var cells [batch]*Actor
	for i, place := range faced {
		cells[i] = w.cells.dense[max(0, min(place, len(w.cells.dense)-1))]
	}
	runtime.KeepAlive(&cells)
}

// emptied returns an empty list with room for that many actors, in the old one's memory if that fits.
// It grows faster than append does, since a world of bugs gains flowers at every step.
func emptied(list []*Actor, room int) []*Actor {
	if cap(list) < room {
		return make([]*Actor, 0, 2*room)
	}
	return list[:0]
}

// sortByPlace counts arrivals into columns and then into rows where the grid is crowded enough,
// which is faster than comparing them.
func (w *World) sortByPlace(moved []arrival) {
	if w.rows == unbounded || w.rows+w.cols > 4*len(moved) {
		slices.SortFunc(moved, func(a, b arrival) int { return a.at.Compare(b.at) })
		return
	}
	w.halfSorted = slices.Grow(w.halfSorted[:0], len(moved))[:len(moved)]
	countingSort(w.halfSorted, moved, w.cols, func(at Location) int { return at.Col })
	countingSort(moved, w.halfSorted, w.rows, func(at Location) int { return at.Row })
}

// countingSort is stable. Every key is from 0 up to keys.
func countingSort(to, from []arrival, keys int, key func(Location) int) {
	next := make([]int, keys+1)
	for _, a := range from {
		next[key(a.at)+1]++
	}
	for i := range keys {
		next[i+1] += next[i]
	}
	for _, a := range from {
		to[next[key(a.at)]] = a
		next[key(a.at)]++
	}
}
