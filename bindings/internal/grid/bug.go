package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func bugModule() core.Module {
	return core.Module{Open: builtinClass(grid.Bug), Entries: []core.Entry{
		{Name: "Bug", Parent: "Actor", Params: "color?: string", Returns: "Bug",
			Doc:     "An actor that walks ahead and leaves flowers behind. It is red unless you give it a colour.",
			Example: inWorld + "world:step(3)\nprint(bug:location())"},
		{Name: "Bug:init", Params: "color?: string", Run: initWithColor,
			Doc: "Gives a new bug its colour.", Example: "print(Bug(\"green\"):color())"},
		{Name: "Bug:act", Run: actAs(grid.Bug),
			Doc:     "Calls move if can_move says so, and turn if not. Write your own version of any of the three to change it.",
			Example: "local Lefty = Bug:extend(\"Lefty\")\n\nfunction Lefty:turn()\n  self:set_direction(self:direction() - 90)\nend"},
		{Name: "Bug:can_move", Returns: "boolean", Run: func(c call) int { return c.Give(lua.LBool(rulesFor(c).CanMove(selfActor(c)))) },
			Doc: "Whether the cell ahead is on the grid, and is empty or holds a Flower.", Example: inWorld + "print(bug:can_move())"},
		{Name: "Bug:move", Run: moveBug,
			Doc: "Moves one cell ahead, and drops a flower of the bug's colour behind. It checks nothing: " +
				"it destroys what is ahead, and at an edge the bug leaves the world.",
			Example: inWorld + "if bug:can_move() then\n  bug:move()\nend"},
		{Name: "Bug:turn", Run: func(c call) int { rulesFor(c).Turn(selfActor(c)); return 0 },
			Doc: "Turns 45 degrees to the right.", Example: "local bug = Bug()\nbug:turn()\nprint(bug:direction())"},
	}}
}

func moveBug(c call) int {
	c.Charge(actCost[grid.Bug])
	c.Check(rulesFor(c).Move(selfActor(c)))
	return 0
}
