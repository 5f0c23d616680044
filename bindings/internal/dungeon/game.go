package dungeon

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
)

// gameHandle is how Lua holds a game.
type gameHandle struct{ game *dungeon.Game }

func gameModule() core.Module {
	return core.Module{Open: openGame, Entries: []core.Entry{
		{
			Name: "DungeonGame", Type: "class",
			Doc:     "A dungeon being played, as a tile's on_enter is given it.",
			Example: onEnter("signpost", `game:say("This is depth " .. game:depth() .. ".")`),
		},
		{
			Name: "DungeonGame:map", Returns: "Map", Run: func(c call) int { return c.Give(mapValue(c, selfGame(c).Map)) },
			Doc:     "The floor that the hero is on. Changes to its tiles, its monsters and the avatar's place are saved and undone.",
			Example: onEnter("portal", `game:map():set_avatar(game:map():rooms()[1])`),
		},
		{
			Name: "DungeonGame:place", Returns: "table", Run: func(c call) int { return c.Give(pointValue(c, gameVisit(c).Place)) },
			Doc:     "Where the tile is. For a solid tile, that is beside the avatar.",
			Example: onEnter("rubble", `game:map():set(game:place(), "floor")`),
		},
		{
			Name: "DungeonGame:say", Params: "text: string|number", Run: gameSay,
			Doc: "Tells the player something.", Example: onEnter("statue", `game:say("It is watching you.")`),
		},
		{
			Name: "DungeonGame:win", Run: func(c call) int { gameVisit(c).Win(); return 0 },
			Doc: "Ends the game with a win.", Example: onEnter("throne", `if hero:has("crown") then game:win() end`),
		},
		{
			Name: "DungeonGame:depth", Returns: "integer", Run: func(c call) int { return c.Give(lua.LNumber(selfGame(c).Depth())) },
			Doc: "The number of the floor that the hero is on, from 1.", Example: onEnter("trap", `hero:hurt(game:depth())`),
		},
		{
			Name: "DungeonGame:descend", Params: "settings?: table", Run: gameDescend,
			Doc: "Makes the next floor and moves the hero there at once, with health and items. The settings are generator, rules, width, height and seed; " +
				"those left out stay as they are. Each depth draws another map from the seed.",
			Example: onEnter("stairs", `game:descend({ generator = "rooms", rules = {} })`),
		},
	}}
}

func openGame(env *core.Env, L *lua.LState) {
	meta := env.Metatable(L, "DungeonGame")
	meta.RawSetString("__newindex", env.Function(L, "game", refuseField))
	meta.RawSetString("__tostring", env.Function(L, "game", func(c call) int { return c.Give(lua.LString("a dungeon game")) }))
}

func gameValue(c call, game *dungeon.Game) lua.LValue {
	return &lua.LUserData{Value: gameHandle{game}, Metatable: c.Env.Metatable(c.LState, "DungeonGame")}
}

func selfGame(c call) *dungeon.Game { return core.Self[gameHandle](c, "game").game }

func gameVisit(c call) *dungeon.Visit { return visitOf(c, selfGame(c)) }

func gameSay(c call) int {
	visit, text := gameVisit(c), c.Get(2)
	if number, ok := text.(lua.LNumber); ok {
		text = lua.LString(fmt.Sprintf("%.14g", float64(number)))
	}
	if c.GetTop() > 2 {
		c.Fail(`it takes one text. Join the pieces with .., as in game:say("You have " .. coins)`)
	}
	said := c.Text(text, "the text")
	c.Charge(len(said))
	c.Check(visit.Say(said))
	return 0
}

func gameDescend(c call) int {
	visit := gameVisit(c)
	c.Settings(c.Get(2), "generator", "rules", "width", "height", "seed")
	recipe := visit.Game.Map.Recipe
	recipe.Descents++
	recipe, _ = readRecipe(c, c.Get(2), recipe)
	// The new floor's scripts must not act for the hero, who is not there yet.
	state.Of(c.Env).visit = nil
	defer func() { state.Of(c.Env).visit = visit }()
	m := Dungeons{c}.Generate(recipe)
	c.Check(visit.Descend(m))
	chargeForMap(c, m)
	return 0
}
