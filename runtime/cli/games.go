package cli

import (
	"terrarium/runtime/internal/dungeonview"
	"terrarium/runtime/internal/live"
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
		dungeonview.Adopt,
	}
}
