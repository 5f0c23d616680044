package dungeon

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/dungeon"
)

// playKeys is dungeon.play. Keys after a quit start afresh at the menu, as the next run would.
func playKeys(c call) int {
	keys := c.Text(c.Get(1), "the keys")
	recipe := dungeon.DefaultRecipe()
	recipe.AllRules = true
	recipe, seeded := readRecipe(c, c.Get(2), recipe)
	nextSeed := func() uint64 { return pickSeed(c) }
	if seeded {
		nextSeed = func() uint64 { return recipe.Seed }
	}
	if state.Of(c.Env).saves == nil {
		state.Of(c.Env).saves = dungeon.Memory{}
	}
	var last *dungeon.Game
	session := &dungeon.Session{Screen: dungeon.Closed}
	for _, key := range keys {
		if session.Screen == dungeon.Closed {
			session = &dungeon.Session{Recipe: recipe, Saves: chargedSaves{c}, Slot: 1, Name: dungeon.DefaultName, PickSeed: nextSeed}
		}
		c.Check(session.Press(Dungeons{c}, key))
		session.Settle()
		if c.Charge(20); session.Game != nil {
			last = session.Game
			c.Charge(last.Map.TakeEffort())
		}
	}
	if last != nil {
		return c.Give(mapValue(c, last.Map))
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
	s.c.Charge(3 * len(state.Of(s.c.Env).saves[slot]))
	return state.Of(s.c.Env).saves.Load(slot)
}

func (s chargedSaves) Store(slot int, game *dungeon.Game) error {
	err := state.Of(s.c.Env).saves.Store(slot, game)
	s.c.Charge(2 * len(state.Of(s.c.Env).saves[slot]))
	return err
}
