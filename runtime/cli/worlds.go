package cli

import (
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/dungeon"
	"terrarium/runtime/internal/worlds/grid"
	"terrarium/runtime/internal/worlds/twentyfour"
)

// allWorlds is the one list of worlds.
func allWorlds(sh *worlds.Shell) []worlds.World {
	return []worlds.World{
		grid.Register(),
		twentyfour.Register(sh),
		dungeon.Register(sh),
	}
}
