package cli

import (
	"io"
	"os"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	dungeonworld "terrarium/runtime/internal/worlds/dungeon"
)

func (a *app) playDungeon(options dungeonOptions, inBrowser bool) error {
	if !inBrowser && !(console.IsTerminal(os.Stdin) && console.IsTerminal(os.Stdout)) {
		return usageErrorf("the game needs a terminal; add --web to play in the browser, or -s KEYS to play without drawing")
	}
	// A wrong name is best refused before the screen opens. Errors in files show inside it.
	config := a.engineConfig(io.Discard)
	config.Report = nil
	if err := checkScriptNames(engine.New(config), options.recipe); err != nil {
		return err
	}
	return a.play(a.dungeonGame(options), inBrowser)
}

func (a *app) dungeonGame(options dungeonOptions) live.Game {
	return func(_ *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
		notice := func(text string) { say(scene.Line{Text: text, Tone: scene.Warning}) }
		return dungeonworld.NewPlay(a.dungeonSession(options, notice), scripts, say), nil
	}
}
