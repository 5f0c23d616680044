package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// Env is the bindings of one Lua state.
type Env struct {
	// BeforeStep, if set, is called before each step of any world, with the numbers of steps that
	// the caller has taken and has still to take.
	BeforeStep func(L *lua.LState, world *grid.World, taken, remaining int)

	host         Host
	definitions  Definitions
	methodTables map[string]*lua.LTable
	metatables   map[string]*lua.LTable
	fractions    *lua.LTable // the metatable of Fraction, at hand because arithmetic is frequent

	classes classes
	worlds  *shape

	dungeons dungeonState
}

// Open adds every module to a Lua state.
func Open(L *lua.LState, host Host, definitions Definitions) *Env {
	env := &Env{
		host:         host,
		definitions:  definitions,
		methodTables: map[string]*lua.LTable{},
		metatables:   map[string]*lua.LTable{},
	}
	for _, m := range modules() {
		for i := range m.entries {
			env.install(L, &m.entries[i])
		}
		if m.open != nil {
			m.open(env, L)
		}
	}
	return env
}
