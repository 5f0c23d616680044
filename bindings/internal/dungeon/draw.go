package dungeon

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
)

// mapDrawingEntries are the methods of Map that generators build with.
func mapDrawingEntries() []core.Entry {
	return []core.Entry{
		{
			Name: "Map:fill", Params: "block: table, tile: string", Run: onMap(func(c *mapCall) int { c.m.Fill(c.block(), c.tile()); return 0 }),
			Doc: "Covers a block with a tile.",
			Example: `local map = dungeon.empty(8, 4)
map:fill(1, 1, 6, 2, "floor")
print(map)`,
		},
		{
			Name: "Map:fits", Params: "block: table, gap?: integer", Returns: "boolean", Run: onMap(mapFits),
			Doc:     "Whether a block is off the map's edge, with only unused ground in it and within gap cells of it (1 if left out).",
			Example: `print(dungeon.empty(10, 10):fits(1, 1, 8, 8))`,
		},
		{
			Name: "Map:add_room", Params: "block: table", Returns: "table", Run: onMap(mapAddRoom),
			Doc:     "Covers a block with floor and remembers it as a room. Returns the room: a table with x, y, width and height.",
			Example: `print(dungeon.empty(10, 10):add_room(2, 2, 5, 3).width)`,
		},
		{
			Name: "Map:rooms", Returns: "table[]", Run: onMap(func(c *mapCall) int {
				return giveTables(c.call, c.m.Rooms(), func(room dungeon.Rect) *lua.LTable { return rectValue(c.call, room) })
			}),
			Doc: "The rooms, in the order they were added. Caves and mazes may have none.", Example: `print(#dungeon.generate():rooms())`,
		},
		{
			Name: "Map:links", Returns: "table[]", Run: onMap(mapLinks),
			Doc: "Pairs of nearby rooms, as tables with from, to and needed. Corridors along the needed links join all the rooms; the others make loops.",
			Example: `for _, link in ipairs(dungeon.generate():links()) do
  print(link.from.x, link.to.x, link.needed)
end`,
		},
		{
			Name: "Map:corridor", Params: "from: table, to: table, width?: integer, upright?: boolean", Run: onMap(mapCorridor),
			Doc: "Digs from one place to another with at most one turn: sideways first, or up or down first if upright is true. It is 1 wide unless you say.",
			Example: `local map = dungeon.empty(10, 6)
map:corridor(1, 1, 8, 4)
print(map)`,
		},
		{
			Name: "Map:add_walls", Run: onMap(func(c *mapCall) int { c.m.AddWalls(); return 0 }),
			Doc: "Turns all unused ground that touches floor, even at a corner, into wall. Call it last.",
			Example: `local map = dungeon.empty(5, 3)
map:set(2, 1, "floor")
map:add_walls()
print(map)`,
		},
		{
			Name: "Map:scatter", Params: "rng: Rng, chance: number, tile: string", Run: onMap(mapScatter),
			Doc: "Gives every cell off the edge this chance of becoming a tile.",
			Example: `local map = dungeon.empty(30, 10)
map:scatter(dungeon.rng(1), 0.5, "floor")
print(map)`,
		},
		{
			Name: "Map:smooth", Params: "keep?: integer, grow?: integer", Run: onMap(mapSmooth),
			Doc: "One step of a cellular automaton. Floor stays if at least keep (4) of its eight neighbours are floor; other ground becomes floor if at least grow (5) are.",
			Example: `local map = dungeon.empty(30, 10)
map:scatter(dungeon.rng(1), 0.55, "floor")
map:smooth()
print(map)`,
		},
		{
			Name: "Map:flood", Params: "place: table, tile: string", Returns: "integer",
			Run:     onMap(func(c *mapCall) int { return c.Give(lua.LNumber(c.m.Flood(c.cell(), c.tile()))) }),
			Doc:     "Pours a tile over a place and all the cells of the same tile that are joined to it. Returns how many those are.",
			Example: `print(dungeon.parse("...#.."):flood(0, 0, "coin"))`,
		},
		{
			Name: "Map:connect", Run: onMap(func(c *mapCall) int { c.m.Connect(); return 0 }),
			Doc: "Digs short tunnels until all the floor is joined.",
			Example: `local map = dungeon.empty(12, 5)
map:set(1, 1, "floor")
map:set(10, 3, "floor")
map:connect()
print(map)`,
		},
		{
			Name: "Map:stage", Params: "caption: string", Run: onMap(mapStage),
			Doc: "Names what a generator or rule draws next. The caption shows as you step through the map's stages with :back and :step.",
			Example: `generator("cell", function(map)
  map:stage("one room")
  map:add_room(2, 2, 3, 3)
  map:stage("walls")
  map:add_walls()
end)`,
		},
	}
}

func mapFits(c *mapCall) int {
	return c.Give(lua.LBool(c.m.Fits(c.anyBlock(), c.amount("the gap", 1, 0, dungeon.MaxSide))))
}

func mapAddRoom(c *mapCall) int {
	refuseDuringTurn(c.call, c.m)
	room := c.block()
	c.Check(c.m.AddRoom(room))
	return c.Give(rectValue(c.call, room))
}

func mapLinks(c *mapCall) int {
	rooms := c.m.Rooms()
	c.Charge(len(rooms) * len(rooms) / 4)
	values := make([]*lua.LTable, len(rooms))
	for i, room := range rooms {
		values[i] = rectValue(c.call, room)
	}
	needed, shortcuts := c.m.Links()
	given := 0
	return giveTables(c.call, append(needed, shortcuts...), func(link dungeon.Link) *lua.LTable {
		c.Charge(25)
		given++
		table := c.CreateTable(0, 3)
		table.RawSetString("from", values[link[0]])
		table.RawSetString("to", values[link[1]])
		table.RawSetString("needed", lua.LBool(given <= len(needed)))
		return table
	})
}

func mapCorridor(c *mapCall) int {
	const widest = 20
	from, to := c.cell(), c.cell()
	for _, end := range []dungeon.Point{from, to} {
		if !c.m.Inside().Has(end) {
			c.Fail("%s is on the edge of the map, where no wall can go round a corridor", end)
		}
	}
	c.m.Corridor(from, to, c.amount("the width", 1, 1, widest), lua.LVAsBool(c.next()))
	return 0
}

func mapScatter(c *mapCall) int {
	c.m.Scatter(readRng(c.call, c.next()), readChance(c.call, c.next()), c.tile())
	return 0
}

func mapSmooth(c *mapCall) int {
	c.m.Smooth(c.amount("keep", 4, 0, 9), c.amount("grow", 5, 0, 9))
	return 0
}

func mapStage(c *mapCall) int {
	c.Charge(60)
	c.m.Caption(fmt.Sprintf("%.60s", c.Text(c.next(), "the caption")))
	return 0
}
