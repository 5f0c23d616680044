//go:build !js

package worlds

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/prompt"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/engine"
)

// DefaultScripts is the scripts folder that is used when none is named.
const DefaultScripts = "scripts"

// Shell is what every command shares. The flags are read only when a command is about to run.
type Shell struct {
	Settings
	Examples fs.FS
	Worlds   []live.World

	ScriptsDir string // "" when the examples stand in
	Limits     sandbox.Limits
	NoBrowser  bool
}

// EngineConfig describes an engine that obeys the shared flags and prints to out.
func (sh *Shell) EngineConfig(out io.Writer) engine.Config {
	config := engine.Config{
		Config:      sandbox.Config{Out: out, Limits: sh.Limits, Seed: sh.Seed},
		Scripts:     sh.Examples,
		ScriptsName: DefaultScripts,
		Examples:    sh.ScriptsDir == "",
		Report:      PrintDiagnostic,
	}
	if sh.ScriptsDir != "" {
		config.Scripts, config.ScriptsName = os.DirFS(sh.ScriptsDir), filepath.ToSlash(sh.ScriptsDir)
	}
	return config
}

// PromptConfig describes a live session that obeys the shared flags.
func (sh *Shell) PromptConfig() prompt.Config {
	return prompt.Config{
		Config:      live.Config{Engine: sh.EngineConfig(nil), ScriptsDir: sh.ScriptsDir, Worlds: sh.Worlds},
		Version:     sh.Version,
		Terminal:    OnTerminal(),
		OpenBrowser: OnTerminal() && !sh.NoBrowser,
		WantsColor:  WantsColor,
		Progress:    ShowProgress,
		MakeFolder: func() (string, error) {
			_, _, _, err := sh.WriteExamples(".")
			return DefaultScripts, err
		},
	}
}

// Play holds one game, full screen or in the browser, and reloads scripts while it lasts.
func (sh *Shell) Play(game live.Game, inBrowser bool) error {
	return prompt.Play(sh.PromptConfig(), game, inBrowser)
}

// ErrReported fails a command that has already said why.
var ErrReported = errors.New("already reported")

// PrintDiagnostic writes an error or a warning about a script to standard error.
func PrintDiagnostic(d *diagnose.Diagnostic) {
	fmt.Fprintln(os.Stderr, d.Render(WantsColor(os.Stderr)))
}

// OnTerminal reports whether standard input and output are both a terminal.
func OnTerminal() bool { return console.IsTerminal(os.Stdin) && console.IsTerminal(os.Stdout) }

// WantsColor reports whether what is written to a stream should be coloured.
func WantsColor(file *os.File) bool {
	return console.IsTerminal(file) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && console.EnableColor(file)
}
