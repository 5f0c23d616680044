package bindings

import "terrarium/stdlib/grid"

func flowerModule() module {
	return module{open: builtinClass(grid.Flower), entries: []Entry{
		{Name: "Flower", Parent: "Actor", Params: "color?: string", Returns: "Flower",
			Doc: "An actor that slowly wilts. It is pink unless you give it a colour.", Example: "World():add(Flower(\"yellow\"), 2, 3)"},
		{Name: "Flower:init", Params: "color?: string", run: initWithColor,
			Doc: "Gives a new flower its colour.", Example: "print(Flower(\"white\"):color())"},
		{Name: "Flower:act", run: actAs(grid.Flower),
			Doc: "Makes the flower 5% darker.", Example: "local flower = Flower()\nflower:act()\nprint(flower:color())"},
	}}
}
