package inspect

import (
	"strings"

	"terrarium/runtime/internal/words"

	lua "github.com/yuin/gopher-lua"
	"terrarium/internal/fields"
)

// mostLinks bounds a chain of __index tables, which may be a circle.
const mostLinks = 20

// Members returns what can follow a value and a dot or colon. It runs no Lua.
func Members(value lua.LValue) map[string]lua.LValue {
	members := map[string]lua.LValue{}
	for range mostLinks {
		value = fields.AsTable(value)
		if table, ok := value.(*lua.LTable); ok {
			table.ForEach(func(key, member lua.LValue) {
				if name, ok := key.(lua.LString); ok && members[string(name)] == nil && words.IsName(string(name)) && !strings.HasPrefix(string(name), "__") {
					members[string(name)] = member
				}
			})
		}
		value = metaField(value, "__index")
	}
	return members
}

// Parameters names the parameters of a function written in Lua, less self.
func Parameters(function *lua.LFunction) (names []string) {
	if function.IsG {
		return nil
	}
	for _, local := range function.Proto.DbgLocals[:min(int(function.Proto.NumParameters), len(function.Proto.DbgLocals))] {
		if local.Name != "self" {
			names = append(names, local.Name)
		}
	}
	return names
}

func metaField(value lua.LValue, name string) lua.LValue {
	var metatable lua.LValue
	switch v := value.(type) {
	case *lua.LTable:
		metatable = v.Metatable
	case *lua.LUserData:
		metatable = v.Metatable
	}
	if table, ok := metatable.(*lua.LTable); ok {
		return table.RawGetString(name)
	}
	return lua.LNil
}
