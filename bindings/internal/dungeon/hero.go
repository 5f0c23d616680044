package dungeon

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
)

// heroHandle is how Lua holds the hero of a game.
type heroHandle struct{ game *dungeon.Game }

const heroOfAGame = `local hero = dungeon.play("N1SDD"):hero()` + "\n"

// onEnter makes an example of a tile whose script is these lines.
func onEnter(name, lines string) string {
	return `tile("` + name + `", { on_enter = function(hero, game)` + "\n  " + lines + "\nend })"
}

func heroModule() core.Module {
	return core.Module{Open: openHero, Entries: []core.Entry{
		{
			Name: "DungeonHero", Type: "class",
			Doc: "The player of a dungeon, as a tile's on_enter is given it. Its health and items are saved, undone and taken to the next floor. " +
				"Any script can read the hero through map:hero(); only on_enter can change it.",
			Example: heroOfAGame + `print(hero)`,
		},
		{
			Name: "DungeonHero:health", Returns: "integer", Run: func(c call) int { return c.Give(lua.LNumber(selfHero(c).Health)) },
			Doc: "The health that the hero has left, from 0 to 10.", Example: heroOfAGame + `print(hero:health())`,
		},
		{
			Name: "DungeonHero:heal", Params: "amount: integer", Run: changeHealth(1, "hurt"),
			Doc: "Adds health, up to 10.", Example: onEnter("fountain", `hero:heal(3)`),
		},
		{
			Name: "DungeonHero:hurt", Params: "amount: integer", Run: changeHealth(-1, "heal"),
			Doc: "Takes health away. At 0 the game is lost.", Example: onEnter("trap", `hero:hurt(2)`),
		},
		{
			Name: "DungeonHero:has", Params: "item: string, count?: integer", Returns: "boolean", Run: heroHas,
			Doc: "Whether the hero carries an item, or at least that many of it. A tile that is picked up is an item of the same name.", Example: heroOfAGame + `print(hero:has("coin", 3))`,
		},
		{
			Name: "DungeonHero:count", Params: "item: string", Returns: "integer",
			Run: func(c call) int { return c.Give(lua.LNumber(selfHero(c).Carried[readItem(c)])) },
			Doc: "How many of an item the hero carries.", Example: heroOfAGame + `print(hero:count("coin"))`,
		},
		{
			Name: "DungeonHero:items", Returns: "string[]", Run: heroItems,
			Doc: "The names of all that the hero carries, in alphabetical order.", Example: heroOfAGame + `print(#hero:items())`,
		},
		{
			Name: "DungeonHero:give", Params: "item: string, count?: integer", Run: heroGive,
			Doc:     "Gives the hero an item, or that many of it. Any name will do. An item is only carried: a sword that is given does not add attack.",
			Example: onEnter("chest", `hero:give("coin", 5)`),
		},
		{
			Name: "DungeonHero:take", Params: "item: string, count?: integer", Returns: "boolean", Run: heroTake,
			Doc:     "Takes an item, or that many of it, from the hero. If the hero has too few, it takes none and returns false.",
			Example: onEnter("shop", `if hero:take("coin", 3) then hero:give("shield") end`),
		},
		{
			Name: "DungeonHero:attack", Returns: "integer", Run: func(c call) int { return c.Give(lua.LNumber(selfHero(c).Attack)) },
			Doc: "How much health a blow of the hero's takes from a monster. It starts at 1.", Example: heroOfAGame + `print(hero:attack())`,
		},
		{
			Name: "DungeonHero:set_attack", Params: "attack: integer", Run: heroSetAttack,
			Doc: "Changes how hard the hero hits, from 0 to 1,000.", Example: onEnter("anvil", `hero:set_attack(hero:attack() + 1)`),
		},
		{
			Name: "DungeonHero:has_won", Returns: "boolean", Run: func(c call) int { return c.Give(lua.LBool(selfHero(c).Won)) },
			Doc: "Whether the game is won.", Example: heroOfAGame + `print(hero:has_won())`,
		},
	}}
}

func openHero(env *core.Env, L *lua.LState) {
	meta := env.Metatable(L, "DungeonHero")
	meta.RawSetString("__newindex", env.Function(L, "hero", refuseField))
	meta.RawSetString("__eq", env.Function(L, "==", func(c call) int {
		return c.Give(lua.LBool(c.CheckUserData(1).Value == c.CheckUserData(2).Value))
	}))
	meta.RawSetString("__tostring", env.Function(L, "hero", func(c call) int {
		game := core.Self[heroHandle](c, "hero").game
		c.Charge(20 + 10*len(game.Hero.Carried))
		return c.Give(lua.LString(game.Summary()))
	}))
}

func refuseField(c call) int {
	c.Fail(`it has methods, and no fields to set. Change health with hero:heal(n) and hero:hurt(n), and remember a fact as an item: hero:give("blessing")`)
	return 0
}

func heroValue(c call, game *dungeon.Game) lua.LValue {
	return &lua.LUserData{Value: heroHandle{game}, Metatable: c.Env.Metatable(c.LState, "DungeonHero")}
}

func mapHero(c *mapCall) int {
	if c.m.Game() == nil {
		return c.Give(lua.LNil)
	}
	return c.Give(heroValue(c.call, c.m.Game()))
}

func selfHero(c call) *dungeon.Hero { return &core.Self[heroHandle](c, "hero").game.Hero }

// heroVisit reads the self of a method that changes the hero.
func heroVisit(c call) *dungeon.Visit {
	visit := visitOf(c, core.Self[heroHandle](c, "hero").game)
	c.Charge(10 * len(visit.Game.Hero.Carried))
	return visit
}

func changeHealth(sign int, opposite string) func(call) int {
	return func(c call) int {
		visit, amount := heroVisit(c), c.Whole(c.Get(2), "the amount")
		if amount < 0 {
			c.Fail("the amount should be 0 or more, not %d; did you mean hero:%s(%d)?", amount, opposite, -amount)
		}
		visit.Heal(sign * amount)
		return 0
	}
}

func readItem(c call) string {
	item := c.Text(c.Get(2), "the item")
	c.Charge(len(item) / 4)
	return item
}

func readCount(c call) int { return c.Amount(c.Get(3), "the count", 1, 0, dungeon.MaxItems) }

func heroHas(c call) int { return c.Give(lua.LBool(selfHero(c).Carried[readItem(c)] >= readCount(c))) }

func heroItems(c call) int {
	carried, list := selfHero(c).Carried, c.NewTable()
	c.Charge(20 * len(carried))
	for _, item := range slices.Sorted(maps.Keys(carried)) {
		list.Append(lua.LString(item))
	}
	return c.Give(list)
}

func heroGive(c call) int {
	c.Check(heroVisit(c).Give(readItem(c), readCount(c)))
	return 0
}

func heroTake(c call) int { return c.Give(lua.LBool(heroVisit(c).Take(readItem(c), readCount(c)))) }

func heroSetAttack(c call) int {
	visit := heroVisit(c)
	c.Whole(c.Get(2), "the attack")
	visit.SetAttack(c.Amount(c.Get(2), "the attack", 0, 0, dungeon.MaxAttack))
	return 0
}
