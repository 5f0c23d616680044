package dungeon

import (
	"slices"

	"terrarium/stdlib/random"
)

// IsSpot reports whether p is bare floor that anything could stand on without blocking a way.
func (m *Map) IsSpot(p Point) bool {
	if m.At(p) != Floor || m.hasAvatar && p == m.avatar {
		return false
	}
	m.effort += 8
	var open [len(ring)]bool
	for i, offset := range ring {
		tile := m.tileAt(p.plus(offset))
		open[i] = tile.walkable() && !tile.endsFloor()
		if i%2 == 0 && tile.onFloor() && (!open[i] || tile.Opaque) {
			return false // p may be the only way to that lamp, lock or door
		}
	}
	// The open sides must be joined to one another by way of the corners.
	openSides, joins := 0, 0
	for i := 0; i < len(ring); i += 2 {
		if open[i] {
			openSides++
			if open[i+1] && open[(i+2)%len(ring)] {
				joins++
			}
		}
	}
	return openSides > 0 && openSides-joins <= 1 && m.MonsterAt(p) < 0
}

// RandomSpot picks a spot that is, in a straight line, at least away cells from the avatar.
func (m *Map) RandomSpot(rng *random.Source, away int) (Point, bool) {
	suits := func(p Point) bool {
		return (!m.hasAvatar || p.squaredDistance(m.avatar) >= away*away) && m.IsSpot(p)
	}
	// Guessing is quick on most maps. Where spots are rare, look at every cell.
	const guesses = 200
	for range guesses {
		m.effort += 2
		if p := m.point(rng.Below(len(m.cells))); suits(p) {
			return p, true
		}
	}
	spots := slices.DeleteFunc(m.Find(Floor), func(p Point) bool { return !suits(p) })
	m.effort += len(m.cells)
	if len(spots) == 0 {
		return Point{}, false
	}
	return spots[rng.Below(len(spots))], true
}

// FarthestSpot finds the spot with the longest walk to the nearest of some places, among those
// that can be reached from all of them.
func (m *Map) FarthestSpot(places ...Point) (Point, bool) {
	open := m.cellsThat(func(t *Tile) bool { return t.walkable() && !t.endsFloor() })
	var nearest []int32
	for _, place := range places {
		m.spread(place, open, nil)
		if nearest == nil {
			nearest = slices.Clone(m.search.steps)
		}
		for i, steps := range m.search.steps {
			nearest[i] = min(nearest[i], steps)
		}
		m.effort += len(m.cells) / 4
	}
	best, most := Point{}, int32(1)
	for i, steps := range nearest {
		if steps > most && m.IsSpot(m.point(i)) {
			best, most = m.point(i), steps
		}
	}
	return best, most > 1
}

// PlaceAvatar returns the avatar's place. If there is none yet, it first puts the avatar on bare
// floor of the largest region, chosen by the map's seed. It fails on a map with no such floor.
func (m *Map) PlaceAvatar() (Point, bool) {
	if m.hasAvatar {
		return m.avatar, true
	}
	region := largest(m.Regions())
	if region.Size == 0 {
		return Point{}, false
	}
	cells := m.spread(region.First, m.cellsThat(func(t *Tile) bool { return !t.Solid }), nil)
	rng := m.Recipe.Random("avatar")
	first := rng.Below(len(cells))
	for i := range cells {
		if p := m.point(int(cells[(first+i)%len(cells)])); m.At(p) == Floor && m.MonsterAt(p) < 0 {
			m.avatar, m.hasAvatar = p, true
			break
		}
	}
	return m.avatar, m.hasAvatar
}
