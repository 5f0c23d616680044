package fields

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The methods of the first release. These lists never grow: a script may already have a field of
// any other name.
var (
	firstOfActors = strings.Fields(`extend init act world location location_ahead direction set_direction color set_color
		move_to remove is class_name can_move move turn
		get_actors process_actors get_move_locations select_move_location make_move`)
	firstOfWorlds = strings.Fields(`add get remove is_valid actors neighbors valid_adjacent empty_adjacent occupied_adjacent
		occupied rows cols step steps random`)
)

// IsProtected reports whether a member of a class of actors, or of worlds, is a method that no field
// may hide: one that a script wrote, or one of the first release. A later one yields.
func IsProtected(member lua.LValue, name string, ofWorlds bool) bool {
	method, ok := member.(*lua.LFunction)
	return ok && (!method.IsG || IsOfFirstRelease(name, ofWorlds))
}

// IsOfFirstRelease reports whether actors, or worlds, have always had a method of that name.
func IsOfFirstRelease(name string, ofWorlds bool) bool {
	if ofWorlds {
		return slices.Contains(firstOfWorlds, name)
	}
	return slices.Contains(firstOfActors, name)
}

// Taken holds the names of later methods that scripts use for fields of their own.
type Taken struct{ names []string }

// Add takes a name.
func (t *Taken) Add(name string) {
	if !t.Has(name) {
		t.names = append(t.names, name)
	}
}

// Has reports whether a name is taken. A nil Taken has none.
func (t *Taken) Has(name string) bool { return t != nil && slices.Contains(t.names, name) }

func isBuiltin(member lua.LValue) bool {
	method, ok := member.(*lua.LFunction)
	return ok && method.IsG
}

// Method is what object:key(...) calls. A field that cannot be called does not hide a built-in method,
// so world:layer(name) works beside world.layer = 2.
func (o *Object) Method(key lua.LValue) lua.LValue {
	name, _ := key.(lua.LString)
	own := o.Own(string(name))
	switch v := own.(type) {
	case *lua.LNilType:
		return o.Methods.Get(string(name))
	case *lua.LFunction:
		return own
	case *lua.LTable:
		if isCallable(v.Metatable) {
			return own
		}
	case *lua.LUserData:
		if isCallable(v.Metatable) {
			return own
		}
	}
	if method := o.Methods.Get(string(name)); isBuiltin(method) {
		return method
	}
	return own
}

func isCallable(metatable lua.LValue) bool {
	table, ok := metatable.(*lua.LTable)
	return ok && table.RawGetString("__call") != lua.LNil
}
