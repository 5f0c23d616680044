// Package fields stores what scripts set on a Go object, such as an actor's self.energy.
package fields

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// mostSlots is about where searching a list becomes slower than a table's lookup.
const mostSlots = 12

// Object is the part of a userdata's Value that holds its fields. It must not be copied.
//
// The first few fields lie in the object itself. A table takes a kilobyte in five places, and
// with thousands of actors each of those is a cache miss.
type Object struct {
	// These and the first slot fill one line of the cache.
	table  *lua.LTable // once there is one, it holds all the fields
	slots  []slot      // in the order that they were first set; a cleared one is LNil
	inline [4]slot

	// Methods answers for the names that are no field.
	Methods *Methods
}

type slot struct {
	name  string
	value lua.LValue
}

// Owner is a Go value that embeds an Object.
type Owner interface{ FieldObject() *Object }

// FieldObject makes an Owner of whatever embeds the object.
func (o *Object) FieldObject() *Object { return o }

// Of returns the fields of a Lua value, or nil if it is no Owner's userdata.
func Of(value lua.LValue) *Object {
	if data, ok := value.(*lua.LUserData); ok {
		if owner, ok := data.Value.(Owner); ok {
			return owner.FieldObject()
		}
	}
	return nil
}

// Computed is a Lua value that works its fields out, as a Location does its row. Field returns
// Go's nil to leave a name to the metatable.
type Computed interface{ Field(name string) lua.LValue }

func (o *Object) find(name string) *slot {
	for i := range o.slots {
		if s := &o.slots[i]; len(s.name) == len(name) &&
			(unsafe.StringData(s.name) == unsafe.StringData(name) || (name == "" || s.name[0] == name[0]) && s.name == name) {
			return s
		}
	}
	return nil
}

// Slot is a first try at Own that takes no call, for a loop over many objects. It knows a name only by
// its address, and otherwise returns Go's nil.
func (o *Object) Slot(name string) lua.LValue {
	for i := range o.slots {
		if s := &o.slots[i]; unsafe.StringData(s.name) == unsafe.StringData(name) && len(s.name) == len(name) {
			return s.value
		}
	}
	return nil
}

// Own returns a field, or LNil.
func (o *Object) Own(name string) lua.LValue {
	if o.table != nil {
		return o.table.RawGetString(name)
	}
	if s := o.find(name); s != nil {
		return s.value
	}
	return lua.LNil
}

// Get is object[key]: a field, or else a method whose name is not taken.
func (o *Object) Get(key lua.LValue) lua.LValue {
	name, isName := key.(lua.LString)
	if !isName {
		if o.table == nil {
			return lua.LNil
		}
		return o.table.RawGet(key)
	}
	value := o.Own(string(name))
	if _, isNil := value.(*lua.LNilType); !isNil {
		return value
	}
	if member := o.Methods.Get(string(name)); !isBuiltin(member) || !o.Methods.Taken.Has(string(name)) {
		return member
	}
	return lua.LNil
}

// Replace sets a field that already has a value, and reports whether it had one.
func (o *Object) Replace(name string, value lua.LValue) bool {
	if s := o.find(name); s != nil && s.value != lua.LNil {
		s.value = value
	} else if o.table != nil && o.table.RawGetString(name) != lua.LNil {
		o.table.RawSetString(name, value)
	} else {
		return false
	}
	return true
}

// Set sets a field, or clears it with LNil.
func (o *Object) Set(name string, value lua.LValue) {
	switch s := o.find(name); {
	case s != nil:
		s.value = value
	case o.table != nil || len(o.slots) == mostSlots:
		o.Table().RawSetString(name, value)
	case value == lua.LNil:
	case o.slots == nil:
		o.slots = append(o.inline[:0], slot{name, value})
	default:
		o.slots = append(o.slots, slot{name, value})
	}
}

// IsUnused reports whether the object has never had a field.
func (o *Object) IsUnused() bool { return o.table == nil && o.slots == nil }

// Table returns the fields as a table, in which they live from then on.
func (o *Object) Table() *lua.LTable {
	if o.table == nil {
		o.table = new(lua.LState).CreateTable(0, max(1, len(o.slots)))
		for _, s := range o.slots {
			o.table.RawSetString(s.name, lua.LTrue) // so that a cleared field keeps its place in the order
			o.table.RawSetString(s.name, s.value)
		}
		o.SetTable(o.table)
	}
	return o.table
}

// SetTable replaces all the fields by those of a table from Table, or with nil by none.
func (o *Object) SetTable(table *lua.LTable) { *o = Object{Methods: o.Methods, table: table} }

// AsTable returns a table in which a lookup finds what it would in an Owner's userdata, by plain
// __index tables alone. The table is for reading at once. Any other value is returned as it is.
func AsTable(value lua.LValue) lua.LValue {
	o := Of(value)
	if o == nil {
		return value
	}
	maker := new(lua.LState)
	table, meta := maker.CreateTable(0, 1), maker.CreateTable(0, 1)
	if o.table != nil {
		*table = *o.table
	}
	for _, s := range o.slots {
		table.RawSetString(s.name, s.value)
	}
	meta.RawSetString("__index", o.Methods.table)
	table.Metatable = meta
	return table
}
