package dungeon

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"terrarium/stdlib/random"
)

const (
	// MaxItems is the most of one item that the hero can carry.
	MaxItems = 1_000_000
	// MaxAttack is the hardest that the hero can hit.
	MaxAttack = maxAmount

	maxKindsCarried = 100
	maxSaid         = 1000 // characters in one turn
)

// TileScripts is Scripts in which a tile may have a script of its own.
type TileScripts interface {
	Scripts
	// TileScript reports whether scripts define a tile of this name, and whether it has a script.
	TileScript(name string) (defined, scripted bool)
	// Enter runs a tile's script. All its chance must come from rng.
	Enter(visit *Visit, rng *random.Source)
}

// Visit is the avatar walking into a tile that has a script, and all that the script can do.
type Visit struct {
	Game  *Game
	Tile  string
	Place Point
	// Generated is a copy of the floor that Descend has led to, as its recipe made it.
	Generated *Map
	// Said is what the script has told the player.
	Said []string

	from *Map
	said int
}

// hasScript asks the scripts as they are now, since the tile may be from an older save.
func (g *Game) hasScript(scripts Scripts, p Point) bool {
	tileScripts, ok := scripts.(TileScripts)
	if !ok || g.Map.At(p) <= Floor {
		return false
	}
	tile := g.Map.tileAt(p)
	defined, scripted := tileScripts.TileScript(tile.Name)
	if tile.Scripted && !defined {
		g.missing = fmt.Sprintf("No script defines the tile %q any more, so its on_enter cannot run.", tile.Name)
		g.tell(Bad, "%s", g.missing)
	}
	return scripted
}

// enter runs a tile's script, and tells the player what came of it.
func (g *Game) enter(scripts TileScripts, visit *Visit) {
	was, told := g.Hero, len(g.news) > 0
	scripts.Enter(visit, &g.rng)
	mood := Neutral
	if g.Hero.Health < was.Health {
		mood = Bad
	} else if g.Hero.Health > was.Health || g.Hero.Won {
		mood = Good
	}
	for _, text := range visit.Said {
		g.tell(mood, "%s", text)
	}
	if mood == Bad && !told && len(visit.Said) == 0 {
		g.tell(mood, "The %s hurts you.", visit.Tile)
	}
	if g.Map != visit.from {
		g.lookAround()
		if len(visit.Said) == 0 {
			g.tell(Neutral, "You go down to depth %d. %s", g.Depth(), g.Goal())
		}
		g.news = append(g.news, g.Map.warning()...)
	}
}

// Concerns reports whether m is the floor on which the visit began, or the one that it has led to.
func (v *Visit) Concerns(m *Map) bool { return m == v.from || m == v.Game.Map }

// Heal adds to the hero's health, which stays from 0 to FullHealth.
func (v *Visit) Heal(amount int) { v.Game.heal(amount) }

// SetAttack changes how hard the hero hits, from 0 to MaxAttack.
func (v *Visit) SetAttack(attack int) { v.Game.Hero.Attack = max(0, min(attack, MaxAttack)) }

// Give adds to what the hero carries.
func (v *Visit) Give(item string, count int) error {
	hero := &v.Game.Hero
	switch has := hero.Carried[item]; {
	case strings.TrimSpace(item) == "" || !isLine(item, maxName):
		return fmt.Errorf("an item's name should be one line of 1 to %d characters", maxName)
	case has+count > MaxItems:
		return fmt.Errorf("the hero can carry at most %d of one item", MaxItems)
	case has == 0 && len(hero.Carried) >= maxKindsCarried:
		return fmt.Errorf("the hero can carry at most %d kinds of item", maxKindsCarried)
	}
	hero.carry(item, count)
	return nil
}

// Take removes that many of an item, or none if the hero has fewer, and reports which.
func (v *Visit) Take(item string, count int) bool {
	enough := v.Game.Hero.Carried[item] >= count
	if enough {
		v.Game.Hero.carry(item, -count)
	}
	return enough
}

// Say tells the player something.
func (v *Visit) Say(text string) error {
	text = strings.ToValidUTF8(text, "\ufffd")
	if v.said += 1 + utf8.RuneCountInString(text); v.said > maxSaid+1 {
		return fmt.Errorf("a tile can say at most %d characters in one turn", maxSaid)
	}
	v.Said = append(v.Said, text)
	return nil
}

// Win ends the game.
func (v *Visit) Win() { v.Game.Hero.Won = true }

// Descend moves the hero to a new floor, whose recipe should be deeper than the present one.
func (v *Visit) Descend(m *Map) error {
	g := v.Game
	if m.Recipe.Depth() <= g.Depth() {
		return errors.New("the new floor is no deeper than this one")
	}
	generated := m.Clone()
	f, err := newFloor(m)
	if err != nil {
		return err
	}
	// A floor that the hero only falls through is not kept.
	if g.Map == v.from {
		g.above = append(g.above, g.floor())
	}
	m.effort += g.Map.TakeEffort() + len(m.cells)/8
	g.Map.diary, g.Map.search = diary{edited: true}, search{}
	g.standOn(f)
	v.Generated = generated
	return nil
}
