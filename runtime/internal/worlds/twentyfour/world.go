package twentyfour

import (
	"math/rand/v2"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/twentyfour/calls"
	"terrarium/runtime/internal/worlds/twentyfour/records"
)

// World describes the 24 game.
func World(start *worlds.Settings) live.World {
	play := func(L *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
		settings := DefaultSettings()
		settings.Player = lastPlayer()
		return liveGame(plainConfig(start, settings))(L, scripts, say)
	}
	return live.World{
		Name: "24", Play: play, Adopt: calls.Adopt,
		Advice: map[bindings.Kind]string{bindings.KindStrategy: "That is a strategy for 24. To see its calls:  world = twentyfour.watch({ 3, 3, 8, 8 }, 24, %q)"},
	}
}

func plainConfig(start *worlds.Settings, settings Settings) Config {
	config := Config{Settings: settings, Seed: start.Seed, Clock: time.Now, Records: records.Default(), RememberPlayer: rememberPlayer, Version: start.Version}
	if !start.SeedGiven {
		config.Seed = rand.Uint64()
	}
	return config
}

func liveGame(config Config) live.Game {
	return func(L *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
		game, err := New(L, scripts, say, config)
		if err != nil {
			return nil, worlds.Usage(err)
		}
		return game, nil
	}
}
