package bindings

import "terrarium/stdlib/grid"

func rockModule() module {
	return module{open: builtinClass(grid.Rock), entries: []Entry{
		{Name: "Rock", Parent: "Actor", Params: "color?: string", Returns: "Rock",
			Doc: "An actor that stays where it is. It is black unless you give it a colour.", Example: "World():add(Rock(\"gray\"), 2, 3)"},
		{Name: "Rock:init", Params: "color?: string", run: initWithColor,
			Doc: "Gives a new rock its colour.", Example: "print(Rock(\"red\"):color())"},
		{Name: "Rock:act", run: actAs(grid.Rock), Doc: "Does nothing.", Example: "Rock():act()"},
	}}
}
