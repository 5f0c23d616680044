package core

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/random"
)

// Host is what the bindings need from the sandbox.
type Host interface {
	// Charge bills Go work, about one instruction for 10 ns, and stops a script that cannot pay.
	Charge(L *lua.LState, instructions int64)
	// Reserve stops the script if that many more bytes would pass the memory limit.
	Reserve(L *lua.LState, bytes int64)
	// Call is L.Call with an allowance of its own. A failure notes "while " and the text of doing.
	Call(L *lua.LState, doing fmt.Stringer, arguments, results int)
	// Try does work with an allowance of its own, and returns its failure.
	Try(L *lua.LState, work func(L *lua.LState)) error
	// Raise raises an error in the script, such as one that Try returned.
	Raise(L *lua.LState, err error)
	// Random is the generator behind math.random.
	Random() *random.Source
}

// Kind is a sort of thing that scripts define by name.
type Kind string

// Definitions holds what scripts define. bindings.Definitions describes it.
type Definitions interface {
	Define(L *lua.LState, kind Kind, name string, value lua.LValue) bool
	Find(L *lua.LState, kind Kind, name string) lua.LValue
	Names(L *lua.LState, kind Kind) []string
	Loading() bool
}
