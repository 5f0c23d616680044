package grid

import (
	"fmt"
	"slices"

	"terrarium/stdlib/grid"
)

// boardWatcher says in words what has changed on a board.
type boardWatcher struct {
	world      *grid.World
	was, spare []looks
	layers     *layerWatcher
	frozen     bool
	// effect, if set, is tested after each change.
	effect    func() bool
	hadEffect bool
}

type looks struct {
	id, direction int
	at            grid.Location
	color         grid.Color
	name          string
}

func watchBoard(world *grid.World, cell *grid.Location, effect func() bool) *boardWatcher {
	b := &boardWatcher{world: world, layers: watchLayers(world, cell), effect: effect}
	b.was = b.look()
	return b
}

func (b *boardWatcher) look() []looks {
	now := b.spare[:0]
	for _, a := range b.world.Actors() {
		now = append(now, looks{a.ID(), a.Direction(), a.Location(), a.Color(), a.Class().Name})
	}
	return now
}

// changes lists what differs since the last call.
func (b *boardWatcher) changes() []string {
	if b.frozen {
		return nil
	}
	return append(b.changesOfActors(), b.layers.changes()...)
}

// changesOfActors has removals first, since a move may depend on one.
func (b *boardWatcher) changesOfActors() (changes []string) {
	was, now := b.was, b.look()
	if b.was, b.spare = now, was; slices.Equal(was, now) {
		return nil
	}
	b.hadEffect = b.effect != nil && b.effect()
	// Both are in row order, and mostly the same.
	for len(was) > 0 && len(now) > 0 && was[0] == now[0] {
		was, now = was[1:], now[1:]
	}
	for len(was) > 0 && len(now) > 0 && was[len(was)-1] == now[len(now)-1] {
		was, now = was[:len(was)-1], now[:len(now)-1]
	}
	after := map[int]looks{}
	for _, actor := range now {
		after[actor.id] = actor
	}
	var removals []string
	for _, old := range was {
		if actor, stays := after[old.id]; stays {
			changes = append(changes, old.changesTo(actor)...)
		} else {
			removals = append(removals, fmt.Sprintf("%s at %v is removed", old.name, old.at))
		}
		delete(after, old.id)
	}
	for _, actor := range now {
		if _, isNew := after[actor.id]; isNew {
			changes = append(changes, fmt.Sprintf("%s is added at %v", actor.name, actor.at))
		}
	}
	return append(removals, changes...)
}

func (old looks) changesTo(now looks) (changes []string) {
	if now.at != old.at {
		changes = append(changes, fmt.Sprintf("%s moves from %v to %v", now.name, old.at, now.at))
	}
	if now.direction != old.direction {
		changes = append(changes, fmt.Sprintf("%s at %v turns from %d to %d", now.name, now.at, old.direction, now.direction))
	}
	if now.color != old.color {
		changes = append(changes, fmt.Sprintf("%s at %v goes from %v to %v", now.name, now.at, old.color, now.color))
	}
	return changes
}
