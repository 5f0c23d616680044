package grid

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/fields"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

func nearEntries() []core.Entry {
	return []core.Entry{
		{Name: "World:count_actors", Params: "what?: any", Returns: "integer", Run: countActors,
			Doc:     "How many actors there are. what is a class, or fields to match, such as { team = 1 }.",
			Example: inWorld + "print(world:count_actors(), world:count_actors(Rock))"},
		{Name: "World:count_near", Params: "place: Location, radius?: integer, what?: any", Returns: "integer", Run: countNear,
			EditorParams: "place: Location|integer, radius?: integer, what?: any, ...: any",
			Doc: "How many actors are within radius rows and columns of a place, less the place itself. " +
				"what is a class, or fields to match, such as { team = 1 }; color and direction can be matched too.",
			Example: inWorld + "bug.team = 1\nprint(world:count_near(Location(4, 4), 2, { team = 1 }))"},
		{Name: "World:random_empty", Returns: "Location?", Run: randomEmpty,
			Doc: "An empty cell, picked at random from the world's seed, or nil if the world is full.", Example: inWorld + "bug:move_to(world:random_empty())"},
		{Name: "World:direction_between", Params: "from: Location, to: Location", Returns: "integer", Run: directionBetween,
			Doc:     "The compass direction that best leads from one cell to another. Unlike direction_toward, it takes the short way round a world that wraps.",
			Example: "print(World({ wrap = true }):direction_between(Location(0, 0), Location(9, 0)))"},
		{Name: "World:distance_between", Params: "from: Location, to: Location", Returns: "number", Run: distanceBetween,
			Doc:     "The length of the straight line from one cell to another, in cells. It takes the short way round a world that wraps.",
			Example: "print(World():distance_between(Location(0, 0), Location(3, 4)))"},
	}
}

// afterPlace returns the position of the argument that follows a place, which is one or two.
func afterPlace(c call, position int) int {
	if _, isRow := c.Get(position).(lua.LNumber); isRow {
		return position + 2
	}
	return position + 1
}

// refuseMore refuses an argument after the last, which would otherwise do nothing in silence.
func refuseMore(c call, last int, takes string) {
	if c.GetTop() > last && c.Has(last+1) {
		c.Fail("it would take no notice of %s, because it takes %s", luaarg.Describe(c.Get(last+1)), takes)
	}
}

func readRadius(c call, value lua.LValue) int {
	if _, isNil := value.(*lua.LNilType); isNil {
		return 1
	}
	radius := c.Whole(value, "the radius")
	if radius < 0 {
		c.Wrong(value, "the radius", "0 or more")
	}
	return radius
}

var nearScratch = core.NewState[[]*grid.Actor]()

// actorsNear is good until it is called again.
func actorsNear(c call, world *grid.World, at grid.Location, radius int) []*grid.Actor {
	scratch := nearScratch.Of(c.Env)
	near, looked := world.AppendNear((*scratch)[:0], at, radius)
	c.Charge(looked)
	*scratch = near
	return near
}

func listNeighbors(c call) int {
	world, at, radius := selfWorld(c), readPlace(c, 2), 1
	if given := c.Get(afterPlace(c, 2)); given.Type() != lua.LTBool { // it was released without a radius, and took no notice of a flag
		radius = readRadius(c, given)
	}
	var near []*grid.Actor
	if radius == 1 {
		near = world.Neighbors(at)
	} else {
		near = actorsNear(c, world, at, radius)
	}
	if what := afterPlace(c, 2) + 1; c.Has(what) && c.Get(what).Type() != lua.LTBool {
		refuseMore(c, what, "either a class or fields, not both")
		near = matching(c, near, c.Get(what))
	}
	return c.Give(actorList(c, near))
}

// matching returns a new list of the actors that are of a class, or have the fields of a table.
func matching(c call, actors []*grid.Actor, what lua.LValue) []*grid.Actor {
	c.Charge(len(actors))
	if table, ok := what.(*lua.LTable); ok && classIn(c, what) == nil {
		wanted := appendWanted(c, nil, table)
		c.Charge(len(actors) * len(wanted))
		return slices.DeleteFunc(slices.Clone(actors), func(actor *grid.Actor) bool { return !hasFields(c, actor, wanted) })
	}
	wanted := readClass(c, what)
	return slices.DeleteFunc(slices.Clone(actors), func(actor *grid.Actor) bool { return !classOf(actor).descendsFrom(wanted) })
}

func hasFields(c call, actor *grid.Actor, wanted []wantedField) bool {
	return !slices.ContainsFunc(wanted, func(field wantedField) bool { return fieldToMatch(c, actor, field.name) != field.value })
}

func countNear(c call) int {
	world, at, next := selfWorld(c), readPlace(c, 2), afterPlace(c, 2)
	refuseMore(c, next+1, "either a class or fields, not both")
	return c.Give(integer(countMatches(c, actorsNear(c, world, at, readRadius(c, c.Get(next))), c.Get(next+1))))
}

func countActors(c call) int {
	world := selfWorld(c)
	if refuseMore(c, 2, "either a class or fields, not both"); !c.Has(2) {
		return c.Give(integer(world.Count()))
	}
	return c.Give(integer(countMatches(c, world.Actors(), c.Get(2))))
}

// countMatches counts the actors that are of a class, or have the fields of a table. nil matches all.
func countMatches(c call, actors []*grid.Actor, what lua.LValue) (count int) {
	c.Charge(len(actors))
	if what == lua.LNil {
		return len(actors)
	}
	if table, ok := what.(*lua.LTable); ok && classIn(c, what) == nil {
		var few [4]wantedField
		wanted := appendWanted(c, few[:0], table)
		c.GiveBack(table)
		c.Charge(len(actors) * len(wanted))
		if len(wanted) == 1 {
			return countWith(c, actors, wanted[0])
		}
		for _, actor := range actors {
			if hasFields(c, actor, wanted) {
				count++
			}
		}
		return count
	}
	if _, isClass := luaarg.Unwrap[*class](what); !isClass {
		c.Wrong(what, "what to count", "a class such as Rock, with no quotes or brackets, or fields such as { team = 1 }")
	}
	wanted := readClass(c, what)
	for _, actor := range actors {
		if classOf(actor).descendsFrom(wanted) {
			count++
		}
	}
	return count
}

type wantedField struct {
	name  string
	value lua.LValue
}

func appendWanted(c call, wanted []wantedField, table *lua.LTable) []wantedField {
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		name, ok := key.(lua.LString)
		switch c.Charge(4); {
		case !ok:
			c.Fail("each field to match needs a name, as in { team = 1 }. For a class, give it without braces")
		case name == "color":
			value = lua.LString(readColor(c, value).String())
		case name == "direction":
			value = integer((readDirection(c, value)%360 + 360) % 360)
		}
		wanted = append(wanted, wantedField{string(name), value})
	}
	return wanted
}

// countWith is the usual case, of one field. Which actors match is a matter of chance, so a number is
// compared without a branch, and the processor can fetch several actors at once.
func countWith(c call, actors []*grid.Actor, field wantedField) (count int) {
	readFieldsAhead(actors)
	wanted, isNumber := field.value.(lua.LNumber)
	for _, actor := range actors {
		var value lua.LValue
		if o, ok := actor.Script.(*actorObject); ok {
			if value = o.Slot(field.name); value == nil {
				value = o.Own(field.name)
			}
		}
		if number, ok := value.(lua.LNumber); ok && isNumber {
			count += oneIf(number == wanted)
		} else {
			count += oneIf(fieldToMatch(c, actor, field.name) == field.value)
		}
	}
	return count
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func fieldToMatch(c call, actor *grid.Actor, name string) lua.LValue {
	if o, ok := actor.Script.(*actorObject); ok {
		if value := o.Own(name); value.Type() != lua.LTNil {
			return value
		}
	}
	return inheritedField(c, actor, name)
}

// inheritedField is what a name means for an actor that has no field of its own by it.
func inheritedField(c call, actor *grid.Actor, name string) lua.LValue {
	switch name {
	case "color":
		return lua.LString(actor.Color().String())
	case "direction":
		return integer(actor.Direction())
	}
	value := classOf(actor).instances.methods.Get(name)
	if fields.IsProtected(value, name, false) {
		c.Fail("%s is a method of %s, and only fields can be matched. Loop over world:neighbors or world:actors, and call it for each", name, actor.Class().Name)
	}
	return value
}

func randomEmpty(c call) int {
	world := selfWorld(c)
	refuseMore(c, 1, "no argument; for the cells around a place there is empty_adjacent")
	at, looked, found := world.RandomEmptyCell()
	if c.Charge(4 * looked); !found {
		return c.Give(lua.LNil)
	}
	return c.Give(location(at))
}

func distanceBetween(c call) int {
	c.Charge(4)
	return c.Give(lua.LNumber(selfWorld(c).DistanceBetween(readPlace(c, 2), readPlace(c, afterPlace(c, 2)))))
}

func directionBetween(c call) int {
	c.Charge(4)
	return c.Give(integer(selfWorld(c).DirectionBetween(readPlace(c, 2), readPlace(c, afterPlace(c, 2)))))
}
