package dungeon

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
)

func mapModule() core.Module {
	return core.Module{Open: openMap, Entries: withNumberForms(slices.Concat([]core.Entry{
		{
			Name: "Map", Type: "class",
			Doc: "A dungeon's grid of tiles; print draws it. Wherever a method takes a place, give x, y, or a table with x and y, " +
				"or a monster, or a room (which stands for its middle). A block is x, y, width, height, or a table with those names.",
			Example: `local map = dungeon.generate({ seed = 7 })
print(map:get(map:rooms()[1]), map:get(0, 0))`,
		},
		{
			Name: "Map:width", Returns: "integer", Run: onMap(func(c *mapCall) int { return c.Give(lua.LNumber(c.m.Bounds().Width)) }),
			Doc: "How many cells the map has across. x goes from 0 to one less.", Example: `print(dungeon.generate():width())`,
		},
		{
			Name: "Map:height", Returns: "integer", Run: onMap(func(c *mapCall) int { return c.Give(lua.LNumber(c.m.Bounds().Height)) }),
			Doc: "How many cells the map has up. y goes from 0 to one less.", Example: `print(dungeon.generate():height())`,
		},
		{
			Name: "Map:seed", Returns: "string", Run: onMap(mapSeed),
			Doc: "The digits of the seed that the map was made from.", Example: `print(dungeon.generate({ seed = 7 }):seed())`,
		},
		{
			Name: "Map:depth", Returns: "integer", Run: onMap(func(c *mapCall) int { return c.Give(lua.LNumber(c.m.Recipe.Depth())) }),
			Doc: "Which floor of its dungeon the map is, from 1. A generator or a rule can make deeper floors harder.", Example: `print(dungeon.generate({ depth = 2 }):depth())`,
		},
		{
			Name: "Map:get", Params: "place: table", Returns: "string?", Run: onMap(mapGet),
			Doc:     `The name of the tile at a place, such as "floor", "wall" or "unused"; nil beyond the map.`,
			Example: `print(dungeon.parse("#.#"):get(1, 0))`,
		},
		{
			Name: "Map:set", Params: "place: table, tile: string", Run: onMap(func(c *mapCall) int { c.m.Set(c.cell(), c.tile()); return 0 }),
			Doc: "Puts a tile at a place.",
			Example: `local map = dungeon.parse("#.#")
map:set(1, 0, "coin")
print(map)`,
		},
		{
			Name: "Map:is_inside", Params: "place: table", Returns: "boolean",
			Run: onMap(func(c *mapCall) int { return c.Give(lua.LBool(c.m.Inside().Has(c.anyCell()))) }),
			Doc: "Whether a place is on the map and off its edge, so that floor there can be walled in.", Example: `print(dungeon.empty(5, 5):is_inside(0, 2))`,
		},
		{
			Name: "Map:is_walkable", Params: "place: table", Returns: "boolean",
			Run: onMap(func(c *mapCall) int { return c.Give(lua.LBool(c.m.Walkable(c.anyCell()))) }),
			Doc: "Whether the tile at a place can be walked on without a key.", Example: `print(dungeon.parse("#.#"):is_walkable(1, 0))`,
		},
		{
			Name: "Map:find", Params: "tile: string", Returns: "table[]", Run: onMap(func(c *mapCall) int { return givePoints(c.call, c.m.Find(c.tile())) }),
			Doc: "The places of all the cells that hold a tile.", Example: `print(dungeon.parse("#.k#"):find("key")[1].x)`,
		},
		{
			Name: "Map:count", Params: "tile: string", Returns: "integer", Run: onMap(func(c *mapCall) int { return c.Give(lua.LNumber(c.m.Count(c.tile()))) }),
			Doc: "How many cells hold a tile.", Example: `print(dungeon.generate():count("floor"))`,
		},
		{
			Name: "Map:copy", Returns: "Map", Run: onMap(mapCopy),
			Doc: "A copy that can be changed without changing this map.", Example: `print(dungeon.parse("#.#"):copy())`,
		},
		{
			Name: "Map:apply", Params: "rule: string", Run: onMap(mapApply),
			Doc: "Runs a rule on the map.",
			Example: `rule("tip", function(map, rng) map:set(map:random_spot(rng), "coin") end)
local map = dungeon.generate()
map:apply("tip")`,
		},
		{
			Name: "Map:use_rules", Params: "rules: string[]", Run: onMap(mapUseRules),
			Doc: "In a generator, chooses the rules that run after it in place of all of them. Rules that the player or a script names still win.",
			Example: `generator("bare", function(map)
  map:add_room(1, 1, 8, 8)
  map:add_walls()
  map:use_rules({})
end)`,
		},
	}, mapDrawingEntries(), mapSearchEntries(), mapPeopleEntries()))}
}

func openMap(env *core.Env, L *lua.LState) {
	meta := env.Metatable(L, "Map")
	meta.RawSetString("__tostring", env.Function(L, "Map:tostring", onMap(func(c *mapCall) int { return c.Give(lua.LString(c.m.String())) })))
	meta.RawSetString("__eq", env.Function(L, "==", func(c call) int {
		return c.Give(lua.LBool(readMap(c, 1) == readMap(c, 2)))
	}))
}

func mapValue(c call, m *dungeon.Map) lua.LValue {
	return &lua.LUserData{Value: m, Metatable: c.Env.Metatable(c.LState, "Map")}
}

// onMap makes a method of maps. What it draws becomes a stage, and the script pays for its work.
func onMap(method func(c *mapCall) int) func(call) int {
	return func(c call) int {
		m := core.Self[*dungeon.Map](c, "map")
		results := method(&mapCall{call: c, m: m, last: 1})
		m.EndStroke()
		c.Charge(4 + m.TakeEffort())
		return results
	}
}

func mapSeed(c *mapCall) int { return c.Give(lua.LString(strconv.FormatUint(c.m.Recipe.Seed, 10))) }

func mapGet(c *mapCall) int {
	p := c.anyCell()
	if !c.m.Has(p) {
		return c.Give(lua.LNil)
	}
	return c.Give(lua.LString(c.m.Tiles()[c.m.At(p)].Name))
}

func mapCopy(c *mapCall) int {
	chargeForMap(c.call, c.m)
	return c.Give(mapValue(c.call, c.m.Clone()))
}

func mapApply(c *mapCall) int {
	refuseDuringTurn(c.call, c.m)
	Dungeons{c.call}.Apply(c.Text(c.next(), "the rule's name"), c.m)
	return 0
}
