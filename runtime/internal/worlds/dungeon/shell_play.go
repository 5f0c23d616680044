//go:build !js

package dungeon

import (
	"io"

	"terrarium/runtime/internal/scripts/engine"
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
	return sh.Play(liveGame(&sh.Settings, options), inBrowser)
}
