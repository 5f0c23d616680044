package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// What follows lets a grader build and read values without going through any name that a script
// could have redefined. The methods that take a state raise Lua errors.

// LocationOf returns the location that a Lua value is.
func LocationOf(value lua.LValue) (grid.Location, bool) {
	at, ok := value.(location)
	return grid.Location(at), ok
}

// LocationValue returns a location as scripts see it.
func LocationValue(at grid.Location) lua.LValue { return location(at) }

// NewWorld makes an empty world, which is unbounded if rows is negative.
func (s Scripts) NewWorld(L *lua.LState, rows, cols int, seed uint64) *grid.World {
	return makeWorld(s.env.NewCall(L, "World"), rows, cols, rows < 0, seed).core
}

// BuiltinActor makes an actor of the built-in class with that name, or else a plain Actor.
func (s Scripts) BuiltinActor(name string) *grid.Actor {
	for _, k := range state.Of(s.env).classes.builtin {
		if k.core.Name == name {
			return grid.NewActor(&k.core)
		}
	}
	return grid.NewActor(&state.Of(s.env).classes.builtin[grid.PlainActor].core)
}

// AddActor is world:add(actor, at).
func (s Scripts) AddActor(L *lua.LState, world *grid.World, actor *grid.Actor, at grid.Location) {
	c := s.env.NewCall(L, "World:add")
	c.Check(rulesFor(c).Add(world, actor, at))
}

// FieldOf returns an actor's own field, or else its class's, and runs no script.
func FieldOf(actor *grid.Actor, name string) lua.LValue {
	if o, ok := actor.Script.(*actorObject); ok && o.Own(name) != lua.LNil {
		return o.Own(name)
	}
	return classOf(actor).members.RawGetString(name)
}
