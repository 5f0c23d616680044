// Package bindings is the Lua face of the Go core. Each world has a package under internal, and a
// file here with what Go may use of it. Each Lua module or class has a file that opens with its
// table of names; that table also feeds :help, the reference and editor completion.
package bindings

import (
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	luadungeon "terrarium/bindings/internal/dungeon"
	luagrid "terrarium/bindings/internal/grid"
	luapuzzle "terrarium/bindings/internal/puzzle"
	luatwentyfour "terrarium/bindings/internal/twentyfour"
	"terrarium/bindings/internal/usertest"
	"terrarium/stdlib/grid"
)

// modules is the one list of worlds, in the order of the reference. All Lua states share it, so an
// entry's Value is never a table.
var modules = sync.OnceValue(func() []core.Module {
	return slices.Concat(
		luagrid.Modules(),
		luatwentyfour.Modules(),
		luadungeon.Modules(),
		luapuzzle.Modules(),
		usertest.Modules(),
	)
})

// Released types are declared here and are no aliases, which apidiff would take for other types.
type (
	// Host is what the bindings need from the sandbox.
	Host core.Host
	// Entry describes one Lua name, and holds its code.
	Entry core.Entry
)

// Env is the bindings of one Lua state.
type Env struct {
	// BeforeStep, if set, is called before each step of any world, with the numbers of steps that
	// the caller has taken and has still to take.
	BeforeStep func(L *lua.LState, world *grid.World, taken, remaining int)
	// TakeStep, if set, may take a step in the bindings' place, by means of StepTo, and then returns
	// true. scriptNext says that a script goes on after this step.
	TakeStep func(L *lua.LState, world *grid.World, scriptNext bool) bool

	core *core.Env
	*patches
	gridScripts
}

// These lend Env their methods.
type (
	patches     = core.Patches
	gridScripts = luagrid.Scripts
)

// Open adds every module to a Lua state.
func Open(L *lua.LState, host Host, definitions Definitions) *Env {
	env := &Env{core: core.Open(L, host, coreDefinitions{definitions}, modules())}
	env.patches, env.gridScripts = &env.core.Patches, luagrid.Attach(env.core, &env.BeforeStep, &env.TakeStep)
	return env
}

// Reference describes every name that the bindings add to Lua, grouped by module.
func Reference() (groups [][]Entry) {
	for _, m := range modules() {
		group := make([]Entry, len(m.Entries))
		for i, entry := range m.Entries {
			group[i] = Entry(entry)
		}
		groups = append(groups, group)
	}
	return groups
}
