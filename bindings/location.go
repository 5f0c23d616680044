package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

func locationModule() module {
	return module{open: openLocation, entries: []Entry{
		{Name: "Location", Params: "row: integer, col: integer", Returns: "Location", run: newLocation,
			Doc: "A cell of a grid. Rows count down from 0 at the top, and columns from 0 at the left. " +
				"Locations never change, compare with == and <, and work as table keys.",
			Example: "local visited = {}\nvisited[Location(3, 4)] = true\nprint(visited[Location(3, 4)])"},
		{Name: "Location:row", Type: "integer", Doc: "The location's row.", Example: "print(Location(3, 4).row)"},
		{Name: "Location:col", Type: "integer", Doc: "The location's column.", Example: "print(Location(3, 4).col)"},
		{Name: "Location:adjacent", Params: "direction: integer", Returns: "Location", run: adjacent,
			Doc:     "The next cell in the compass direction nearest to the one given. It may be off the grid.",
			Example: "print(Location(3, 4):adjacent(Location.SOUTH))"},
		{Name: "Location:direction_toward", Params: "other: Location", Returns: "integer", run: directionToward,
			Doc:     "The compass direction that best leads to another location.",
			Example: "print(Location(4, 3):direction_toward(Location(6, 5)))"},
		compassPoint("NORTH", 0, "up"), compassPoint("NORTHEAST", 45, "up and right"),
		compassPoint("EAST", 90, "right"), compassPoint("SOUTHEAST", 135, "down and right"),
		compassPoint("SOUTH", 180, "down"), compassPoint("SOUTHWEST", 225, "down and left"),
		compassPoint("WEST", 270, "left"), compassPoint("NORTHWEST", 315, "up and left"),
		turnAngle("AHEAD", 0), turnAngle("HALF_RIGHT", 45), turnAngle("RIGHT", 90), turnAngle("HALF_LEFT", -45),
		turnAngle("LEFT", -90), turnAngle("HALF_CIRCLE", 180), turnAngle("FULL_CIRCLE", 360),
	}}
}

func compassPoint(name string, degrees lua.LNumber, way string) Entry {
	return Entry{Name: "Location." + name, Type: "integer", value: degrees,
		Doc: "The direction " + way + ": " + degrees.String() + " degrees.", Example: "Bug():set_direction(Location." + name + ")"}
}

func turnAngle(name string, degrees lua.LNumber) Entry {
	return Entry{Name: "Location." + name, Type: "integer", value: degrees,
		Doc:     "A turn of " + degrees.String() + " degrees, to add to a direction.",
		Example: "local bug = Bug()\nbug:set_direction(bug:direction() + Location." + name + ")"}
}

// location is a Lua value in its own right, so that equal ones are one table key. It borrows the
// type of channels, which scripts cannot make, to have a metatable.
type location grid.Location

func (location) Type() lua.LValueType { return lua.LTChannel }
func (l location) String() string     { return grid.Location(l).String() }

func openLocation(env *Env, L *lua.LState) {
	meta, methods := env.metatable(L, "Location"), env.methods(L, "Location")
	adjacent := methods.RawGetString("adjacent")
	// This runs several times in every scripted act, so it does without the usual wrapper.
	meta.RawSetString("__index", L.NewFunction(func(L *lua.LState) int {
		env.host.Charge(L, callCost)
		self, _ := L.Get(1).(location)
		switch key, _ := L.Get(2).(lua.LString); key {
		case "adjacent":
			L.Push(adjacent)
		case "row":
			L.Push(integer(self.Row))
		case "col":
			L.Push(integer(self.Col))
		default:
			L.Push(methods.RawGetString(string(key)))
		}
		return 1
	}))
	for _, event := range []struct {
		name string
		run  func(call) int
	}{
		{"__newindex", func(c call) int {
			c.fail("a location never changes. Make a new one with Location(row, col) or :adjacent(direction)")
			return 0
		}},
		{"__tostring", func(c call) int { return c.give(lua.LString(c.Get(1).String())) }},
		{"__concat", joinAsText},
		{"__lt", func(c call) int { return c.give(lua.LBool(compareLocations(c) < 0)) }},
		{"__le", func(c call) int { return c.give(lua.LBool(compareLocations(c) <= 0)) }},
	} {
		meta.RawSetString(event.name, env.function(L, "Location", event.run))
	}
	L.SetMetatable(location{}, meta)
}

func newLocation(c call) int {
	return c.give(location{c.whole(c.Get(1), "row"), c.whole(c.Get(2), "col")})
}

func adjacent(c call) int {
	return c.give(location(c.selfLocation().Adjacent(c.direction(c.Get(2)))))
}

func directionToward(c call) int {
	c.charge(4)
	return c.give(integer(c.selfLocation().DirectionToward(c.place(2))))
}

func compareLocations(c call) int {
	return c.location(c.Get(1), "the left side").Compare(c.location(c.Get(2), "the right side"))
}

// joinAsText lets "at " .. place work, since beginners expect it to.
func joinAsText(c call) int {
	var parts [2]string
	for i := range parts {
		switch value := c.Get(i + 1).(type) {
		case lua.LString, location:
			parts[i] = value.String()
		case lua.LNumber:
			parts[i] = describe(value)
		default:
			c.wrong(value, "what is joined to it", "text")
		}
	}
	c.env.host.Reserve(c.LState, int64(len(parts[0])+len(parts[1])))
	c.charge((len(parts[0]) + len(parts[1])) / 16)
	return c.give(lua.LString(parts[0] + parts[1]))
}

func (c call) selfLocation() grid.Location {
	self, ok := c.Get(1).(location)
	if !ok {
		c.failWithoutSelf("place")
	}
	return grid.Location(self)
}

func (c call) location(value lua.LValue, param string) grid.Location {
	at, ok := value.(location)
	if !ok {
		c.wrong(value, param, "a Location")
	}
	return grid.Location(at)
}

// place reads a Location, or a row and a column.
func (c call) place(position int) grid.Location {
	switch first := c.Get(position).(type) {
	case location:
		return grid.Location(first)
	case lua.LNumber:
		return grid.Location{Row: c.whole(first, "row"), Col: c.whole(c.Get(position+1), "col")}
	default:
		c.wrong(first, "the place", "a Location, or two numbers: row, col")
		return grid.Location{}
	}
}

func (c call) direction(value lua.LValue) int {
	if _, ok := value.(lua.LNumber); !ok {
		c.wrong(value, "the direction", "a number of degrees, such as 90 or Location.EAST")
	}
	return c.whole(value, "the direction")
}

func (c call) locationList(places []grid.Location) *lua.LTable {
	c.chargeList(len(places))
	list := c.CreateTable(len(places), 0)
	for _, at := range places {
		list.Append(location(at))
	}
	return list
}

func (c call) locations(value lua.LValue, param string) []grid.Location {
	list := c.table(value, param)
	places := make([]grid.Location, list.Len())
	c.charge(len(places))
	for i := range places {
		places[i] = c.location(list.RawGet(lua.LNumber(i+1)), "each item of "+param)
	}
	return places
}

// smallIntegers spares an allocation for every direction, row and column of a classroom's world.
var smallIntegers = func() (boxed [360]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LNumber(i)
	}
	return boxed
}()

func integer(n int) lua.LValue {
	if uint(n) < uint(len(smallIntegers)) {
		return smallIntegers[n]
	}
	return lua.LNumber(n)
}
