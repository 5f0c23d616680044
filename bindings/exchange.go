package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
	"terrarium/stdlib/twentyfour"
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

// FractionOf returns the top and bottom of the fraction that a Lua value is.
func FractionOf(value lua.LValue) (top, bottom int64, ok bool) {
	fraction, ok := unwrap[*twentyfour.Fraction](value)
	if !ok {
		return 0, 0, false
	}
	return fraction.Numerator(), fraction.Denominator(), true
}

// FractionValue is Fraction(top, bottom).
func (env *Env) FractionValue(L *lua.LState, top, bottom int64) lua.LValue {
	c := call{L, &callee{env, "Fraction"}}
	fraction, err := twentyfour.NewFraction(top, bottom)
	c.check(err)
	c.giveFraction(fraction)
	defer c.Pop(1)
	return c.Get(-1)
}

// NewWorld makes an empty world, which is unbounded if rows is negative.
func (env *Env) NewWorld(L *lua.LState, rows, cols int, seed uint64) *grid.World {
	return call{L, &callee{env, "World"}}.makeWorld(rows, cols, rows < 0, seed).core
}

// BuiltinActor makes an actor of the built-in class with that name, or else a plain Actor.
func (env *Env) BuiltinActor(name string) *grid.Actor {
	for _, k := range env.classes.builtin {
		if k.core.Name == name {
			return grid.NewActor(&k.core)
		}
	}
	return grid.NewActor(&env.classes.builtin[grid.PlainActor].core)
}

// AddActor is world:add(actor, at).
func (env *Env) AddActor(L *lua.LState, world *grid.World, actor *grid.Actor, at grid.Location) {
	c := call{L, &callee{env, "World:add"}}
	c.check(c.rules().Add(world, actor, at))
}

// FieldOf returns an actor's own field, or else its class's, and runs no script.
func FieldOf(actor *grid.Actor, name string) lua.LValue {
	if fields := Fields(actor); fields != nil && fields.RawGetString(name) != lua.LNil {
		return fields.RawGetString(name)
	}
	return classOf(actor).members.RawGetString(name)
}
