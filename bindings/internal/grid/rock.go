package grid

import (
	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func rockModule() core.Module {
	return core.Module{Open: builtinClass(grid.Rock), Entries: []core.Entry{
		{Name: "Rock", Parent: "Actor", Params: "color?: string", Returns: "Rock",
			Doc: "An actor that stays where it is. It is black unless you give it a colour.", Example: "World():add(Rock(\"gray\"), 2, 3)"},
		{Name: "Rock:init", Params: "color?: string", Run: initWithColor,
			Doc: "Gives a new rock its colour.", Example: "print(Rock(\"red\"):color())"},
		{Name: "Rock:act", Run: actAs(grid.Rock), Doc: "Does nothing.", Example: "Rock():act()"},
	}}
}
