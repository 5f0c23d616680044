package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
)

// Kind is a sort of thing that scripts define by name.
type Kind string

// Definitions holds what scripts define, and reloads it when their files are saved. Look a name
// up at each use: what was found before a save is out of date after it.
//
// A kind other than KindClass is named like the Lua function that defines it, so that
// `scenario("busy", ...)` can be found in a file that has not been run yet.
type Definitions interface {
	// Define records a definition by the running script. It raises an error for a clash of files.
	// It returns false when the name stays with a definition that outranks this one: that of a
	// script that was run wins over the folder's, and the folder's over the standard library's.
	Define(L *lua.LState, kind Kind, name string, value lua.LValue) bool
	// Find returns a definition, loading its file if need be, or LNil.
	Find(L *lua.LState, kind Kind, name string) lua.LValue
	// Names lists the definitions of a kind in alphabetical order.
	Names(L *lua.LState, kind Kind) []string
	// Loading reports whether a file of the scripts folder is being loaded.
	Loading() bool
}

// coreDefinitions is Definitions for the packages below this one, which cannot name its Kind.
type coreDefinitions struct{ Definitions }

func (d coreDefinitions) Define(L *lua.LState, kind core.Kind, name string, value lua.LValue) bool {
	return d.Definitions.Define(L, Kind(kind), name, value)
}

func (d coreDefinitions) Find(L *lua.LState, kind core.Kind, name string) lua.LValue {
	return d.Definitions.Find(L, Kind(kind), name)
}

func (d coreDefinitions) Names(L *lua.LState, kind core.Kind) []string {
	return d.Definitions.Names(L, Kind(kind))
}
