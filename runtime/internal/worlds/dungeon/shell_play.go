package dungeon

import (
	"io"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds"
)

func playLive(sh *worlds.Shell, options gameOptions, inBrowser bool) error {
	if !inBrowser && !worlds.OnTerminal() {
		return worlds.Usagef("the game needs a terminal; add --web to play in the browser, or -s KEYS to play without drawing")
	}
	// A wrong name is best refused before the screen opens. Errors in files show inside it.
	config := sh.EngineConfig(io.Discard)
	config.Report = nil
	if err := checkScriptNames(engine.New(config), options.recipe); err != nil {
		return err
	}
	return sh.Play(liveGame(sh, options), inBrowser)
}

func liveGame(sh *worlds.Shell, options gameOptions) live.Game {
	return func(_ *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
		notice := func(text string) { say(scene.Line{Text: text, Tone: scene.Warning}) }
		return NewPlay(newSession(sh, options, notice), scripts, say), nil
	}
}
