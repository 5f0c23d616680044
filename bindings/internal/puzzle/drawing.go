package puzzle

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	luadungeon "terrarium/bindings/internal/dungeon"
	luagrid "terrarium/bindings/internal/grid"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/grid"
)

// Drawing is what a puzzle's draw made of a state. At most one of its fields is set.
type Drawing struct {
	World *grid.World
	Map   *dungeon.Map
	// Rows are tiles, each with its label. "" is no tile.
	Rows [][]string
	// Text is words, and no picture.
	Text string
}

const (
	mostTiles   = 250_000
	longestText = 4000
	drawAdvice  = "draw returns a list of rows such as { { 1, 2 }, { 3, \"\" } }, a text, a World or a dungeon map."
)

// Draws reports whether the puzzle has a draw.
func (s *Search) Draws() bool { return s.puzzle.draw != nil }

// Draw asks the puzzle, which must have a draw, to picture a state.
func (p Puzzles) Draw(s *Search, state lua.LValue) Drawing {
	c, a := p.c, asker{rules: s.puzzle}
	refuse := func(what string) {
		blame(c, cause.Culprit{Function: a.draw, Part: cause.Result, Fix: drawAdvice}, "draw returned %s for the state %s", what, Text(state))
	}
	result := a.ask(c, "draw", a.draw, state, a.mustKey(c, state, "the state"))
	if world := luagrid.WorldOf(result); world != nil {
		c.Charge(20 * world.Count())
		return Drawing{World: world}
	}
	if m, ok := luadungeon.MapOf(result); ok {
		c.Charge(m.Bounds().Width * m.Bounds().Height)
		return Drawing{Map: m}
	}
	var rows [][]string
	switch v := result.(type) {
	case lua.LNumber:
		return Drawing{Text: luaarg.Describe(v)}
	case lua.LString:
		if len(v) > 4*mostTiles {
			refuse("too long a text")
		}
		if rows = tilesOfText(string(v)); rows == nil {
			return Drawing{Text: shorten(string(v), longestText)}
		}
	case *lua.LTable:
		rows = tilesOfTable(c, v, refuse)
	default:
		refuse(luaarg.Describe(result))
	}
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	if c.Charge(10 * len(rows) * widest); widest == 0 {
		rows = [][]string{{""}} // as for a board on which nothing is placed yet
	} else if len(rows)*widest > mostTiles {
		refuse("more than 250,000 tiles")
	}
	return Drawing{Rows: rows}
}

// tilesOfText reads lines that have equally many short words, or equally many signs. It returns nil
// for any other text.
func tilesOfText(text string) [][]string {
	lines := strings.Split(strings.Trim(strings.TrimRight(strings.ReplaceAll(text, "\r", ""), " \t"), "\n"), "\n")
	const longestWord = 2
	words, signs := make([][]string, len(lines)), make([][]string, len(lines))
	ofWords, ofSigns := true, true
	indent := len(text)
	for _, line := range lines {
		indent = min(indent, len(line)-len(strings.TrimLeft(line, " \t")))
	}
	for i, line := range lines {
		words[i], signs[i] = strings.Fields(line), strings.Split(line[indent:], "")
		ofWords = ofWords && len(words[i]) == len(words[0]) && len(words[i]) > 1
		for _, word := range words[i] {
			ofWords = ofWords && len([]rune(word)) <= longestWord
		}
		// Spaces are floor between walls, and anywhere else they part the words of a sentence.
		ofSigns = ofSigns && len(signs[i]) == len(signs[0]) && (len(words[i]) == 1 || strings.Contains(text, "##"))
	}
	switch {
	case len(lines) < 2:
		return nil
	case ofWords && !(ofSigns && strings.Contains(text, "##")):
		return words
	case ofSigns:
		return signs
	}
	return nil
}

// tilesOfTable reads a list of rows, each a list or a text of signs. A list of numbers is one row.
func tilesOfTable(c call, table *lua.LTable, refuse func(what string)) (rows [][]string) {
	items := func(table *lua.LTable) []lua.LValue {
		list, others := split(table, nil)
		if c.Charge(4 * len(list)); len(others) > 0 {
			refuse("a table that is not a list (" + listFault(list, others) + ")")
		}
		return list
	}
	list, tiles := items(table), 0
	if len(list) > 0 && list[0].Type() == lua.LTNumber {
		list = []lua.LValue{table}
	}
	for _, item := range list {
		var row []string
		switch v := item.(type) {
		case lua.LString:
			row = strings.Split(string(v[:min(len(v), 4*mostTiles)]), "")
		case *lua.LTable:
			for _, tile := range items(v) {
				row = append(row, tileLabel(tile, refuse))
			}
		default:
			refuse("a row that is " + luaarg.Describe(item))
		}
		if rows, tiles = append(rows, row), tiles+len(row); tiles > mostTiles {
			break
		}
	}
	return rows
}

func tileLabel(tile lua.LValue, refuse func(what string)) string {
	switch v := tile.(type) {
	case lua.LString:
		return shorten(string(v), 20)
	case lua.LNumber:
		return luaarg.Describe(v)
	case lua.LBool:
		if v {
			return "#"
		}
	default:
		refuse("a tile that is " + luaarg.Sort(tile))
	}
	return ""
}

// Place says where in a drawing a state is, counting rows down from 0. It asks the puzzle's place,
// or else goes by a state that is a place, or holds just one Location.
func (p Puzzles) Place(s *Search, state lua.LValue, on Drawing) (at grid.Location, ok bool) {
	c, a := p.c, asker{rules: s.puzzle}
	c.Charge(10)
	if a.place == nil {
		return placeOf(state, on)
	}
	result := a.ask(c, "place", a.place, state, a.mustKey(c, state, "the state"))
	if at, ok = placeOf(result, on); !ok && result != lua.LNil {
		blame(c, cause.Culprit{Function: a.place, Part: cause.Result, Fix: "It returns a Location, whose rows and columns count from 0, or on a dungeon map { x = 3, y = 4 }."},
			"place returned %s for the state %s", Text(result), Text(state))
	}
	return at, ok
}

func placeOf(value lua.LValue, on Drawing) (at grid.Location, ok bool) {
	table, isTable := value.(*lua.LTable)
	if !isTable {
		at, ok = luagrid.LocationOf(value)
		return at, ok && on.Map == nil
	}
	pair := func(first, second string) (a, b int, ok bool) {
		x, isNumber := table.RawGetString(first).(lua.LNumber)
		y, isNumberToo := table.RawGetString(second).(lua.LNumber)
		return int(x), int(y), isNumber && isNumberToo && math.Abs(float64(x))+math.Abs(float64(y)) < luaarg.LargestWhole
	}
	if on.Map != nil {
		x, y, ok := pair("x", "y")
		return grid.Location{Row: on.Map.Bounds().Height - 1 - y, Col: x}, ok
	}
	// Only on a World is it certain that a script's own row and col count from 0.
	if row, col, ok := pair("row", "col"); ok && on.World != nil {
		return grid.Location{Row: row, Col: col}, true
	}
	count := 0
	table.ForEach(func(_, item lua.LValue) {
		if place, ok := luagrid.LocationOf(item); ok {
			at, count = place, count+1
		}
	})
	return at, count == 1
}
