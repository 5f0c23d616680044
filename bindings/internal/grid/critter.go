package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func critterModule() core.Module {
	const hungry = "local world = World()\nlocal critter = world:add(Critter(), 4, 2)\nworld:add(Flower(), 4, 3)\n"
	return core.Module{Open: builtinClass(grid.Critter), Entries: []core.Entry{
		{Name: "Critter", Parent: "Actor", Params: "color?: string", Returns: "Critter",
			Doc: "A blue actor that eats its neighbours and then wanders.", Example: hungry + "world:step()\nprint(critter:location())"},
		{Name: "Critter:act", Run: actAs(grid.Critter),
			Doc: "Calls get_actors, process_actors, get_move_locations, select_move_location and make_move, in that order. " +
				"Write your own version of any of the five, and leave act alone.",
			Example: "local Gentle = Critter:extend(\"Gentle\")\n\nfunction Gentle:process_actors()\n  -- It eats nobody.\nend"},
		{Name: "Critter:get_actors", Returns: "Actor[]", Run: func(c call) int { return c.Give(actorList(c, rulesFor(c).GetActors(selfActor(c)))) },
			Doc: "The actors to process: the critter's neighbours.", Example: hungry + "print(#critter:get_actors())"},
		{Name: "Critter:process_actors", Params: "actors: Actor[]", Run: processActors,
			Doc:     "Removes each of the actors that is neither a Rock nor a Critter.",
			Example: hungry + "critter:process_actors(critter:get_actors())"},
		{Name: "Critter:get_move_locations", Returns: "Location[]", Run: getMoveLocations,
			Doc: "The cells that it could move to: the empty ones around it.", Example: hungry + "print(#critter:get_move_locations())"},
		{Name: "Critter:select_move_location", Params: "locations: Location[]", Returns: "Location", Run: selectMoveLocation,
			Doc:     "Picks one of the locations at random, or the critter's own if the list is empty.",
			Example: hungry + "print(critter:select_move_location(critter:get_move_locations()))"},
		{Name: "Critter:make_move", Params: "location?: Location", Run: makeMove,
			Doc: "Moves to the location. Given nil, the critter leaves the world.", Example: hungry + "critter:make_move(Location(5, 2))"},
	}}
}

func processActors(c call) int {
	selfActor(c)
	c.Check(rulesFor(c).ProcessActors(readActors(c, c.Get(2), "the list of actors")))
	return 0
}

func getMoveLocations(c call) int {
	return c.Give(locationList(c, rulesFor(c).GetMoveLocations(selfActor(c))))
}

func selectMoveLocation(c call) int {
	return c.Give(optionalLocation(rulesFor(c).SelectMoveLocation(selfActor(c), readLocations(c, c.Get(2), "the list of locations"))))
}

func makeMove(c call) int {
	critter := selfActor(c)
	var to *grid.Location
	if c.Has(2) {
		to = new(readPlace(c, 2))
	}
	c.Charge(10)
	c.Check(rulesFor(c).MakeMove(critter, to))
	return 0
}

func optionalLocation(at *grid.Location) lua.LValue {
	if at == nil {
		return lua.LNil
	}
	return location(*at)
}
