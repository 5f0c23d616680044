package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

func locationModule() core.Module {
	return core.Module{Open: openLocation, Entries: []core.Entry{
		{Name: "Location", Params: "row: integer, col: integer", Returns: "Location", Run: newLocation,
			Doc: "A cell of a grid. Rows count down from 0 at the top, and columns from 0 at the left. " +
				"Locations never change, compare with == and <, and work as table keys.",
			Example: "local visited = {}\nvisited[Location(3, 4)] = true\nprint(visited[Location(3, 4)])"},
		{Name: "Location:row", Type: "integer", Doc: "The location's row.", Example: "print(Location(3, 4).row)"},
		{Name: "Location:col", Type: "integer", Doc: "The location's column.", Example: "print(Location(3, 4).col)"},
		{Name: "Location:adjacent", Params: "direction: integer", Returns: "Location", Run: adjacent,
			Doc:     "The next cell in the compass direction nearest to the one given. It may be off the grid.",
			Example: "print(Location(3, 4):adjacent(Location.SOUTH))"},
		{Name: "Location:direction_toward", Params: "other: Location", Returns: "integer", Run: directionToward,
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

func compassPoint(name string, degrees lua.LNumber, way string) core.Entry {
	return core.Entry{Name: "Location." + name, Type: "integer", Value: degrees,
		Doc: "The direction " + way + ": " + degrees.String() + " degrees.", Example: "Bug():set_direction(Location." + name + ")"}
}

func turnAngle(name string, degrees lua.LNumber) core.Entry {
	return core.Entry{Name: "Location." + name, Type: "integer", Value: degrees,
		Doc:     "A turn of " + degrees.String() + " degrees, to add to a direction.",
		Example: "local bug = Bug()\nbug:set_direction(bug:direction() + Location." + name + ")"}
}

// location is a Lua value in its own right, so that equal ones are one table key. It borrows the
// type of channels, which scripts cannot make, to have a metatable.
type location grid.Location

func (location) Type() lua.LValueType { return lua.LTChannel }
func (location) TypeName() string     { return "Location" }
func (l location) String() string     { return grid.Location(l).String() }

// Field lets the machine read a row or column without calling __index.
func (l location) Field(name string) lua.LValue {
	switch name {
	case "row":
		return integer(l.Row)
	case "col":
		return integer(l.Col)
	}
	return nil
}

func openLocation(env *core.Env, L *lua.LState) {
	meta, methods := env.Metatable(L, "Location"), env.Methods(L, "Location")
	// This runs several times in every scripted act, so it does without the usual wrapper.
	meta.RawSetString("__index", L.NewFunction(func(L *lua.LState) int {
		env.Host.Charge(L, core.CallCost)
		self, _ := L.Get(1).(location)
		name, _ := L.Get(2).(lua.LString)
		if value := self.Field(string(name)); value != nil {
			L.Push(value)
		} else {
			L.Push(methods.RawGetString(string(name)))
		}
		return 1
	}))
	for _, event := range []struct {
		name string
		run  func(call) int
	}{
		{"__newindex", func(c call) int {
			c.Fail("a location never changes. Make a new one with Location(row, col) or :adjacent(direction)")
			return 0
		}},
		{"__tostring", func(c call) int { return c.Give(lua.LString(c.Get(1).String())) }},
		{"__concat", joinAsText},
		{"__lt", func(c call) int { return c.Give(lua.LBool(compareLocations(c) < 0)) }},
		{"__le", func(c call) int { return c.Give(lua.LBool(compareLocations(c) <= 0)) }},
	} {
		meta.RawSetString(event.name, env.Function(L, "Location", event.run))
	}
	L.SetMetatable(location{}, meta)
}

func newLocation(c call) int {
	return c.Give(location{c.Whole(c.Get(1), "row"), c.Whole(c.Get(2), "col")})
}

func adjacent(c call) int {
	return c.Give(location(selfLocation(c).Adjacent(readDirection(c, c.Get(2)))))
}

func directionToward(c call) int {
	c.Charge(4)
	return c.Give(integer(selfLocation(c).DirectionToward(readPlace(c, 2))))
}

func compareLocations(c call) int {
	return readLocation(c, c.Get(1), "the left side").Compare(readLocation(c, c.Get(2), "the right side"))
}

// joinAsText lets "at " .. place work, since beginners expect it to.
func joinAsText(c call) int {
	var parts [2]string
	for i := range parts {
		switch value := c.Get(i + 1).(type) {
		case lua.LString, location:
			parts[i] = value.String()
		case lua.LNumber:
			parts[i] = luaarg.Describe(value)
		default:
			c.Wrong(value, "what is joined to it", "text")
		}
	}
	c.Reserve(int64(len(parts[0]) + len(parts[1])))
	c.Charge((len(parts[0]) + len(parts[1])) / 16)
	return c.Give(lua.LString(parts[0] + parts[1]))
}

func selfLocation(c call) grid.Location {
	self, ok := c.Get(1).(location)
	if !ok {
		c.FailWithoutSelf("place")
	}
	return grid.Location(self)
}

func readLocation(c call, value lua.LValue, param string) grid.Location {
	at, ok := value.(location)
	if !ok {
		c.Wrong(value, param, "a Location")
	}
	return grid.Location(at)
}

// readPlace reads a Location, or a row and a column.
func readPlace(c call, position int) grid.Location {
	switch first := c.Get(position).(type) {
	case location:
		return grid.Location(first)
	case lua.LNumber:
		return grid.Location{Row: c.Whole(c.Get(position), "row"), Col: c.Whole(c.Get(position+1), "col")}
	default:
		c.Wrong(first, "the place", "a Location, or two numbers: row, col")
		return grid.Location{}
	}
}

func readDirection(c call, value lua.LValue) int {
	if _, ok := value.(lua.LNumber); !ok {
		c.WrongKind(cause.Direction, value, "the direction", "a number of degrees, such as 90 or Location.EAST")
	}
	return c.Whole(value, "the direction")
}

func locationList(c call, places []grid.Location) *lua.LTable {
	chargeList(c, len(places))
	list := c.CreateTable(len(places), 0)
	for _, at := range places {
		list.Append(location(at))
	}
	return list
}

func readLocations(c call, value lua.LValue, param string) []grid.Location {
	list := c.Table(value, param)
	places := make([]grid.Location, list.Len())
	c.Charge(len(places))
	for i := range places {
		places[i] = readLocation(c, list.RawGetInt(i+1), "each item of "+param)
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
