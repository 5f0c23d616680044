package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func backgroundEntries() []core.Entry {
	return []core.Entry{
		{Name: "World:set_background", Params: "color: string", Run: setBackground,
			Doc:     "Paints the whole ground in one plain colour, under any layers.",
			Example: "local world = World()\nworld:set_background(\"black\")"},
	}
}

// background is "#rrggbb".
type background struct{ plain[string] }

func (b *background) savedCalls(*lua.LState) []SavedCall {
	return []SavedCall{{Function: "World.set_background", Arguments: []lua.LValue{lua.LString(b.value)}}}
}

// Background returns what set_background was given, or "".
func Background(world *grid.World) string {
	if b := findPart[background](&worldObjectOf(world).object); b != nil {
		return b.value
	}
	return ""
}

func setBackground(c call) int {
	world, color := selfWorldObject(c), readColor(c, c.Get(2))
	c.Charge(10)
	needPart[background](&world.object).value = color.String()
	return 0
}
