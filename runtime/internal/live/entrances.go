package live

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/engine"
)

// Entrance lets the definitions of a kind, such as puzzles, be listed and loaded as scenarios are.
type Entrance struct {
	Kind bindings.Kind
	// Heading is theirs in the list of scenarios.
	Heading string
	// Open makes the world of the definition with that name.
	Open func(L *lua.LState, scripts *engine.Engine, name string) lua.LValue
}

// loadable lists all that can be loaded by name: the scenarios, and then what has an Entrance. names
// lists the definitions of a kind.
func loadable(worlds []World, names func(bindings.Kind) []string) []string {
	all := names(bindings.KindScenario)
	for _, world := range worlds {
		if world.Entrance.Open == nil {
			continue
		}
		for _, name := range names(world.Entrance.Kind) {
			if !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	return all
}

// LoadableNames is loadable for a state whose files may not all have run.
func LoadableNames(L *lua.LState, scripts *engine.Engine, worlds []World) []string {
	return loadable(worlds, func(kind bindings.Kind) []string { return scripts.Definitions.Names(L, kind) })
}

func (s *Session) loadable() []string {
	return loadable(s.config.Worlds, s.scripts.Definitions.Defined)
}

// entrance returns a function that opens what has that name and an Entrance, or nil.
func (b Builder) entrance(L *lua.LState, name string) lua.LValue {
	for _, world := range b.Worlds {
		if way := world.Entrance; way.Open != nil && b.Scripts.Definitions.Find(L, way.Kind, name) != lua.LNil {
			return L.NewFunction(func(L *lua.LState) int { L.Push(way.Open(L, b.Scripts, name)); return 1 })
		}
	}
	return nil
}
