package cli

import (
	"terrarium/runtime/internal/live"
	dungeonworld "terrarium/runtime/internal/worlds/dungeon"
)

// games is what :play offers.
func (a *app) games() map[string]live.Game {
	return map[string]live.Game{
		// The 24 game
		"24": a.playTwentyfour,

		// Dungeons
		"dungeon": a.dungeonGame(defaultDungeon()),
	}
}

// adopters lets `world` hold other things than a GridWorld.
func adopters() []live.Adopter {
	return []live.Adopter{
		// Dungeons
		dungeonworld.Adopt,
	}
}
