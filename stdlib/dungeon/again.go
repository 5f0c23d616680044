package dungeon

import "slices"

// attempt is a turn that was played, whether or not it came to its end.
type attempt struct {
	before snapshot
	step   Point
}

// CanPlayAgain reports whether the game stands just after a turn that was played or that failed,
// and not at its start or after an undo.
func (g *Game) CanPlayAgain() bool { return g.last != nil }

// PlayAgain plays the last turn once more, for a debugger to watch, and then puts the game back.
func (g *Game) PlayAgain(scripts Scripts) {
	game, present := *g, g.snapshot()
	defer func() {
		g.putBack(present)
		*g = game
	}()
	g.seen, g.past, g.news = slices.Clone(g.seen), nil, nil
	g.putBack(g.last.before)
	g.play(scripts, g.last.step)
}

func (g *Game) putBack(then snapshot) {
	g.Hero, g.Map.avatar, g.rng, g.Map.monsters = then.hero, then.avatar, then.rng, slices.Clone(then.monsters)
	copy(g.Map.cells, then.cells)
}
