package dungeon

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"terrarium/stdlib/random"
)

const (
	// FullHealth is what the avatar starts with, and can heal to.
	FullHealth  = 10
	turnsToHeal = 20
)

// Scripts is what a game needs from users' scripts. Its methods may panic, as a Lua error does;
// the game is then as it was before the key that led to the call.
type Scripts interface {
	// Generate runs a recipe's generator and rules.
	Generate(Recipe) *Map
	// Act lets a monster take its turn. All its chance must come from rng.
	Act(turn *Turn, rng *random.Source)
}

// Hero is how the player is doing.
type Hero struct {
	Health int  `json:"health"`
	Attack int  `json:"attack"`
	Turns  int  `json:"turns"`
	Won    bool `json:"won,omitempty"`
	// Carried counts things by their tiles' names. The map is replaced, never changed.
	Carried map[string]int `json:"carried,omitempty"`
}

func (h *Hero) carry(name string, more int) {
	carried := map[string]int{}
	maps.Copy(carried, h.Carried)
	if carried[name] += more; carried[name] == 0 {
		delete(carried, name)
	}
	h.Carried = carried
}

// Items lists what the hero carries, in words.
func (h Hero) Items() string {
	var things []string
	for _, name := range slices.Sorted(maps.Keys(h.Carried)) {
		if count := h.Carried[name]; count > 1 {
			name = fmt.Sprintf("%s x%d", name, count)
		}
		things = append(things, name)
	}
	return cmp.Or(strings.Join(things, ", "), "nothing")
}

// Mood says whether news is welcome.
type Mood int

// The moods of news.
const (
	Neutral Mood = iota
	Good
	Bad
)

// News is a sentence for the player.
type News struct {
	Text string
	Mood Mood
}

// Game is a dungeon being played. A Session changes it; others only read it.
type Game struct {
	Map       *Map // the floor that the avatar is on
	Hero      Hero
	Name      string // the avatar's
	SeeAll    bool   // line of sight is switched off
	ShowPaths bool

	rng          random.Source
	seen         []byte // a bit for each cell
	past, future []change
	above, below []floor // that past and future lead to, the nearest last
	redrawnAt    int     // the turn at which Redraw began the game
	news         []News
	missing      string   // the news, if any, of a tile whose script is gone
	last         *attempt // nil unless that turn is the latest thing to have happened
	abandoned    bool     // in a save: the player did not ask for it
}

// newGame starts a game on a map.
func newGame(m *Map, name string) (*Game, error) {
	first, err := newFloor(m)
	if err != nil {
		return nil, err
	}
	g := &Game{Hero: Hero{Health: FullHealth, Attack: 1}, Name: name, rng: m.Recipe.Random("game")}
	g.standOn(first)
	g.lookAround()
	return g, nil
}

// Over reports whether the game is won or lost.
func (g *Game) Over() bool { return g.Hero.Won || g.Hero.Health <= 0 }

// Summary says how the hero is doing, in one line.
func (g *Game) Summary() string {
	state := "is"
	if g.Hero.Won {
		state = "has won"
	} else if g.Over() {
		state = "has fallen"
	}
	return fmt.Sprintf("%s %s at depth %d, with health %d/%d, carrying %s", g.Name, state, g.Depth(), g.Hero.Health, FullHealth, g.Hero.Items())
}

// Goal says what to do next, in a sentence.
func (g *Game) Goal() string {
	goal := "exit"
	if exit, ok := g.Map.firstExit(); ok {
		tile := g.Map.tileAt(exit)
		if !tile.Wins {
			goal = tile.Name
		}
		if tile.Needs != "" && g.Hero.Carried[tile.Needs] == 0 {
			return fmt.Sprintf("Find the %s, then the %s.", tile.Needs, goal)
		}
	}
	return fmt.Sprintf("Find the %s.", goal)
}

func (g *Game) tell(mood Mood, format string, args ...any) {
	g.news = append(g.news, News{fmt.Sprintf(format, args...), mood})
}

// play takes one turn: a step, or a rest if step is zero. Bumping into a wall takes no turn.
func (g *Game) play(scripts Scripts, step Point) {
	if g.Over() {
		return
	}
	before, complete := g.snapshot(), false
	defer func() {
		if !complete {
			g.apply(g.changeBackTo(before))
			g.news, g.below = nil, nil
		}
	}()
	to, rests := g.Map.avatar.plus(step), step == Point{}
	visit := Visit{Game: g, Tile: g.Map.tileAt(to).Name, Place: to, from: g.Map}
	scripted := !rests && g.Map.MonsterAt(to) < 0 && g.hasScript(scripts, to)
	if rests || g.walkInto(to, scripted) {
		g.Hero.Turns++
		g.last = &attempt{before: before, step: step}
		if scripted {
			g.last.visit = &visit
			g.enter(scripts.(TileScripts), &visit)
		}
		if !g.Over() && g.Map == visit.from {
			g.monstersAnswer(scripts)
		}
		if !g.Over() && g.Hero.Turns%turnsToHeal == 0 {
			g.heal(1)
		}
		undo := g.changeBackTo(before)
		if undo.Floors == 0 {
			undo.Seen = g.lookAround()
		}
		g.remember(undo)
	}
	complete = true
}

func (g *Game) heal(amount int) { g.Hero.Health = max(0, min(g.Hero.Health+amount, FullHealth)) }

// walkInto reports whether anything came of it.
func (g *Game) walkInto(p Point, scripted bool) bool {
	m := g.Map
	if i := m.MonsterAt(p); i >= 0 {
		g.hit(&m.monsters[i])
		return true
	}
	tile := m.tileAt(p)
	_, changes := m.afterTouch(tile)
	switch {
	case tile.Needs != "" && g.Hero.Carried[tile.Needs] == 0:
		g.tell(Neutral, "The %s needs %s.", tile.Name, withArticle(tile.Needs))
		return false
	case scripted:
		g.touch(p, tile)
	case tile.Solid && !changes && !tile.Wins && tile.Health == 0 && tile.Attack == 0:
		if tile.Message != "" {
			g.tell(Neutral, "%s", tile.Message)
		}
		return false
	case changes && tile.Health > 0 && g.Hero.Health == FullHealth && tile.walkable() && !tile.Pickup && !tile.Wins && tile.Attack == 0:
		g.tell(Neutral, "You are not hurt, so you leave the %s for later.", tile.Name)
	default:
		g.touch(p, tile)
	}
	if !tile.Solid && !m.tileAt(p).Solid {
		m.avatar = p
	}
	return true
}

func (g *Game) touch(p Point, tile *Tile) {
	if tile.Needs != "" {
		g.Hero.carry(tile.Needs, -1)
	}
	if tile.Pickup {
		g.Hero.carry(tile.Name, 1)
	}
	g.heal(tile.Health)
	g.Hero.Attack = min(g.Hero.Attack+tile.Attack, maxAmount)
	g.Hero.Won = tile.Wins
	if after, changes := g.Map.afterTouch(tile); changes {
		g.Map.Set(p, after)
	}
	mood := Neutral
	if tile.Health < 0 {
		mood = Bad
	} else if tile.Pickup || tile.Health > 0 {
		mood = Good
	}
	switch {
	case tile.Message != "":
		g.tell(mood, "%s", tile.Message)
	case tile.Pickup:
		g.tell(mood, "You pick up %s.", withArticle(tile.Name))
	case tile.Health < 0:
		g.tell(mood, "The %s hurts you.", tile.Name)
	}
}

func (g *Game) hit(monster *Monster) {
	name := g.Map.breeds[monster.Breed].Name
	if monster.Health = max(0, monster.Health-g.Hero.Attack); monster.Alive() {
		g.tell(Neutral, "You hit the %s (%d left).", name, monster.Health)
	} else {
		g.tell(Good, "You beat the %s!", name)
	}
}

func (g *Game) monstersAnswer(scripts Scripts) {
	const oneMissIn = 3
	for _, i := range g.Map.MoveMonsters(func(turn *Turn) { scripts.Act(turn, &g.rng) }) {
		breed := g.Map.breeds[g.Map.monsters[i].Breed]
		if g.rng.Below(oneMissIn) == 0 {
			g.tell(Neutral, "The %s misses.", breed.Name)
			continue
		}
		g.heal(-breed.Attack)
		g.tell(Bad, "The %s hits you.", breed.Name)
	}
}
