package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/dungeon"
)

// playKeys is dungeon.play. Keys after a quit start afresh at the menu, as the next run would.
func playKeys(c call) int {
	keys := c.text(c.Get(1), "the keys")
	recipe := dungeon.DefaultRecipe()
	recipe.AllRules = true
	recipe, seeded := c.recipe(c.Get(2), recipe)
	pickSeed := c.pickSeed
	if seeded {
		pickSeed = func() uint64 { return recipe.Seed }
	}
	if c.env.dungeons.saves == nil {
		c.env.dungeons.saves = dungeon.Memory{}
	}
	var last *dungeon.Game
	session := &dungeon.Session{Screen: dungeon.Closed}
	for _, key := range keys {
		if session.Screen == dungeon.Closed {
			session = &dungeon.Session{Recipe: recipe, Saves: chargedSaves{c}, Slot: 1, Name: dungeon.DefaultName, PickSeed: pickSeed}
		}
		c.check(session.Press(Dungeons{c}, key))
		session.Settle()
		if c.charge(20); session.Game != nil {
			last = session.Game
			c.charge(last.Map.TakeEffort())
		}
	}
	if last != nil {
		return c.give(c.mapValue(last.Map))
	}
	reason := session.Farewell
	if reason == "" {
		reason = `These keys start no game. Begin with N, a seed and S, as in "N123S".`
	}
	c.Push(lua.LNil)
	c.Push(lua.LString(reason))
	return 2
}

// chargedSaves keeps saves in memory, and bills the script for reading and writing them.
type chargedSaves struct{ c call }

func (s chargedSaves) Load(slot int) (*dungeon.Game, error) {
	s.c.charge(3 * len(s.c.env.dungeons.saves[slot]))
	return s.c.env.dungeons.saves.Load(slot)
}

func (s chargedSaves) Store(slot int, game *dungeon.Game) error {
	err := s.c.env.dungeons.saves.Store(slot, game)
	s.c.charge(2 * len(s.c.env.dungeons.saves[slot]))
	return err
}
