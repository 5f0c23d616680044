package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

func critterModule() module {
	const hungry = "local world = World()\nlocal critter = world:add(Critter(), 4, 2)\nworld:add(Flower(), 4, 3)\n"
	return module{open: builtinClass(grid.Critter), entries: []Entry{
		{Name: "Critter", Parent: "Actor", Params: "color?: string", Returns: "Critter",
			Doc: "A blue actor that eats its neighbours and then wanders.", Example: hungry + "world:step()\nprint(critter:location())"},
		{Name: "Critter:act", run: actAs(grid.Critter),
			Doc: "Calls get_actors, process_actors, get_move_locations, select_move_location and make_move, in that order. " +
				"Write your own version of any of the five, and leave act alone.",
			Example: "local Gentle = Critter:extend(\"Gentle\")\n\nfunction Gentle:process_actors()\n  -- It eats nobody.\nend"},
		{Name: "Critter:get_actors", Returns: "Actor[]", run: func(c call) int { return c.give(c.actorList(c.rules().GetActors(c.selfActor()))) },
			Doc: "The actors to process: the critter's neighbours.", Example: hungry + "print(#critter:get_actors())"},
		{Name: "Critter:process_actors", Params: "actors: Actor[]", run: processActors,
			Doc:     "Removes each of the actors that is neither a Rock nor a Critter.",
			Example: hungry + "critter:process_actors(critter:get_actors())"},
		{Name: "Critter:get_move_locations", Returns: "Location[]", run: getMoveLocations,
			Doc: "The cells that it could move to: the empty ones around it.", Example: hungry + "print(#critter:get_move_locations())"},
		{Name: "Critter:select_move_location", Params: "locations: Location[]", Returns: "Location", run: selectMoveLocation,
			Doc:     "Picks one of the locations at random, or the critter's own if the list is empty.",
			Example: hungry + "print(critter:select_move_location(critter:get_move_locations()))"},
		{Name: "Critter:make_move", Params: "location?: Location", run: makeMove,
			Doc: "Moves to the location. Given nil, the critter leaves the world.", Example: hungry + "critter:make_move(Location(5, 2))"},
	}}
}

func processActors(c call) int {
	c.selfActor()
	c.check(c.rules().ProcessActors(c.actors(c.Get(2), "the list of actors")))
	return 0
}

func getMoveLocations(c call) int {
	return c.give(c.locationList(c.rules().GetMoveLocations(c.selfActor())))
}

func selectMoveLocation(c call) int {
	return c.give(optionalLocation(c.rules().SelectMoveLocation(c.selfActor(), c.locations(c.Get(2), "the list of locations"))))
}

func makeMove(c call) int {
	critter := c.selfActor()
	var to *grid.Location
	if c.has(2) {
		to = new(c.place(2))
	}
	c.charge(10)
	c.check(c.rules().MakeMove(critter, to))
	return 0
}

func optionalLocation(at *grid.Location) lua.LValue {
	if at == nil {
		return lua.LNil
	}
	return location(*at)
}
