// Package all is the one list of worlds.
package all

import (
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/dungeon"
	"terrarium/runtime/internal/worlds/grid"
	"terrarium/runtime/internal/worlds/puzzle"
	"terrarium/runtime/internal/worlds/twentyfour"
)

// Worlds lists the worlds. They read the settings only when a game starts.
func Worlds(settings *worlds.Settings) []live.World {
	return []live.World{
		grid.World(),
		twentyfour.World(settings),
		dungeon.World(settings),
		puzzle.World(),
	}
}
