package dungeon

import (
	"slices"

	"terrarium/stdlib/random"
)

const maxPast = 10_000 // turns that can be undone and replayed

// change takes a game from one turn to the one before, or after. It holds results and not keys, so
// undo and replay need no script, and stay true when scripts are edited.
type change struct {
	Hero     Hero            `json:"hero"`
	Avatar   Point           `json:"avatar"`
	Random   random.Source   `json:"random,string"`
	Cells    [][2]int        `json:"cells,omitempty"` // a cell's index and its tile
	Monsters map[int]Monster `json:"monsters,omitempty"`
	Seen     []int           `json:"seen,omitempty"` // cells that switch between seen and unseen
}

// snapshot is what a turn can alter.
type snapshot struct {
	hero     Hero
	avatar   Point
	rng      random.Source
	cells    []TileID
	monsters []Monster
}

func (g *Game) snapshot() snapshot {
	m := g.Map
	m.effort += len(m.cells)/8 + 4*len(m.monsters)
	return snapshot{g.Hero, m.avatar, g.rng, slices.Clone(m.cells), slices.Clone(m.monsters)}
}

func (g *Game) changeBackTo(then snapshot) change {
	c := change{Hero: then.hero, Avatar: then.avatar, Random: then.rng, Monsters: map[int]Monster{}}
	for i, tile := range g.Map.cells {
		if tile != then.cells[i] {
			c.Cells = append(c.Cells, [2]int{i, int(then.cells[i])})
		}
	}
	for i, monster := range g.Map.monsters {
		if i >= len(then.monsters) {
			monster.Health = 0 // before it was added, it was as absent as a beaten one
			c.Monsters[i] = monster
		} else if !monster.equal(then.monsters[i]) {
			c.Monsters[i] = then.monsters[i]
		}
	}
	return c
}

// apply makes a change and returns its opposite. It uses up the one that it is given.
func (g *Game) apply(c change) change {
	m := g.Map
	g.Hero, c.Hero = c.Hero, g.Hero
	m.avatar, c.Avatar = c.Avatar, m.avatar
	g.rng, c.Random = c.Random, g.rng
	for i := range c.Cells {
		cell, tile := &m.cells[c.Cells[i][0]], &c.Cells[i][1]
		*cell, *tile = TileID(*tile), int(*cell)
	}
	for i, monster := range c.Monsters {
		m.monsters[i], c.Monsters[i] = monster, m.monsters[i]
	}
	g.flipSeen(c.Seen)
	return c
}

func (g *Game) remember(undo change) {
	if g.past = append(g.past, undo); len(g.past) > maxPast {
		g.past = g.past[1:]
	}
}

// shift applies the last change of one list, and puts its opposite on the other.
func (g *Game) shift(from, to *[]change) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, g.apply((*from)[last]))
	*from, g.last = (*from)[:last], nil
	return true
}

func (g *Game) undo() bool { return g.shift(&g.past, new([]change)) }

// rewind goes back to the first turn that is kept, ready for redo to play the turns again.
func (g *Game) rewind() {
	for g.shift(&g.past, &g.future) {
	}
}

func (g *Game) redo() bool { return g.shift(&g.future, &g.past) }

// Replayed returns how many turns of a replay have been shown, and how many it has.
func (g *Game) Replayed() (shown, total int) { return len(g.past), len(g.past) + len(g.future) }
