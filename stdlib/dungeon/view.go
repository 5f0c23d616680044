package dungeon

import "slices"

const (
	torchRadius = 7  // how far the avatar sees in the dark
	sightRadius = 24 // how far it sees what a lamp lights
)

// Seen reports whether the avatar has ever had a cell in view.
func (g *Game) Seen(p Point) bool {
	i := g.Map.index(p)
	return g.seen[i/8]>>(i%8)&1 == 1
}

// View returns the cells that the avatar sees now, each with the light on it: those in line of
// sight that its torch or a lamp lights.
func (g *Game) View() map[Point]uint8 {
	m := g.Map
	const side = 2*sightRadius + 1
	near := Rect{m.avatar.X - sightRadius, m.avatar.Y - sightRadius, side, side}
	var light [side][side]uint8
	lit := func(p Point, brightness uint8) {
		if near.Has(p) {
			cell := &light[p.Y-near.Y][p.X-near.X]
			*cell = max(*cell, brightness)
		}
	}
	m.shineOn(near, lit)
	m.shine(m.avatar, torchRadius, lit)
	view := map[Point]uint8{}
	m.look(m.avatar, sightRadius, func(p Point) {
		if brightness := light[p.Y-near.Y][p.X-near.X]; brightness > 0 {
			view[p] = brightness
		}
	})
	m.effort += 10 * len(view)
	return view
}

// lookAround marks the cells in view as seen, and returns the indexes of those that are new.
func (g *Game) lookAround() []int {
	var fresh []int
	for p := range g.View() {
		if !g.Seen(p) {
			fresh = append(fresh, g.Map.index(p))
		}
	}
	slices.Sort(fresh)
	g.flipSeen(fresh)
	return fresh
}

func (g *Game) flipSeen(cells []int) {
	for _, i := range cells {
		g.seen[i/8] ^= 1 << (i % 8)
	}
}

func (g *Game) monstersInView() int {
	view, count := g.View(), 0
	for _, monster := range g.Map.monsters {
		if monster.Alive() && view[monster.Place] > 0 {
			count++
		}
	}
	return count
}

// route finds a walk over known ground that does no harm and does not end the game on the way.
func (g *Game) route(to Point) ([]Point, bool) {
	m := g.Map
	known := func(p Point) bool { return g.SeeAll || g.Seen(p) }
	if !m.Has(to) || !known(to) || !m.tileAt(to).onFloor() {
		return nil, false
	}
	// A script may do anything, so go round it if there is a way. One that looks like floor is not given away.
	for _, overScripts := range []bool{false, true} {
		safe := m.cellsThat(func(t *Tile) bool {
			return t.walkable() && !t.endsFloor() && t.Health >= 0 && (overScripts || !t.Scripted || t.Sign == ".")
		})
		if path, ok := m.pathOver(m.avatar, to, len(m.cells), func(i int) bool { return safe(i) && known(m.point(i)) }); ok {
			return path, true
		}
	}
	return nil, false
}
