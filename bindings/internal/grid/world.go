package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

func worldModule() core.Module {
	const place = "place: Location|integer, col?: integer"
	return core.Module{Open: openWorld, Entries: []core.Entry{
		{Name: "World", Returns: "World", Run: newWorld,
			Params: "settings?: { rows?: integer, cols?: integer, unbounded?: boolean, wrap?: boolean, order?: string, map?: string, seed?: integer, random?: function }",
			Doc: "A grid of cells with at most one actor in each: 10 by 10 unless you say otherwise. The same seed gives the same run. " +
				`With wrap = true each edge joins the opposite one. With order = "random" the actors take their turns in a new order in each step. ` +
				"map is a drawing such as World.parse takes. " +
				"random is a function that replaces the actors' draws. print(world) draws it. Fields that you set on it " +
				"(world.score = 0) survive a reload, and rewind with it.",
			Example: "world = World({ rows = 5, cols = 8 })\nworld:add(Bug(), 4, 2)\nprint(world)"},
		{Name: "World.parse", Params: "text: string", Returns: "World", Run: parseWorld,
			Doc: "Makes a world from a drawn map, from what print(world) draws, or from a maze file of the course. In a map . is empty, " +
				"# a Rock, X a red Rock, * a Flower, B a Bug, C a Critter and A an Actor. One of ^ > v < may follow a sign, " +
				"and a line such as J = Jumper adds a sign.",
			Example: "local world = World.parse([[\n  .  .  #\n  B> .  *\n]])\nprint(world:get(1, 0):direction())"},
		{Name: "World:add", Params: "actor: Actor, place?: Location|integer, col?: integer", Returns: "any", Run: addActor,
			Doc: "Puts an actor into the world and returns it. Whoever was in the cell is removed. " +
				"With no place it picks an empty cell at random; a full world then stays as it is.",
			Example: "local world = World()\nlocal bug = world:add(Bug(), 4, 2)\nworld:add(Rock())\nprint(bug:location())"},
		{Name: "World:get", Params: place, Returns: "Actor?", Run: getActor,
			Doc: "The actor in a cell, or nil if the cell is empty. A cell off the grid is an error.", Example: inWorld + "print(world:get(4, 2) == bug)"},
		{Name: "World:remove", Params: place, Returns: "Actor?", Run: removeAt,
			Doc: "Removes the actor in a cell and returns it, or nil if the cell is empty.", Example: inWorld + "print(world:remove(4, 2) == bug)"},
		{Name: "World:is_valid", Params: place, Returns: "boolean", Run: func(c call) int { return c.Give(lua.LBool(selfWorld(c).IsValid(readPlace(c, 2)))) },
			Doc: "Whether a cell is on the grid.", Example: "print(World():is_valid(9, 9), World():is_valid(10, 0))"},
		{Name: "World:actors", Params: "what?: any", Returns: "any[]", Run: listActors,
			Doc:     "A list of the actors, row by row. Given a class, only the actors of that class or of one made from it. Given fields, such as { team = 1 }, only those that match.",
			Example: inWorld + "print(#world:actors(Rock), world:actors()[1] == bug)"},
		{Name: "World:neighbors", Params: "place: Location, radius?: integer, what?: any", Returns: "Actor[]", Run: listNeighbors,
			EditorParams: "place: Location|integer, radius?: integer, ...: any",
			Doc: "A list of the actors around a cell, clockwise from north. With a radius above 1, those within that many rows and columns, row by row. " +
				"The place is a Location, or a row and a column. what keeps only those of a class, or with fields such as { team = 1 }.",
			Example: inWorld + "print(world:neighbors(4, 3)[1] == bug, #world:neighbors(Location(4, 4), 2))"},
		{Name: "World:valid_adjacent", Params: place, Returns: "Location[]", Run: listAround((*grid.World).ValidAdjacent),
			Doc: "A list of the cells around a cell that are on the grid, clockwise from north.", Example: "print(#World():valid_adjacent(0, 0))"},
		{Name: "World:empty_adjacent", Params: place, Returns: "Location[]", Run: listAround((*grid.World).EmptyAdjacent),
			Doc: "A list of the empty cells around a cell, clockwise from north.", Example: inWorld + "print(#world:empty_adjacent(bug:location()))"},
		{Name: "World:occupied_adjacent", Params: place, Returns: "Location[]", Run: listAround(occupiedAdjacent),
			Doc:     "A list of the cells around a cell that hold an actor, clockwise from north.",
			Example: inWorld + "print(world:occupied_adjacent(4, 3)[1] == bug:location())"},
		{Name: "World:occupied", Returns: "Location[]", Run: func(c call) int { return c.Give(locationList(c, placesOf(selfWorld(c).Actors()))) },
			Doc: "A list of the cells that hold an actor, row by row.", Example: inWorld + "print(world:occupied()[1] == bug:location())"},
		{Name: "World:rows", Returns: "integer", Run: func(c call) int { rows, _ := selfWorld(c).Size(); return c.Give(integer(rows)) },
			Doc: "The number of rows, or -1 in an unbounded world.", Example: "print(World():rows())"},
		{Name: "World:cols", Returns: "integer", Run: func(c call) int { _, cols := selfWorld(c).Size(); return c.Give(integer(cols)) },
			Doc: "The number of columns, or -1 in an unbounded world.", Example: "print(World():cols())"},
		{Name: "World:step", Params: "times?: integer", Run: stepWorld,
			Doc:     "Lets every actor act once, row by row unless the order is random, and then the world itself if its class has an act. A step that an error cut short goes on with the actor that failed.",
			Example: inWorld + "world:step(3)\nprint(bug:location())"},
		{Name: "World:steps", Returns: "integer", Run: func(c call) int { return c.Give(integer(selfWorld(c).Steps())) },
			Doc: "How many steps the world has finished.", Example: "local world = World()\nworld:step(3)\nprint(world:steps())"},
		{Name: "World:random", Returns: "number", Run: func(c call) int { return c.Give(lua.LNumber(overrides{c}.Draw(selfWorld(c)))) },
			Doc: "A random number from 0 up to, but not including, 1, from the world's own seed.", Example: "print(World({ seed = 7 }):random())"},
	}}
}

type worldObject struct {
	object
	core   *grid.World
	random *lua.LFunction
	class  *class // nil for a plain world
	isNew  bool   // whether it is still being made
	// layerFaces is not rewound, so that a name always gives the same value.
	layerFaces map[string]*layerFace
}

func worldObjectOf(world *grid.World) *worldObject { return world.Script.(*worldObject) }

// WorldOf returns the world that a Lua value is, or nil.
func WorldOf(value lua.LValue) *grid.World {
	if o, ok := luaarg.Unwrap[*worldObject](value); ok {
		return o.core
	}
	return nil
}

// WorldValue returns a world that a script made as scripts see it.
func WorldValue(world *grid.World) lua.LValue { return world.Script.(*worldObject).self }

// Step is world:step() for a caller in Go. A failure is raised as a Lua error.
func (s Scripts) Step(L *lua.LState, world *grid.World) {
	stepOnce(s.env.NewCall(L, "World:step"), world, 0, 1, false)
}

// StepTo is grid.Rules.StepTo. It calls no hook.
func (s Scripts) StepTo(L *lua.LState, world *grid.World, turns int) {
	playTurns(s.env.NewCall(L, "World:step"), world, turns)
}

func selfWorld(c call) *grid.World { return selfWorldObject(c).core }

func makeWorld(c call, rows, cols int, unbounded bool, seed uint64) *worldObject {
	world := &worldObject{}
	if unbounded {
		world.core = grid.NewUnboundedWorld(seed)
	} else {
		var err error
		world.core, err = grid.NewWorld(rows, cols, seed)
		c.Check(err)
	}
	c.Charge(100)
	world.open(world, state.Of(c.Env).worlds)
	world.core.Script = world
	return world
}

func addActor(c call) int {
	world, actor := selfWorld(c), readActor(c, c.Get(2), "the first argument")
	c.Charge(20)
	if c.Has(3) {
		c.Check(rulesFor(c).Add(world, actor, readPlace(c, 3)))
		return c.Give(c.Get(2))
	}
	at, looked, found := world.RandomEmptyCell()
	c.Charge(4 * looked)
	if found || actor.World() != nil {
		c.Check(rulesFor(c).Add(world, actor, at))
	}
	return c.Give(c.Get(2))
}

func getActor(c call) int {
	world, at := selfWorld(c), readPlace(c, 2)
	c.Check(world.Check(at))
	return c.Give(ActorValue(world.At(at)))
}

func removeAt(c call) int {
	world := selfWorld(c)
	if ActorOf(c.Get(2)) != nil {
		c.Fail("this takes a place. To remove an actor, call actor:remove()")
	}
	occupant, err := rulesFor(c).Take(world, readPlace(c, 2))
	c.Check(err)
	return c.Give(ActorValue(occupant))
}

func listActors(c call) int {
	actors := selfWorld(c).Actors()
	if c.Has(2) {
		actors = matching(c, actors, c.Get(2))
	}
	return c.Give(actorList(c, actors))
}

func listAround(list func(*grid.World, grid.Location) []grid.Location) func(call) int {
	return func(c call) int { return c.Give(locationList(c, list(selfWorld(c), readPlace(c, 2)))) }
}

func occupiedAdjacent(world *grid.World, at grid.Location) []grid.Location {
	return placesOf(world.Neighbors(at))
}

func placesOf(actors []*grid.Actor) []grid.Location {
	places := make([]grid.Location, len(actors))
	for i, actor := range actors {
		places[i] = actor.Location()
	}
	return places
}

func stepWorld(c call) int {
	world, times := selfWorld(c), 1
	if c.Has(2) {
		if times = c.Whole(c.Get(2), "the number of steps"); times < 0 {
			c.Fail("the number of steps cannot be negative. At the prompt, :back rewinds")
		}
	}
	for taken := 0; taken < times && !Finished(world); taken++ {
		stepOnce(c, world, taken, times-taken, taken == times-1)
	}
	return 0
}

func stepOnce(c call, world *grid.World, taken, remaining int, scriptNext bool) {
	if Finished(world) {
		return
	}
	if before := *state.Of(c.Env).beforeStep; before != nil {
		before(c.LState, world, taken, remaining)
	}
	if take := *state.Of(c.Env).takeStep; take == nil || !take(c.LState, world, scriptNext) {
		playTurns(c, world, grid.AllTurns)
	}
}

func playTurns(c call, world *grid.World, turns int) {
	acted, err := rulesFor(c).StepTo(world, turns)
	c.Check(err)
	cost := 10
	for kind, count := range acted {
		cost += count * actCost[kind]
	}
	c.Charge(cost)
}
