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
	// Floors is -1 if the change leads to the floor above, and 1 to the one below. Cells and
	// Monsters are then those of the upper floor.
	Floors int `json:"floors,omitempty"`
}

// snapshot is what a turn can alter.
type snapshot struct {
	floor    floor
	hero     Hero
	avatar   Point
	rng      random.Source
	cells    []TileID
	monsters []Monster
}

func (g *Game) snapshot() snapshot {
	m := g.Map
	m.effort += len(m.cells)/8 + 4*len(m.monsters)
	return snapshot{g.floor(), g.Hero, m.avatar, g.rng, slices.Clone(m.cells), slices.Clone(m.monsters)}
}

func (g *Game) changeBackTo(then snapshot) change {
	c := change{Hero: then.hero, Avatar: then.avatar, Random: then.rng, Monsters: map[int]Monster{}}
	m := then.floor.m
	if m != g.Map {
		c.Floors = -1
	}
	for i, tile := range m.cells {
		if tile != then.cells[i] {
			c.Cells = append(c.Cells, [2]int{i, int(then.cells[i])})
		}
	}
	for i, monster := range m.monsters {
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
	m, avatar := g.Map, g.Map.avatar
	switch c.Floors {
	case -1:
		g.takeStairs(&g.below, &g.above)
		m = g.Map
	case 1:
		g.takeStairs(&g.above, &g.below)
	}
	c.Floors = -c.Floors
	g.Hero, c.Hero = c.Hero, g.Hero
	g.Map.avatar, c.Avatar = c.Avatar, avatar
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
	stairs := undo.Floors != 0
	if g.past = append(g.past, undo); len(g.past) > maxPast {
		stairs = stairs || g.past[0].Floors != 0
		g.past = g.past[1:]
	}
	if stairs {
		g.forgetOldFloors()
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

func (g *Game) undo() bool {
	undone := g.shift(&g.past, new([]change))
	g.below = nil
	return undone
}

// rewind goes back to the first turn that is kept, ready for redo to play the turns again.
func (g *Game) rewind() {
	for g.shift(&g.past, &g.future) {
	}
}

func (g *Game) redo() bool { return g.shift(&g.future, &g.past) }

// Replayed returns how many turns of a replay have been shown, and how many it has.
func (g *Game) Replayed() (shown, total int) { return len(g.past), len(g.past) + len(g.future) }
