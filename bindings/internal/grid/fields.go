package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

// object is the Lua face of an actor or a world: a userdata that scripts can give fields.
type object struct {
	self   *lua.LUserData
	shape  *shape
	fields *lua.LTable // nil until the first is set
}

func (o *object) asObject() *object { return o }

type hasObject interface{ asObject() *object }

// shape holds the metatables that objects with the same methods share. Lookups go through plain
// tables only, so that calling a method or reading a field never leaves the VM.
type shape struct {
	bare       *lua.LTable // of an object with no fields yet
	fieldsMeta *lua.LTable // of an object's table of fields
}

// setters names the method to call in place of assigning to a getter's name.
var setters = map[string]string{
	"direction": "To turn, call self:set_direction(degrees)",
	"color":     "To change colour, call self:set_color(color)",
	"location":  "To move, call self:move_to(place)",
	"world":     "Call self:world() whenever you need the world, and world:add(actor) to enter one",
}

func newShape(env *core.Env, L *lua.LState, name string, methods *lua.LTable, tostring func(call) int) *shape {
	s := &shape{bare: L.CreateTable(0, 6), fieldsMeta: L.CreateTable(0, 2)}
	s.bare.RawSetString("__index", methods)
	s.bare.RawSetString("__newindex", env.Function(L, name, setFirstField))
	s.bare.RawSetString("__tostring", env.Function(L, name, tostring))
	s.bare.RawSetString("__pairs", env.Function(L, name, pairsOfFields))
	s.bare.RawSetString("__name", lua.LString(name))
	s.bare.RawSetString("__metatable", lua.LString(name))
	s.fieldsMeta.Metatable = lua.LTrue // marks it as no part of the scripts' state
	s.fieldsMeta.RawSetString("__index", methods)
	s.fieldsMeta.RawSetString("__newindex", env.Function(L, name, func(c call) int {
		key, value := c.Get(2), c.Get(3)
		if methods.RawGet(key).Type() == lua.LTFunction && value != lua.LNil {
			failHidingMethod(c, key.String())
		}
		fields := c.CheckTable(1)
		chargeGap(c, fields, key)
		c.RawSet(fields, key, value)
		return 0
	}))
	return s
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

func (o *object) open(owner hasObject, s *shape) {
	o.self, o.shape = &lua.LUserData{Value: owner, Metatable: s.bare}, s
}

// ownFields returns the object's fields, first giving it a metatable of its own that leads to them.
func (o *object) ownFields(c call) *lua.LTable {
	if o.fields == nil {
		c.Charge(100)
		fields := c.CreateTable(0, 4)
		fields.Metatable = o.shape.fieldsMeta
		o.setFields(fields)
	}
	return o.fields
}

// setFields gives the object a table of fields, or with nil takes all its fields away.
func (o *object) setFields(fields *lua.LTable) {
	if fields == o.fields {
		return
	}
	if o.fields, o.self.Metatable = fields, o.shape.bare; fields != nil {
		meta := new(lua.LState).CreateTable(0, 6)
		o.shape.bare.ForEach(meta.RawSet)
		meta.RawSetString("__index", fields)
		meta.RawSetString("__newindex", fields)
		o.self.Metatable = meta
	}
}

func setFirstField(c call) int {
	self, _ := luaarg.Unwrap[hasObject](c.Get(1))
	c.SetTable(self.asObject().ownFields(c), c.Get(2), c.Get(3))
	return 0
}

// pairsOfFields keeps no place of its own, so a loop over fields can be rewound.
func pairsOfFields(c call) int {
	self, _ := luaarg.Unwrap[hasObject](c.Get(1))
	c.Push(c.NewFunction(func(L *lua.LState) int {
		if self.asObject().fields == nil {
			return 0
		}
		key, value := self.asObject().fields.Next(L.Get(2))
		L.Push(key)
		L.Push(value)
		return 2
	}))
	return 1
}

// Fields returns the table of what scripts have stored on an actor or a world, or nil.
func Fields[T *grid.Actor | *grid.World](owner T) *lua.LTable {
	var script any
	switch owner := any(owner).(type) {
	case *grid.Actor:
		script = owner.Script
	case *grid.World:
		script = owner.Script
	}
	if o, ok := script.(hasObject); ok {
		return o.asObject().fields
	}
	return nil
}
