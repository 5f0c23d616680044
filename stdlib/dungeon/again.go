package dungeon

import "slices"

// attempt is a turn that was played, whether or not it came to its end.
type attempt struct {
	before snapshot
	step   Point
	visit  *Visit // nil unless a tile's script ran
}

// CanPlayAgain reports whether the game stands just after a turn that was played or that failed,
// and not at its start or after an undo.
func (g *Game) CanPlayAgain() bool { return g.last != nil }

// LastVisit returns the visit that was part of the turn that PlayAgain would play, or nil.
func (g *Game) LastVisit() *Visit { return g.last.visit }

// PlayAgain plays the last turn once more, for a debugger to watch, and then puts the game back.
func (g *Game) PlayAgain(scripts Scripts) {
	game, before := *g, g.last.before
	g.standOn(before.floor) // the one above, if the turn went down
	present := g.snapshot()
	defer func() {
		g.putBack(present)
		*g = game
	}()
	g.seen, g.past, g.news, g.above = slices.Clone(g.seen), nil, nil, nil
	g.putBack(before)
	g.play(scripts, g.last.step)
}

func (g *Game) putBack(then snapshot) {
	m := then.floor.m
	g.Hero, m.avatar, g.rng, m.monsters = then.hero, then.avatar, then.rng, slices.Clone(then.monsters)
	copy(m.cells, then.cells)
}
