package dungeon

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
)

// mapSearchEntries are the methods of Map that find ways, regions, sight and light.
func mapSearchEntries() []core.Entry {
	return []core.Entry{
		{
			Name: "Map:neighbors", Params: "place: table", Returns: "table[]", Run: onMap(func(c *mapCall) int { return givePoints(c.call, c.m.Neighbors(c.cell())) }),
			Doc: "The places one step up, left, down or right that can be walked on.", Example: `print(#dungeon.parse("#..."):neighbors(1, 0))`,
		},
		{
			Name: "Map:path", Params: "from: table, to: table, limit?: integer", Returns: "table[]?", Run: onMap(mapPath),
			Doc:     "A shortest walk, as a list of places without from and with to. It is nil if there is none, or none within limit steps. Monsters are no obstacle.",
			Example: `print(#dungeon.parse("....."):path(0, 0, 4, 0))`,
		},
		{
			Name: "Map:distance", Params: "from: table, to: table", Returns: "integer",
			Run: onMap(func(c *mapCall) int { return c.Give(lua.LNumber(c.anyCell().Steps(c.anyCell()))) }),
			Doc: "How many steps apart two places would be with no walls between them.", Example: `print(dungeon.empty(9, 9):distance(1, 1, 4, 5))`,
		},
		{
			Name: "Map:regions", Returns: "table[]", Run: onMap(mapRegions),
			Doc: "The separate stretches of floor. Each is a table with its size, and the x and y of one of its cells.", Example: `print(dungeon.parse("...#."):regions()[1].size)`,
		},
		{
			Name: "Map:dead_ends", Returns: "table[]", Run: onMap(func(c *mapCall) int { return givePoints(c.call, c.m.DeadEnds()) }),
			Doc: "The floor cells with only one way out, or none.", Example: `print(#dungeon.generate():dead_ends())`,
		},
		{
			Name: "Map:is_spot", Params: "place: table", Returns: "boolean", Run: onMap(func(c *mapCall) int { return c.Give(lua.LBool(c.m.IsSpot(c.anyCell()))) }),
			Doc: "Whether a place is a spot: bare floor where anything can stand without blocking a way.", Example: `print(dungeon.parse("..."):is_spot(1, 0))`,
		},
		{
			Name: "Map:random_spot", Params: "rng: Rng, away?: integer", Returns: "table?", Run: onMap(mapRandomSpot),
			Doc:     "A spot picked at random, at least away cells from the avatar if you say. It is nil if the map has no such spot left.",
			Example: `print(dungeon.generate():random_spot(dungeon.rng(1)).x)`,
		},
		{
			Name: "Map:farthest_spot", Params: "place: table", Returns: "table?", Run: onMap(mapFarthestSpot),
			Doc: "The spot that is the longest walk from a place, or from the nearest of several, and needs no key to reach; nil if there is none.",
			Example: `local map = dungeon.generate()
map:set(map:farthest_spot(map:avatar()), "exit")`,
		},
		{
			Name: "Map:can_see", Params: "from: table, to: table", Returns: "boolean", Run: onMap(func(c *mapCall) int { return c.Give(lua.LBool(c.m.CanSee(c.cell(), c.cell()))) }),
			Doc: "Whether nothing blocks the line of sight between two places. If one can see the other, the other can see it.", Example: `print(dungeon.parse("..#.."):can_see(0, 0, 4, 0))`,
		},
		{
			Name: "Map:visible", Params: "place: table, radius?: integer", Returns: "table[]", Run: onMap(mapVisible),
			Doc: "The places in line of sight within a radius (8 if left out), walls too.", Example: `print(#dungeon.parse("..#.."):visible(0, 0))`,
		},
		{
			Name: "Map:light", Params: "place: table", Returns: "number", Run: onMap(mapLight),
			Doc: "How brightly lamps light a place, from 0 to 1. Light fades with distance and stops at walls.", Example: `print(dungeon.parse("*...."):light(4, 0))`,
		},
	}
}

const longestWalk = dungeon.MaxSide * dungeon.MaxSide

func mapPath(c *mapCall) int {
	path, found := c.m.Path(c.cell(), c.cell(), c.amount("the limit", longestWalk, 0, longestWalk))
	if !found {
		return c.Give(lua.LNil)
	}
	return givePoints(c.call, path)
}

func mapRegions(c *mapCall) int {
	return giveTables(c.call, c.m.Regions(), func(region dungeon.Region) *lua.LTable {
		table := pointValue(c.call, region.First)
		table.RawSetString("size", lua.LNumber(region.Size))
		return table
	})
}

func mapRandomSpot(c *mapCall) int {
	source, away := readRng(c.call, c.next()), c.amount("away", 0, 0, 2*dungeon.MaxSide)
	if away > 0 {
		c.m.PlaceAvatar()
	}
	return c.givePoint(c.m.RandomSpot(source, away))
}

func mapFarthestSpot(c *mapCall) int {
	const mostPlaces = 10
	places := []dungeon.Point{c.cell()}
	for c.more() {
		if places = append(places, c.cell()); len(places) > mostPlaces {
			c.Fail("give at most %d places", mostPlaces)
		}
	}
	return c.givePoint(c.m.FarthestSpot(places...))
}

func mapVisible(c *mapCall) int {
	return givePoints(c.call, c.m.Visible(c.cell(), c.amount("the radius", 8, 0, 2*dungeon.MaxSide)))
}

func mapLight(c *mapCall) int {
	return c.Give(lua.LNumber(c.m.LightAt(c.cell())) / dungeon.FullLight)
}
