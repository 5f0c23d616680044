package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/fields"
	"terrarium/stdlib/grid"
)

// object is the Lua face of an actor or a world: a userdata that scripts can give fields.
type object struct {
	fields.Object
	self  *lua.LUserData // points at data
	data  lua.LUserData
	parts *partList
}

// shape is what objects with the same methods share.
type shape struct {
	methods *fields.Methods
	meta    *lua.LTable
}

// setters names the method to call in place of assigning to a getter's name.
var setters = map[string]string{
	"direction": "To turn, call self:set_direction(degrees)",
	"color":     "To change colour, call self:set_color(color)",
	"rows":      "To give a world its size, pass { rows = ..., cols = ... } to World, or to World.init",
	"cols":      "To give a world its size, pass { rows = ..., cols = ... } to World, or to World.init",
	"location":  "To move, call self:move_to(place)",
	"world":     "Call self:world() whenever you need the world, and world:add(actor) to enter one",
}

func newShape(env *core.Env, L *lua.LState, name string, methods *lua.LTable, tostring func(call) int) *shape {
	meta := L.CreateTable(0, 6)
	meta.RawSetString("__index", env.Function(L, name, func(c call) int { return c.Give(fields.Of(c.Get(1)).Get(c.Get(2))) }))
	meta.RawSetString("__newindex", env.Function(L, name, setField))
	meta.RawSetString("__tostring", env.Function(L, name, tostring))
	meta.RawSetString("__pairs", env.Function(L, name, pairsOfFields))
	meta.RawSetString("__name", lua.LString(name))
	meta.RawSetString("__metatable", lua.LString(name))
	s := &shape{fields.NewMethods(methods), meta}
	s.methods.Taken = &later.Of(env).taken
	return s
}

func setField(c call) int {
	self, key, value := fields.Of(c.Get(1)), c.Get(2), c.Get(3)
	name, isName := key.(lua.LString)
	if !isName {
		chargeGap(c, self.Table(), key)
		c.RawSet(self.Table(), key, value)
	} else if !self.Replace(string(name), value) {
		if fields.IsProtected(self.Methods.Get(string(name)), string(name), WorldOf(c.Get(1)) != nil) && value != lua.LNil {
			failHidingMethod(c, string(name))
		}
		c.Charge(10)
		self.Set(string(name), value)
	}
	return 0
}

// chargeGap bills the empty slots that gopher-lua puts before a new whole-number key.
func chargeGap(c call, table *lua.LTable, key lua.LValue) {
	const bytesPerSlot = 16
	if index, ok := key.(lua.LNumber); ok && index > 1 && index < lua.LNumber(lua.MaxArrayIndex) && table.RawGetInt(int(index)-1) == lua.LNil {
		c.Charge(int(index))
		c.Reserve(bytesPerSlot * int64(index))
	}
}

func failHidingMethod(c call, name string) {
	advice, ok := setters[name]
	if !ok {
		advice = "Give the field another name, or call the method: self:" + name + "()"
	}
	c.RaiseError("%s is a method of %s, and a field of that name would hide it. %s", name, c.Name, advice)
}

func (o *object) open(owner fields.Owner, s *shape) {
	o.self, o.data, o.Methods = &o.data, lua.LUserData{Value: owner, Metatable: s.meta}, s.methods
}

// pairsOfFields keeps no place of its own, so a loop over fields can be rewound.
func pairsOfFields(c call) int {
	self := fields.Of(c.Get(1))
	c.Charge(20)
	c.Push(c.NewFunction(func(L *lua.LState) int {
		if self.IsUnused() { // making its table would count as a change
			return 0
		}
		key, value := self.Table().Next(L.Get(2))
		L.Push(key)
		L.Push(value)
		return 2
	}))
	return 1
}

// Fields returns the table of what scripts have stored on an actor or a world, or nil. It makes their
// fields slower to reach, so prefer FieldOf to read one.
func Fields[T *grid.Actor | *grid.World](owner T) *lua.LTable {
	var script any
	switch owner := any(owner).(type) {
	case *grid.Actor:
		script = owner.Script
	case *grid.World:
		script = owner.Script
	}
	if o, ok := script.(fields.Owner); ok && !o.FieldObject().IsUnused() {
		return o.FieldObject().Table()
	}
	return nil
}
