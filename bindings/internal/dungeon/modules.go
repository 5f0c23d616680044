// Package dungeon is the Lua face of the dungeons.
package dungeon

import (
	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
)

// Modules lists the dungeons' modules, in the order of the reference.
func Modules() []core.Module {
	return []core.Module{dungeonModule(), definitionsModule(), mapModule(), rngModule(), monsterModule(), heroModule(), gameModule()}
}

type call = core.Call

var state = core.NewState[struct {
	saves      dungeon.Memory // what dungeon.play has saved
	turn       *dungeon.Turn  // set only while a monster's script runs
	visit      *dungeon.Visit // set only while a tile's script runs
	generating *generation    // set only while a generator runs
}]()
