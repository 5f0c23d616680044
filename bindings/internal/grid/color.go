package grid

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func colorModule() core.Module {
	entries := []core.Entry{
		{Name: "Color", Type: "table",
			Doc:     `Colours are text. Set one by name ("green") or as "#rrggbb"; it always reads back as "#rrggbb".`,
			Example: "local bug = Bug(\"green\")\nprint(bug:color(), bug:color() == Color.GREEN)"},
		{Name: "Color.rgb", Params: "r: number, g: number, b: number", Returns: "string", Run: colorFromChannels,
			Doc:     "Mixes a colour from red, green and blue, each from 0 to 255. Fractions are cut off.",
			Example: "print(Color.rgb(255, 128, 0))"},
		{Name: "Color.channels", Params: "color: string", Returns: "integer, integer, integer", Run: colorChannels,
			Doc:     "Splits a colour into red, green and blue, each from 0 to 255.",
			Example: "local r, g, b = Color.channels(\"orange\")\nprint(r, g, b)"},
	}
	for _, name := range grid.ColorNames() {
		color, _ := grid.ParseColor(name)
		constant := "Color." + strings.ToUpper(name)
		entries = append(entries, core.Entry{Name: constant, Type: "string", Value: lua.LString(color.String()),
			Doc: `The colour "` + color.String() + `".`, Example: "Bug():set_color(" + constant + ")"})
	}
	return core.Module{Entries: entries}
}

func colorFromChannels(c call) int {
	var channels [3]uint8
	for i, name := range []string{"r", "g", "b"} {
		level := math.Floor(c.Number(c.Get(i+1), name))
		if !(level >= 0 && level <= 255) {
			c.Wrong(c.Get(i+1), name, "from 0 to 255")
		}
		channels[i] = uint8(level)
	}
	return c.Give(lua.LString(grid.Color{R: channels[0], G: channels[1], B: channels[2]}.String()))
}

func colorChannels(c call) int {
	color := readColor(c, c.Get(1))
	for _, level := range []uint8{color.R, color.G, color.B} {
		c.Push(integer(int(level)))
	}
	return 3
}

func readColor(c call, value lua.LValue) grid.Color {
	text, ok := value.(lua.LString)
	if !ok {
		c.Wrong(value, "the colour", `a name in quotes such as "green", or "#rrggbb"`)
	}
	c.Charge(5 + len(text)/4)
	color, err := grid.ParseColor(string(text))
	c.Check(err)
	return color
}
