package grid

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// What follows does for a world's layers, keys and ending what exchange.go does for its actors.

// SetLayerCell is world:layer(name):set(at, value).
func (s Scripts) SetLayerCell(L *lua.LState, world *grid.World, name string, at grid.Location, value float64) {
	c := s.env.NewCall(L, "Layer:set")
	c.Check(world.Check(at))
	setCell(c, worldObjectOf(world).layer(c, name), at, value)
}

// WaitingKeys lists the keys that a world's next step will deliver.
func (Scripts) WaitingKeys(world *grid.World) []string {
	if waiting := findPart[waitingKeys](&worldObjectOf(world).object); waiting != nil {
		return strings.Fields(waiting.value)
	}
	return nil
}

// SetEnding is world:finish(message).
func (Scripts) SetEnding(world *grid.World, message string) {
	needPart[ending](&worldObjectOf(world).object).value = message
}
