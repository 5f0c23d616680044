package core

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/luaarg"
)

// Call is one call from Lua into the bindings.
type Call struct {
	luaarg.Reader
	Env *Env
}

// NewCall returns a call whose errors carry the given name.
func (env *Env) NewCall(L *lua.LState, name string) Call {
	return Call{luaarg.Reader{LState: L, Name: name}, env}
}

// Charge and Reserve are the Host's, for the calling script.
func (c Call) Charge(instructions int) { c.Env.Host.Charge(c.LState, int64(instructions)) }
func (c Call) Reserve(bytes int64)     { c.Env.Host.Reserve(c.LState, bytes) }

// GiveBack lets the machine use a table again, if it was written in this very call. The function must
// only have read it, and keep nothing of it.
func (c Call) GiveBack(table *lua.LTable) {
	if machine, ok := c.Context().(interface{ GiveBack(*lua.LTable) }); ok {
		machine.GiveBack(table)
	}
}

// Define, Find, Names and Loading are those of the Definitions, for the calling script.
func (c Call) Define(kind Kind, name string, value lua.LValue) bool {
	return c.Env.definitions.Define(c.LState, kind, name, value)
}
func (c Call) Find(kind Kind, name string) lua.LValue {
	return c.Env.definitions.Find(c.LState, kind, name)
}
func (c Call) Names(kind Kind) []string { return c.Env.definitions.Names(c.LState, kind) }
func (c Call) Loading() bool            { return c.Env.definitions.Loading() }

// Caution shows the error that fail raises as a warning, if the host shows any.
func (c Call) Caution(fail func()) {
	if host, ok := c.Env.Host.(interface{ Caution(failure error) }); ok {
		host.Caution(c.Env.Host.Try(c.LState, func(*lua.LState) { fail() }))
	}
}

// Self reads the self of a method; example names a variable that could hold one.
func Self[T any](c Call, example string) T {
	self, ok := luaarg.Unwrap[T](c.Get(1))
	if !ok {
		c.FailWithoutSelf(example)
	}
	return self
}
