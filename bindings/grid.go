package bindings

import (
	lua "github.com/yuin/gopher-lua"

	luagrid "terrarium/bindings/internal/grid"
	"terrarium/stdlib/grid"
)

// The kinds that GridWorld scripts define.
const KindClass, KindScenario = Kind(luagrid.KindClass), Kind(luagrid.KindScenario)

// WorldOf returns the world that a Lua value is, or nil.
func WorldOf(value lua.LValue) *grid.World { return luagrid.WorldOf(value) }

// WorldValue returns a world that a script made as scripts see it.
func WorldValue(world *grid.World) lua.LValue { return luagrid.WorldValue(world) }

// ActorOf returns the actor that a Lua value is, or nil.
func ActorOf(value lua.LValue) *grid.Actor { return luagrid.ActorOf(value) }

// ActorValue returns an actor as scripts see it; LNil for none.
func ActorValue(actor *grid.Actor) lua.LValue { return luagrid.ActorValue(actor) }

// LocationOf returns the location that a Lua value is.
func LocationOf(value lua.LValue) (grid.Location, bool) { return luagrid.LocationOf(value) }

// LocationValue returns a location as scripts see it.
func LocationValue(at grid.Location) lua.LValue { return luagrid.LocationValue(at) }

// Fields returns the table of what scripts have stored on an actor or a world, or nil.
func Fields[T *grid.Actor | *grid.World](owner T) *lua.LTable { return luagrid.Fields(owner) }

// FieldOf returns an actor's own field, or else its class's, and runs no script.
func FieldOf(actor *grid.Actor, name string) lua.LValue { return luagrid.FieldOf(actor, name) }

// Lineage names an actor's class and then each of its ancestors.
func Lineage(actor *grid.Actor) []string { return luagrid.Lineage(actor) }

// WorldLineage names a world's class and then each of its ancestors, down to World.
func WorldLineage(world *grid.World) []string { return luagrid.WorldLineage(world) }

// IsWorldClass reports whether a value is a class that was made from World.
func IsWorldClass(value lua.LValue) bool { return luagrid.IsWorldClass(value) }

// SavedCall is a statement by which :save keeps something that a world or an actor has gained.
type SavedCall luagrid.SavedCall

// SavedCalls lists the calls that give a new world or actor what this one has gained. It runs no Lua.
func SavedCalls(L *lua.LState, owner lua.LValue) (calls []SavedCall) {
	for _, call := range luagrid.SavedCalls(L, owner) {
		calls = append(calls, SavedCall(call))
	}
	return calls
}

// Layers lists a world's layers, in the order that they were made. The caller only reads them, and
// asks again after any script has run or the world was rewound.
func Layers(world *grid.World) []*grid.Layer { return luagrid.Layers(world) }

// LayerOf returns the world and the name of the layer that a Lua value is; a nil world for any other.
func LayerOf(value lua.LValue) (world *grid.World, name string) { return luagrid.LayerOf(value) }
