// Package core is what the bindings of every world share: the tables of Lua names, the call from
// Lua into Go, and what they need from the sandbox and the loader.
package core

import lua "github.com/yuin/gopher-lua"

// Env is the bindings of one Lua state.
type Env struct {
	Host    Host
	Patches Patches

	definitions  Definitions
	methodTables map[string]*lua.LTable
	metatables   map[string]*lua.LTable
	states       []any // by State's index
}

// Open adds modules to a Lua state.
func Open(L *lua.LState, host Host, definitions Definitions, modules []Module) *Env {
	env := &Env{Host: host, definitions: definitions, methodTables: map[string]*lua.LTable{}, metatables: map[string]*lua.LTable{}}
	for _, makeState := range stateMakers {
		env.states = append(env.states, makeState())
	}
	for _, m := range modules {
		for i := range m.Entries {
			env.install(L, &m.Entries[i])
		}
		if m.Open != nil {
			m.Open(env, L)
		}
	}
	return env
}

// State gives a world's bindings a T of their own in every Env.
type State[T any] struct{ index int }

var stateMakers []func() any

// NewState is for the value of a package's variable: call it before any Env is opened.
func NewState[T any]() State[T] {
	stateMakers = append(stateMakers, func() any { return new(T) })
	return State[T]{len(stateMakers) - 1}
}

// Of returns the T of an Env.
func (s State[T]) Of(env *Env) *T { return env.states[s.index].(*T) }
