package grid

import (
	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func flowerModule() core.Module {
	return core.Module{Open: builtinClass(grid.Flower), Entries: []core.Entry{
		{Name: "Flower", Parent: "Actor", Params: "color?: string", Returns: "Flower",
			Doc: "An actor that slowly wilts. It is pink unless you give it a colour.", Example: "World():add(Flower(\"yellow\"), 2, 3)"},
		{Name: "Flower:init", Params: "color?: string", Run: initWithColor,
			Doc: "Gives a new flower its colour.", Example: "print(Flower(\"white\"):color())"},
		{Name: "Flower:act", Run: actAs(grid.Flower),
			Doc: "Makes the flower 5% darker.", Example: "local flower = Flower()\nflower:act()\nprint(flower:color())"},
	}}
}
