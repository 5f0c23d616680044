package dungeon

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/dungeon"
)

// farOff is beyond every map, and small enough that sums and squares of it cannot overflow.
const farOff = 1 << 20

// withNumberForms widens the types of methods that begin with a place or a block, so that an
// editor also accepts those as separate numbers, which push the later arguments along.
func withNumberForms(entries []core.Entry) []core.Entry {
	for i, entry := range entries {
		if first, _, _ := strings.Cut(entry.Params, ":"); first == "place" || first == "from" || first == "block" {
			params := strings.ReplaceAll(entry.Params+",", ",", "|integer,")
			entries[i].EditorParams = strings.ReplaceAll(params, "integer|integer", "integer") + " ...: any"
		}
	}
	return entries
}

func readCoordinate(c call, value lua.LValue, param string) int {
	number := c.Whole(value, param)
	if number < -farOff || number > farOff {
		c.Fail("%s is far beyond any map: %d", param, number)
	}
	return number
}

// readPoint reads a place that is one value: a table with x and y, a room (its middle) or a monster.
func readPoint(c call, value lua.LValue) dungeon.Point {
	if monster, ok := luaarg.Unwrap[monsterHandle](value); ok {
		return monster.state().Place
	}
	table, ok := value.(*lua.LTable)
	if !ok || table.RawGetString("x") == lua.LNil {
		c.Wrong(value, "a place", "x, y or a table such as { x = 3, y = 4 }")
	}
	if table.RawGetString("width") != lua.LNil {
		return readRect(c, table).Middle()
	}
	return dungeon.Point{X: readCoordinate(c, table.RawGetString("x"), "x"), Y: readCoordinate(c, table.RawGetString("y"), "y")}
}

func readRect(c call, table *lua.LTable) dungeon.Rect {
	return rectOf(c, table.RawGetString("x"), table.RawGetString("y"), table.RawGetString("width"), table.RawGetString("height"))
}

func rectOf(c call, x, y, width, height lua.LValue) dungeon.Rect {
	block := dungeon.Rect{X: readCoordinate(c, x, "x"), Y: readCoordinate(c, y, "y"), Width: readCoordinate(c, width, "width"), Height: readCoordinate(c, height, "height")}
	if block.Width < 1 || block.Height < 1 {
		c.Fail("the width and the height should be at least 1, not %d and %d", block.Width, block.Height)
	}
	return block
}

// mapCall is a call of a map's or a monster's method. Its readers take the arguments in turn,
// because a place may be one argument or two.
type mapCall struct {
	call
	m    *dungeon.Map
	last int // the position of the argument read last
}

func (c *mapCall) next() lua.LValue {
	c.last++
	return c.Get(c.last)
}

func (c *mapCall) more() bool { return c.Has(c.last + 1) }

// anyCell reads a place that may be beyond the map.
func (c *mapCall) anyCell() dungeon.Point {
	first := c.next()
	if first.Type() != lua.LTNumber {
		return readPoint(c.call, first)
	}
	return dungeon.Point{X: readCoordinate(c.call, first, "x"), Y: readCoordinate(c.call, c.next(), "y")}
}

func (c *mapCall) cell() dungeon.Point {
	p := c.anyCell()
	if size := c.m.Bounds(); !c.m.Has(p) {
		c.Fail("%s is off the map: x goes from 0 to %d, and y from 0 to %d", p, size.Width-1, size.Height-1)
	}
	return p
}

// anyBlock reads x, y, width, height, or a table with those names.
func (c *mapCall) anyBlock() dungeon.Rect {
	first := c.next()
	if table, ok := first.(*lua.LTable); ok {
		return readRect(c.call, table)
	}
	return rectOf(c.call, first, c.next(), c.next(), c.next())
}

func (c *mapCall) block() dungeon.Rect {
	block := c.anyBlock()
	if size := c.m.Bounds(); !size.Covers(block) {
		c.Fail("%d by %d cells from (%d, %d) do not fit on a map of %d by %d. Ask map:fits(x, y, width, height) first",
			block.Width, block.Height, block.X, block.Y, size.Width, size.Height)
	}
	return block
}

func (c *mapCall) tile() dungeon.TileID {
	return tileNamed(c.call, c.m, c.Text(c.next(), "the tile's name"))
}

// amount reads a whole number from least to most, or gives usual if it is left out.
func (c *mapCall) amount(param string, usual, least, most int) int {
	return c.Amount(c.next(), param, usual, least, most)
}

func pointValue(c call, p dungeon.Point) *lua.LTable {
	c.Charge(25)
	table := c.CreateTable(0, 2)
	table.RawSetString("x", lua.LNumber(p.X))
	table.RawSetString("y", lua.LNumber(p.Y))
	return table
}

func rectValue(c call, block dungeon.Rect) *lua.LTable {
	table := pointValue(c, dungeon.Point{X: block.X, Y: block.Y})
	table.RawSetString("width", lua.LNumber(block.Width))
	table.RawSetString("height", lua.LNumber(block.Height))
	return table
}

func (c *mapCall) givePoint(p dungeon.Point, found bool) int {
	if !found {
		return c.Give(lua.LNil)
	}
	return c.Give(pointValue(c.call, p))
}

// giveTables returns a list with a small table for each item.
func giveTables[T any](c call, items []T, value func(T) *lua.LTable) int {
	const tableBytes = 700
	c.Reserve(int64(len(items)) * tableBytes)
	list := c.CreateTable(len(items), 0)
	for _, item := range items {
		list.Append(value(item))
	}
	return c.Give(list)
}

func givePoints(c call, points []dungeon.Point) int {
	return giveTables(c, points, func(p dungeon.Point) *lua.LTable { return pointValue(c, p) })
}
