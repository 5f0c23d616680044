// Package peek looks at Lua values for the sake of a message. It reads raw tables only, so it never
// runs a script's code, and it does a bounded amount of work whatever it is shown.
package peek

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/fields"
	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/words"
)

const (
	longestChain = 20
	mostKeys     = 1000
)

// Reader reads the values of one Lua state.
type Reader struct{ L *lua.LState }

// Global returns a global's value.
func (r Reader) Global(name string) lua.LValue { return r.L.G.Global.RawGetString(name) }

// Get is object[key]. It returns Go's nil if finding out would take a call, or either is unknown.
func (r Reader) Get(object, key lua.LValue) lua.LValue {
	for depth := 0; object != nil && key != nil && depth < longestChain; depth++ {
		object = fields.AsTable(object)
		table, isTable := object.(*lua.LTable)
		if isTable && vm.Get(table, key) != lua.LNil {
			return vm.Get(table, key)
		}
		switch index := r.L.GetMetaField(object, "__index"); {
		case index == lua.LNil && isTable:
			return lua.LNil
		case index.Type() == lua.LTTable:
			object = index
		default:
			return nil
		}
	}
	return nil
}

// Members lists the names that a value offers. A name is true if it is a function's.
type Members map[string]bool

// Has reports whether there is a member of that name.
func (m Members) Has(name string) bool {
	_, ok := m[name]
	return ok
}

// Names returns the members in alphabetical order.
func (m Members) Names() []string {
	names := make([]string, 0, len(m))
	for name := range m {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// Members returns a value's fields and methods, inherited ones too.
func (r Reader) Members(object lua.LValue) Members {
	if object != nil && r.Kind(object) == "Location" {
		// Go code answers for a Location, so it has no table to read.
		return Members{"row": false, "col": false, "adjacent": true, "direction_toward": true}
	}
	members := Members{}
	for depth := 0; object != nil && object != lua.LNil && depth < longestChain; depth++ {
		object = fields.AsTable(object)
		if table, ok := object.(*lua.LTable); ok {
			key, value := table.Next(lua.LNil)
			for count := 0; key != lua.LNil && count < mostKeys; count++ {
				if name, ok := key.(lua.LString); ok && IsName(string(name)) && !strings.HasPrefix(string(name), "__") {
					members[string(name)] = value.Type() == lua.LTFunction
				}
				key, value = table.Next(key)
			}
		}
		object = r.L.GetMetaField(object, "__index")
	}
	return members
}

// IsName reports whether text is a name, and short enough for a message.
func IsName(text string) bool { return len(text) <= 64 && words.IsName(text) }

// Kind is a value's Lua type, or for a Go value its name, such as "Bug", "World" or "class".
func (r Reader) Kind(value lua.LValue) string {
	if value == nil {
		return ""
	}
	return vm.TypeName(r.L, value)
}

// IsClass reports whether the value is a class of actors or of worlds. The table World counts as one.
func (r Reader) IsClass(value lua.LValue) bool {
	return r.Kind(value) == "class" || r.Kind(value) == "table" && value == r.Global("World") && r.Members(value)[MethodOfWorlds]
}

// MethodOfWorlds is a method by which a world, or a class of them, is known.
const MethodOfWorlds = "occupied_adjacent"

// IsWorld reports whether the value is a world, plain or of a class.
func (r Reader) IsWorld(value lua.LValue) bool {
	return fields.Of(value) != nil && r.Members(value)[MethodOfWorlds]
}

// IsObject reports whether the value is one that methods are called on.
func IsObject(value lua.LValue) bool {
	return value != nil && (value.Type() == lua.LTTable || vm.Type(value) == "userdata")
}

// IsList reports whether the value is a plain table that has items, or nothing at all.
func IsList(value lua.LValue) bool {
	table, ok := value.(*lua.LTable)
	if !ok || table.Metatable != lua.LNil {
		return false
	}
	first, _ := table.Next(lua.LNil)
	return first == lua.LNil || table.RawGetInt(1) != lua.LNil
}

// Describe words a value so that it can follow "is": nil, the number 3, a Bug.
func (r Reader) Describe(value lua.LValue) string {
	switch value.(type) {
	case nil:
		return "a value"
	case lua.LNumber:
		return "the number " + Literal(value)
	case lua.LString:
		return "the text " + Literal(value)
	}
	return luaarg.Sort(value)
}

// Literal writes a number or a short text as in a script. It returns "" for other values.
func Literal(value lua.LValue) string {
	switch value.(type) {
	case lua.LNumber, lua.LString:
		return luaarg.Describe(value)
	}
	return ""
}
