package bindings

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/dungeon"
)

// farOff is beyond every map, and small enough that sums and squares of it cannot overflow.
const farOff = 1 << 20

// withNumberForms widens the types of methods that begin with a place or a block, so that an
// editor also accepts those as separate numbers, which push the later arguments along.
func withNumberForms(entries []Entry) []Entry {
	for i, entry := range entries {
		if first, _, _ := strings.Cut(entry.Params, ":"); first == "place" || first == "from" || first == "block" {
			params := strings.ReplaceAll(entry.Params+",", ",", "|integer,")
			entries[i].EditorParams = strings.ReplaceAll(params, "integer|integer", "integer") + " ...: any"
		}
	}
	return entries
}

func (c call) coordinate(value lua.LValue, param string) int {
	number := c.whole(value, param)
	if number < -farOff || number > farOff {
		c.fail("%s is far beyond any map: %d", param, number)
	}
	return number
}

// point reads a place that is one value: a table with x and y, a room (its middle) or a monster.
func (c call) point(value lua.LValue) dungeon.Point {
	if monster, ok := unwrap[monsterHandle](value); ok {
		return monster.state().Place
	}
	table, ok := value.(*lua.LTable)
	if !ok || table.RawGetString("x") == lua.LNil {
		c.wrong(value, "a place", "x, y or a table such as { x = 3, y = 4 }")
	}
	if table.RawGetString("width") != lua.LNil {
		return c.rect(table).Middle()
	}
	return dungeon.Point{X: c.coordinate(table.RawGetString("x"), "x"), Y: c.coordinate(table.RawGetString("y"), "y")}
}

func (c call) rect(table *lua.LTable) dungeon.Rect {
	return c.rectOf(table.RawGetString("x"), table.RawGetString("y"), table.RawGetString("width"), table.RawGetString("height"))
}

func (c call) rectOf(x, y, width, height lua.LValue) dungeon.Rect {
	block := dungeon.Rect{X: c.coordinate(x, "x"), Y: c.coordinate(y, "y"), Width: c.coordinate(width, "width"), Height: c.coordinate(height, "height")}
	if block.Width < 1 || block.Height < 1 {
		c.fail("the width and the height should be at least 1, not %d and %d", block.Width, block.Height)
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

func (c *mapCall) more() bool { return c.has(c.last + 1) }

// anyCell reads a place that may be beyond the map.
func (c *mapCall) anyCell() dungeon.Point {
	first := c.next()
	if first.Type() != lua.LTNumber {
		return c.point(first)
	}
	return dungeon.Point{X: c.coordinate(first, "x"), Y: c.coordinate(c.next(), "y")}
}

func (c *mapCall) cell() dungeon.Point {
	p := c.anyCell()
	if size := c.m.Bounds(); !c.m.Has(p) {
		c.fail("%s is off the map: x goes from 0 to %d, and y from 0 to %d", p, size.Width-1, size.Height-1)
	}
	return p
}

// anyBlock reads x, y, width, height, or a table with those names.
func (c *mapCall) anyBlock() dungeon.Rect {
	first := c.next()
	if table, ok := first.(*lua.LTable); ok {
		return c.rect(table)
	}
	return c.rectOf(first, c.next(), c.next(), c.next())
}

func (c *mapCall) block() dungeon.Rect {
	block := c.anyBlock()
	if size := c.m.Bounds(); !size.Covers(block) {
		c.fail("%d by %d cells from (%d, %d) do not fit on a map of %d by %d. Ask map:fits(x, y, width, height) first",
			block.Width, block.Height, block.X, block.Y, size.Width, size.Height)
	}
	return block
}

func (c *mapCall) tile() dungeon.TileID {
	return c.tileNamed(c.m, c.text(c.next(), "the tile's name"))
}

// amount reads a whole number from least to most, or gives usual if it is left out.
func (c *mapCall) amount(param string, usual, least, most int) int {
	value := c.next()
	if value == lua.LNil {
		return usual
	}
	amount := c.whole(value, param)
	if amount < least || amount > most {
		c.fail("%s should be from %d to %d, not %d", param, least, most, amount)
	}
	return amount
}

func (c call) pointValue(p dungeon.Point) *lua.LTable {
	c.charge(25)
	table := c.CreateTable(0, 2)
	table.RawSetString("x", lua.LNumber(p.X))
	table.RawSetString("y", lua.LNumber(p.Y))
	return table
}

func (c call) rectValue(block dungeon.Rect) *lua.LTable {
	table := c.pointValue(dungeon.Point{X: block.X, Y: block.Y})
	table.RawSetString("width", lua.LNumber(block.Width))
	table.RawSetString("height", lua.LNumber(block.Height))
	return table
}

func (c call) givePoint(p dungeon.Point, found bool) int {
	if !found {
		return c.give(lua.LNil)
	}
	return c.give(c.pointValue(p))
}

// giveTables returns a list with a small table for each item.
func giveTables[T any](c call, items []T, value func(T) *lua.LTable) int {
	const tableBytes = 700
	c.env.host.Reserve(c.LState, int64(len(items))*tableBytes)
	list := c.CreateTable(len(items), 0)
	for _, item := range items {
		list.Append(value(item))
	}
	return c.give(list)
}

func (c call) givePoints(points []dungeon.Point) int { return giveTables(c, points, c.pointValue) }
