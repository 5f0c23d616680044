package core

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Entry describes one Lua name, and holds its code.
type Entry struct {
	// Name is a global ("World"), a field ("World.parse") or a method ("World:add"). A value's
	// field is written like a method, and has a Type.
	Name string
	// Params and Returns use LuaLS types: "actor: Actor, place?: Location" and "Actor[]".
	Params, Returns string
	// EditorParams, if set, is a looser Params for editors, which must accept every form of a call.
	EditorParams string
	// Type is set for what is not a function: "integer" for a constant, "table" for a module.
	Type string
	// Parent names the class that a built-in class extends.
	Parent string
	// Doc is a sentence or two for a beginner. Example is a whole program, which the tests run.
	Doc, Example string

	Run   func(c Call) int // nil for a name that its module's Open function installs
	Value lua.LValue       // a constant
}

// Module is a Lua module or class. Its first entry is the module itself.
type Module struct {
	Entries []Entry
	// Open, if set, runs after the entries are installed.
	Open func(env *Env, L *lua.LState)
}

// install puts an entry in its place. A global function that also has fields, such as World,
// becomes a table that can be called; that is so for every name with a capital letter.
func (env *Env) install(L *lua.LState, entry *Entry) {
	value := entry.Value
	if entry.Run != nil {
		value = env.Function(L, entry.Name, entry.Run)
	}
	if owner, name, ok := strings.Cut(entry.Name, ":"); ok {
		if value != nil {
			env.Methods(L, owner).RawSetString(name, value)
		}
		return
	}
	if owner, name, ok := strings.Cut(entry.Name, "."); ok {
		if value != nil {
			L.GetGlobal(owner).(*lua.LTable).RawSetString(name, value)
		}
		return
	}
	switch {
	case entry.Type == "table":
		L.SetGlobal(entry.Name, L.NewTable())
	case entry.Run != nil && entry.Name[0] <= 'Z':
		L.SetGlobal(entry.Name, env.callable(L, entry))
	case value != nil:
		L.SetGlobal(entry.Name, value)
	}
}

func (env *Env) callable(L *lua.LState, entry *Entry) *lua.LTable {
	meta := L.CreateTable(0, 1)
	meta.RawSetString("__call", env.Function(L, entry.Name, func(c Call) int {
		c.Remove(1)
		return entry.Run(c)
	}))
	table := L.CreateTable(0, 1)
	table.Metatable = meta
	return table
}

// CallCost is the price in instructions of entering Go from Lua.
const CallCost = 8

// Function wraps Go code as a Lua function whose argument errors carry the given name.
func (env *Env) Function(L *lua.LState, name string, run func(Call) int) *lua.LFunction {
	return L.NewFunction(func(L *lua.LState) int {
		env.Host.Charge(L, CallCost)
		return run(env.NewCall(L, name))
	})
}

// Methods returns the table of a type's methods, which its values use as __index.
func (env *Env) Methods(L *lua.LState, typeName string) *lua.LTable {
	if env.methodTables[typeName] == nil {
		env.methodTables[typeName] = L.CreateTable(0, 8)
	}
	return env.methodTables[typeName]
}

// Metatable returns the protected metatable of a type's values. A module adds to it as it opens.
func (env *Env) Metatable(L *lua.LState, typeName string) *lua.LTable {
	if env.metatables[typeName] == nil {
		meta := L.CreateTable(0, 8)
		meta.RawSetString("__index", env.Methods(L, typeName))
		meta.RawSetString("__name", lua.LString(typeName))
		meta.RawSetString("__metatable", lua.LString(typeName))
		env.metatables[typeName] = meta
	}
	return env.metatables[typeName]
}
