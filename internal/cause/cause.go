// Package cause says why a script failed, as types. The code that raises an error attaches one, and
// the code that explains the error switches on it, so no message is ever read back.
package cause

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// Refused is a call that a binding turned down.
type Refused struct {
	Function string     // as in its Entry, such as "World:add"
	Got      lua.LValue // the argument at fault, or Go's nil if no single one is
	Wanted   Wanted
}

// Wanted is a kind of argument for which there is special advice.
type Wanted int

const (
	Other Wanted = iota
	WholeNumber
	Direction
)

// NoSelf is a call of a binding's method whose first argument is not its object.
type NoSelf struct{ Method string }

// ClassAsSelf is a call of an actor's method on a class.
type ClassAsSelf struct{}

// BadArgument is a call that a function of Lua's standard library turned down.
type BadArgument struct {
	Function string // as the caller named it
	Position int    // as the caller counts: 0 is the self of a method call
	Problem  string // for showing only
	Wanted   string // a type's name, if the problem is the argument's type
	Got      string // a type's name, or "" if the argument is missing
}

// NotJoinable is an item that table.concat cannot join.
type NotJoinable struct {
	Type  string
	Index int
}

// BadOrder is an order function with which table.sort ran off the end of its list.
type BadOrder struct{}

// LoopBound is a bound of a for loop that is no number: 0 is the start, 1 the limit, 2 the step.
type LoopBound int

// NilKey is an assignment to t[nil].
type NilKey struct{}

// StackOverflow is calls that nest too deeply.
type StackOverflow struct{}

// Stop is what ended a script that had raised no error. Its zero value is no stop.
type Stop int

const (
	Interrupted Stop = iota + 1
	TooMuchWork
	OutOfMemory
)

// carrier is the context of a Lua state whose errors can carry a cause.
type carrier interface {
	RaiseBecause(why any, message string)
}

// Raise is L.RaiseError with one of this package's causes attached. Scripts see only the message,
// and so does a program that runs the bindings in a Lua state of its own.
func Raise(L *lua.LState, why any, format string, args ...any) {
	if machine, ok := L.Context().(carrier); ok {
		machine.RaiseBecause(why, fmt.Sprintf(format, args...))
	}
	L.RaiseError(format, args...)
}
