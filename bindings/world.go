package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

func worldModule() module {
	const place = "place: Location|integer, col?: integer"
	return module{open: openWorld, entries: []Entry{
		{Name: "World", Returns: "World", run: newWorld,
			Params: "settings?: { rows?: integer, cols?: integer, unbounded?: boolean, seed?: integer, random?: function }",
			Doc: "A grid of cells with at most one actor in each: 10 by 10 unless you say otherwise. The same seed gives the same run. " +
				"random is a function that replaces the actors' draws. print(world) draws it. Fields that you set on it " +
				"(world.score = 0) survive a reload, and rewind with it.",
			Example: "world = World({ rows = 5, cols = 8 })\nworld:add(Bug(), 4, 2)\nprint(world)"},
		{Name: "World.parse", Params: "text: string", Returns: "World", run: parseWorld,
			Doc: "Makes a world from a drawn map, from what print(world) draws, or from a maze file of the course. In a map . is empty, " +
				"# a Rock, X a red Rock, * a Flower, B a Bug, C a Critter and A an Actor. One of ^ > v < may follow a sign, " +
				"and a line such as J = Jumper adds a sign.",
			Example: "local world = World.parse([[\n  .  .  #\n  B> .  *\n]])\nprint(world:get(1, 0):direction())"},
		{Name: "World:add", Params: "actor: Actor, place?: Location|integer, col?: integer", Returns: "any", run: addActor,
			Doc: "Puts an actor into the world and returns it. Whoever was in the cell is removed. " +
				"With no place it picks an empty cell at random; a full world then stays as it is.",
			Example: "local world = World()\nlocal bug = world:add(Bug(), 4, 2)\nworld:add(Rock())\nprint(bug:location())"},
		{Name: "World:get", Params: place, Returns: "Actor?", run: getActor,
			Doc: "The actor in a cell, or nil if the cell is empty. A cell off the grid is an error.", Example: inWorld + "print(world:get(4, 2) == bug)"},
		{Name: "World:remove", Params: place, Returns: "Actor?", run: removeAt,
			Doc: "Removes the actor in a cell and returns it, or nil if the cell is empty.", Example: inWorld + "print(world:remove(4, 2) == bug)"},
		{Name: "World:is_valid", Params: place, Returns: "boolean", run: func(c call) int { return c.give(lua.LBool(c.selfWorld().IsValid(c.place(2)))) },
			Doc: "Whether a cell is on the grid.", Example: "print(World():is_valid(9, 9), World():is_valid(10, 0))"},
		{Name: "World:actors", Params: "class?: any", Returns: "any[]", run: listActors,
			Doc:     "A list of the actors, row by row. Given a class, only the actors of that class or of one made from it.",
			Example: inWorld + "print(#world:actors(Rock), world:actors()[1] == bug)"},
		{Name: "World:neighbors", Params: place, Returns: "Actor[]", run: func(c call) int { return c.give(c.actorList(c.selfWorld().Neighbors(c.place(2)))) },
			Doc: "A list of the actors around a cell, clockwise from north.", Example: inWorld + "print(world:neighbors(4, 3)[1] == bug)"},
		{Name: "World:valid_adjacent", Params: place, Returns: "Location[]", run: listAround((*grid.World).ValidAdjacent),
			Doc: "A list of the cells around a cell that are on the grid, clockwise from north.", Example: "print(#World():valid_adjacent(0, 0))"},
		{Name: "World:empty_adjacent", Params: place, Returns: "Location[]", run: listAround((*grid.World).EmptyAdjacent),
			Doc: "A list of the empty cells around a cell, clockwise from north.", Example: inWorld + "print(#world:empty_adjacent(bug:location()))"},
		{Name: "World:occupied_adjacent", Params: place, Returns: "Location[]", run: listAround(occupiedAdjacent),
			Doc:     "A list of the cells around a cell that hold an actor, clockwise from north.",
			Example: inWorld + "print(world:occupied_adjacent(4, 3)[1] == bug:location())"},
		{Name: "World:occupied", Returns: "Location[]", run: func(c call) int { return c.give(c.locationList(placesOf(c.selfWorld().Actors()))) },
			Doc: "A list of the cells that hold an actor, row by row.", Example: inWorld + "print(world:occupied()[1] == bug:location())"},
		{Name: "World:rows", Returns: "integer", run: func(c call) int { rows, _ := c.selfWorld().Size(); return c.give(integer(rows)) },
			Doc: "The number of rows, or -1 in an unbounded world.", Example: "print(World():rows())"},
		{Name: "World:cols", Returns: "integer", run: func(c call) int { _, cols := c.selfWorld().Size(); return c.give(integer(cols)) },
			Doc: "The number of columns, or -1 in an unbounded world.", Example: "print(World():cols())"},
		{Name: "World:step", Params: "times?: integer", run: stepWorld,
			Doc:     "Lets every actor act once, row by row. A step that an error cut short goes on with the actor that failed.",
			Example: inWorld + "world:step(3)\nprint(bug:location())"},
		{Name: "World:steps", Returns: "integer", run: func(c call) int { return c.give(integer(c.selfWorld().Steps())) },
			Doc: "How many steps the world has finished.", Example: "local world = World()\nworld:step(3)\nprint(world:steps())"},
		{Name: "World:random", Returns: "number", run: func(c call) int { return c.give(lua.LNumber(overrides{c}.Draw(c.selfWorld()))) },
			Doc: "A random number from 0 up to, but not including, 1, from the world's own seed.", Example: "print(World({ seed = 7 }):random())"},
	}}
}

type worldObject struct {
	object
	core   *grid.World
	random *lua.LFunction
}

func openWorld(env *Env, L *lua.LState) {
	env.worlds = env.newShape(L, "World", env.methods(L, "World"), drawWorld)
}

// WorldOf returns the world that a Lua value is, or nil.
func WorldOf(value lua.LValue) *grid.World {
	if o, ok := unwrap[*worldObject](value); ok {
		return o.core
	}
	return nil
}

// WorldValue returns a world that a script made as scripts see it.
func WorldValue(world *grid.World) lua.LValue { return world.Script.(*worldObject).self }

// Step is world:step() for a caller in Go. A failure is raised as a Lua error.
func (env *Env) Step(L *lua.LState, world *grid.World) {
	c := call{L, &callee{env, "World:step"}}
	c.step(c.rules(), world, 0, 1)
}

func (c call) selfWorld() *grid.World { return receiver[*worldObject](c, "world").core }

func newWorld(c call) int {
	if _, ok := c.Get(1).(lua.LNumber); ok {
		c.fail("give the size by name, in braces: World({ rows = 10, cols = 10 })")
	}
	settings := c.options(c.Get(1), "rows", "cols", "unbounded", "seed", "random")
	setting := func(name string, otherwise int) int {
		if value := settings.RawGetString(name); value != lua.LNil {
			return c.whole(value, name)
		}
		return otherwise
	}
	unbounded := lua.LVAsBool(settings.RawGetString("unbounded"))
	if unbounded && (settings.RawGetString("rows") != lua.LNil || settings.RawGetString("cols") != lua.LNil) {
		c.fail("an unbounded world has no rows or cols; leave them out")
	}
	seed := uint64(setting("seed", 0))
	if settings.RawGetString("seed") == lua.LNil {
		seed = c.env.host.Random().Uint64()
	}
	world := c.makeWorld(setting("rows", 10), setting("cols", 10), unbounded, seed)
	if random := settings.RawGetString("random"); random != lua.LNil {
		world.random = c.callback(random, "random")
	}
	return c.give(world.self)
}

func (c call) makeWorld(rows, cols int, unbounded bool, seed uint64) *worldObject {
	world := &worldObject{}
	if unbounded {
		world.core = grid.NewUnboundedWorld(seed)
	} else {
		var err error
		world.core, err = grid.NewWorld(rows, cols, seed)
		c.check(err)
	}
	c.charge(100)
	world.open(world, c.env.worlds)
	world.core.Script = world
	return world
}

func addActor(c call) int {
	world, actor := c.selfWorld(), c.actor(c.Get(2), "the first argument")
	c.charge(20)
	if c.has(3) {
		c.check(c.rules().Add(world, actor, c.place(3)))
		return c.give(c.Get(2))
	}
	at, looked, found := world.RandomEmptyCell()
	c.charge(4 * looked)
	if found || actor.World() != nil {
		c.check(c.rules().Add(world, actor, at))
	}
	return c.give(c.Get(2))
}

func getActor(c call) int {
	world, at := c.selfWorld(), c.place(2)
	c.check(world.Check(at))
	return c.give(ActorValue(world.At(at)))
}

func removeAt(c call) int {
	world := c.selfWorld()
	if ActorOf(c.Get(2)) != nil {
		c.fail("this takes a place. To remove an actor, call actor:remove()")
	}
	occupant, err := c.rules().Take(world, c.place(2))
	c.check(err)
	return c.give(ActorValue(occupant))
}

func listActors(c call) int {
	actors := c.selfWorld().Actors()
	if c.has(2) {
		wanted := c.class(c.Get(2))
		c.charge(len(actors))
		actors = slices.DeleteFunc(slices.Clone(actors), func(a *grid.Actor) bool { return !classOf(a).descendsFrom(wanted) })
	}
	return c.give(c.actorList(actors))
}

func listAround(list func(*grid.World, grid.Location) []grid.Location) func(call) int {
	return func(c call) int { return c.give(c.locationList(list(c.selfWorld(), c.place(2)))) }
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
	world, times := c.selfWorld(), 1
	if c.has(2) {
		if times = c.whole(c.Get(2), "the number of steps"); times < 0 {
			c.fail("the number of steps cannot be negative. At the prompt, :back rewinds")
		}
	}
	rules := c.rules()
	for taken := range times {
		c.step(rules, world, taken, times-taken)
	}
	return 0
}

func (c call) step(rules grid.Rules, world *grid.World, taken, remaining int) {
	if c.env.BeforeStep != nil {
		c.env.BeforeStep(c.LState, world, taken, remaining)
	}
	acted, err := rules.Step(world)
	c.check(err)
	cost := 10
	for kind, count := range acted {
		cost += count * actCost[kind]
	}
	c.charge(cost)
}
