package dungeon

import (
	"cmp"
	"math/rand/v2"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/dungeon/saves"
	"terrarium/stdlib/dungeon"
)

// World describes the dungeons.
func World(start *worlds.Settings) live.World {
	options := defaultOptions()
	options.recipe.Generator = cmp.Or(start.Generator, options.recipe.Generator)
	return live.World{
		Name: "dungeon", Play: liveGame(start, options), Adopt: adopt,
		Advice: map[bindings.Kind]string{bindings.KindGenerator: "That is a dungeon generator. At the prompt:  world = dungeon.generate({ generator = %q })"},
	}
}

// gameOptions are the flags of the game.
type gameOptions struct {
	recipe dungeon.Recipe
	slot   int
	name   string
}

func defaultOptions() gameOptions {
	options := gameOptions{recipe: dungeon.DefaultRecipe(), slot: 1, name: dungeon.DefaultName}
	options.recipe.AllRules = true
	return options
}

func newSession(start *worlds.Settings, options gameOptions, notice func(string)) *dungeon.Session {
	return &dungeon.Session{
		Recipe: options.recipe,
		Saves:  saves.Files{Notice: notice},
		Slot:   options.slot,
		Name:   options.name,
		PickSeed: func() uint64 {
			if start.SeedGiven && start.Seed <= dungeon.MaxSeed {
				return start.Seed
			}
			return rand.Uint64N(1_000_000) // short enough to tell a friend
		},
	}
}

func liveGame(start *worlds.Settings, options gameOptions) live.Game {
	return func(_ *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
		notice := func(text string) { say(scene.Line{Text: text, Tone: scene.Warning}) }
		return NewPlay(newSession(start, options, notice), scripts, say), nil
	}
}
