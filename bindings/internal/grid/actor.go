package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

// inWorld starts an example that needs a bug in a world.
const inWorld = "local world = World()\nlocal bug = world:add(Bug(), 4, 2)\n"

func actorModule() core.Module {
	return core.Module{Open: builtinClass(grid.PlainActor), Entries: []core.Entry{
		{Name: "Actor", Params: "color?: string", Returns: "Actor",
			Doc: "The class that every actor descends from. A plain Actor is blue, and turns right round when it acts. " +
				"Keep an actor's own data in its fields (self.energy = 10): they survive a reload, and rewind with the world.",
			Example: "local world = World()\nworld:add(Actor(), 1, 1)\nworld:step()\nprint(world)"},
		{Name: "Actor:extend", Params: "name: string", Returns: "any", Run: extend,
			Doc: "Makes a new class from this one. Its name then works in every script and at the prompt.",
			Example: "local Spinner = Actor:extend(\"Spinner\")\n\nfunction Spinner:act()\n" +
				"  self:set_direction(self:direction() + 45)\nend"},
		{Name: "Actor:init", Params: "...: any", Run: initActor,
			Doc: "Runs once, when the actor is made, with the arguments given to its class. Call the parent's init first.",
			Example: "local Runner = Bug:extend(\"Runner\")\n\nfunction Runner:init(energy)\n  Bug.init(self, \"green\")\n" +
				"  self.energy = energy or 10\nend\n\nprint(Runner(3).energy)"},
		{Name: "Actor:act", Run: actAs(grid.PlainActor),
			Doc:     "What the actor does in each step. Write your own to give a class its behaviour.",
			Example: "local actor = Actor()\nactor:act()\nprint(actor:direction())"},
		{Name: "Actor:world", Returns: "World", Run: actorWorld,
			Doc: "The world that the actor is in, or nil.", Example: inWorld + "print(bug:world() == world)"},
		{Name: "Actor:location", Returns: "Location", Run: actorLocation,
			Doc: "The actor's cell, or nil if it is in no world.", Example: inWorld + "print(bug:location(), bug:location().row)"},
		{Name: "Actor:location_ahead", Params: "distance?: integer", Returns: "Location", Run: locationAhead,
			Doc:     "The cell that the actor faces, or the one that many cells ahead; nil if it is in no world. It may be off the grid.",
			Example: inWorld + "print(bug:location_ahead(), bug:location_ahead(2))"},
		{Name: "Actor:direction", Returns: "integer", Run: func(c call) int { return c.Give(integer(selfActor(c).Direction())) },
			Doc: "The way the actor faces, in degrees clockwise from north: 0 to 359.", Example: "print(Bug():direction())"},
		{Name: "Actor:set_direction", Params: "direction: integer", Run: setDirection,
			Doc:     "Turns the actor to face a direction. -90 becomes 270.",
			Example: "local bug = Bug()\nbug:set_direction(bug:direction() - 90)\nprint(bug:direction())"},
		{Name: "Actor:color", Returns: "string", Run: func(c call) int { return c.Give(lua.LString(selfActor(c).Color().String())) },
			Doc: `The actor's colour, as "#rrggbb".`, Example: "print(Bug():color())"},
		{Name: "Actor:set_color", Params: "color: string", Run: setColor,
			Doc: `Paints the actor. Give a name such as "green", or "#rrggbb".`, Example: "Bug():set_color(\"orange\")"},
		{Name: "Actor:move_to", Params: "place: Location|integer, col?: integer", Run: moveTo,
			Doc:     "Moves the actor to any cell of its world, without turning it. Whoever was there is removed.",
			Example: inWorld + "bug:move_to(0, 0)\nbug:move_to(bug:location():adjacent(Location.EAST))"},
		{Name: "Actor:remove", Run: func(c call) int { c.Check(rulesFor(c).Remove(selfActor(c))); return 0 },
			Doc:     "Takes the actor out of its world. It can be added again later.",
			Example: inWorld + "bug:remove()\nprint(bug:location())"},
		{Name: "Actor:is", Params: "class: any", Returns: "boolean", Run: actorIs,
			Doc: "Whether the actor is of a class, or of one made from it.", Example: "print(Bug():is(Actor), Bug():is(Rock))"},
		{Name: "Actor:class_name", Returns: "string", Run: className,
			Doc: "The name of the actor's class.", Example: "print(Flower():class_name())"},
		{Name: "Actor.look", Type: "string",
			Doc:     `The picture that a class has in the browser and in picture files, such as "frog", "ant", "fox", "rabbit" or "star".`,
			Example: "local Hopper = Actor:extend(\"Hopper\")\nHopper.look = \"frog\""},
		{Name: "Actor.sign", Type: "string",
			Doc:     "The character that a class has in text. Without one it gets the first letter of its name.",
			Example: "local Hopper = Actor:extend(\"Hopper\")\nHopper.sign = \"&\""},
	}}
}

// actorObject is made when a script first meets an actor; most flowers never need one.
type actorObject struct {
	object
	core *grid.Actor
	// place is the location last handed to Lua, which saves boxing it again.
	place lua.LValue
}

// String completes "while ..." in an error.
func (o *actorObject) String() string { return "the " + o.core.String() + " was acting" }

func objectOf(actor *grid.Actor) *actorObject {
	o, ok := actor.Script.(*actorObject)
	if !ok {
		o = new(actorObject)
		o.attach(actor)
	}
	return o
}

// attach makes the object the Lua face of an actor, and returns that as scripts see it.
func (o *actorObject) attach(actor *grid.Actor) lua.LValue {
	o.core, actor.Script = actor, o
	o.open(o, classOf(actor).instances)
	return o.self
}

// ActorValue returns an actor as scripts see it; LNil for none.
func ActorValue(actor *grid.Actor) lua.LValue {
	if actor == nil {
		return lua.LNil
	}
	return objectOf(actor).self
}

// ActorOf returns the actor that a Lua value is, or nil.
func ActorOf(value lua.LValue) *grid.Actor {
	if o, ok := luaarg.Unwrap[*actorObject](value); ok {
		return o.core
	}
	return nil
}

func selfObject(c call) *actorObject {
	self, ok := luaarg.Unwrap[*actorObject](c.Get(1))
	if !ok {
		if k, isClass := luaarg.Unwrap[*class](c.Get(1)); isClass {
			cause.Raise(c.LState, cause.ClassAsSelf{},
				"%s is a class, not an actor. Inside a method write %[1]s.%s(self), with a dot; to make an actor write %[1]s()", k.core.Name, c.Method())
		}
		c.FailWithoutSelf("self")
	}
	return self
}

func selfActor(c call) *grid.Actor { return selfObject(c).core }

func readActor(c call, value lua.LValue, param string) *grid.Actor {
	if k, ok := luaarg.Unwrap[*class](value); ok && !k.ofWorlds {
		c.Fail("%s is a class. Make an actor from it with brackets: %[1]s()", k.core.Name)
	}
	actor := ActorOf(value)
	if actor == nil {
		c.Wrong(value, param, "an actor such as Bug()")
	}
	return actor
}

func readClass(c call, value lua.LValue) *class {
	k, ok := luaarg.Unwrap[*class](value)
	if !ok {
		c.Wrong(value, "the class", "a class such as Rock, with no quotes or brackets")
	} else if k.ofWorlds {
		c.Fail("%s is a class of worlds, and this takes a class of actors, such as Rock", k.core.Name)
	}
	return k
}

// chargeList bills a list of actors or locations, before it is made.
func chargeList(c call, length int) {
	const long, bytesPerItem = 1000, 128
	if c.Charge(10 + 4*length); length > long {
		c.Reserve(bytesPerItem * int64(length))
	}
}

func actorList(c call, actors []*grid.Actor) *lua.LTable {
	chargeList(c, len(actors))
	list := c.CreateTable(len(actors), 0)
	for _, actor := range actors {
		list.Append(ActorValue(actor))
	}
	return list
}

func readActors(c call, value lua.LValue, param string) []*grid.Actor {
	list := c.Table(value, param)
	actors := make([]*grid.Actor, list.Len())
	c.Charge(len(actors))
	for i := range actors {
		actors[i] = readActor(c, list.RawGetInt(i+1), "each item of "+param)
	}
	return actors
}

// initActor takes a colour if it is given one. Other arguments are a subclass's own business.
func initActor(c call) int {
	actor := selfActor(c)
	if text, ok := c.Get(2).(lua.LString); ok && len(text) < 20 {
		if color, err := grid.ParseColor(string(text)); err == nil {
			actor.SetColor(color)
		}
	}
	return 0
}

func initWithColor(c call) int {
	if actor := selfActor(c); c.Has(2) {
		actor.SetColor(readColor(c, c.Get(2)))
	}
	return 0
}

func actAs(kind grid.Kind) func(call) int {
	return func(c call) int {
		c.Charge(actCost[kind])
		c.Check(rulesFor(c).ActAs(kind, selfActor(c)))
		return 0
	}
}

func actorWorld(c call) int {
	if world := selfActor(c).World(); world != nil {
		return c.Give(WorldValue(world))
	}
	return c.Give(lua.LNil)
}

func actorLocation(c call) int {
	self := selfObject(c)
	if self.core.World() == nil {
		return c.Give(lua.LNil)
	}
	if last, ok := self.place.(location); !ok || last != location(self.core.Location()) {
		self.place = location(self.core.Location())
	}
	return c.Give(self.place)
}

func locationAhead(c call) int {
	actor, distance := selfActor(c), 1
	if c.Has(2) {
		distance = c.Whole(c.Get(2), "distance")
	}
	if actor.World() == nil {
		return c.Give(lua.LNil)
	}
	from, step := actor.Location(), grid.Location{}.Adjacent(actor.Direction())
	to := location{from.Row + distance*step.Row, from.Col + distance*step.Col}
	if max(to.Row, -to.Row, to.Col, -to.Col) > luaarg.LargestWhole {
		c.Fail("distance is too large: %s", luaarg.Describe(c.Get(2)))
	}
	return c.Give(location(actor.World().Wrap(grid.Location(to))))
}

func setDirection(c call) int {
	selfActor(c).SetDirection(readDirection(c, c.Get(2)))
	return 0
}

func setColor(c call) int {
	selfActor(c).SetColor(readColor(c, c.Get(2)))
	return 0
}

func moveTo(c call) int {
	c.Charge(10)
	actor, to := selfActor(c), readPlace(c, 2)
	warnOfTrampling(c, actor, to)
	c.Check(rulesFor(c).MoveTo(actor, to))
	return 0
}

func actorIs(c call) int {
	return c.Give(lua.LBool(classOf(selfActor(c)).descendsFrom(readClass(c, c.Get(2)))))
}

func className(c call) int {
	if k, ok := luaarg.Unwrap[*class](c.Get(1)); ok {
		return c.Give(lua.LString(k.core.Name))
	}
	return c.Give(lua.LString(selfActor(c).Class().Name))
}

func actorToString(c call) int {
	actor := selfActor(c)
	if own := classOf(actor).members.RawGetString("__tostring"); own != lua.LNil {
		c.Insert(own, 1)
		c.Call(c.GetTop()-1, 1)
		return 1
	}
	return c.Give(lua.LString(actor.String()))
}
