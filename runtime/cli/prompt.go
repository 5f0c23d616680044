package cli

import (
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/console"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/repl"
)

// makePrompt makes the bare command open the prompt.
func (a *app) makePrompt(root *cobra.Command) {
	var options repl.Options
	root.Flags().BoolVar(&options.Web, "web", false, "also show the world in the browser")
	root.Flags().StringVar(&options.Load, "load", "", "start with the world of this scenario or file `NAME`")
	root.RunE = func(*cobra.Command, []string) error { return repl.Run(a.replConfig(), options) }
}

// play holds one game, full screen or in the browser, and reloads scripts while it lasts.
func (a *app) play(game live.Game, inBrowser bool) error {
	return repl.Play(a.replConfig(), game, inBrowser)
}

func (a *app) replConfig() repl.Config {
	return repl.Config{
		Config:     live.Config{Engine: a.engineConfig(nil), ScriptsDir: a.scriptsDir, Games: a.games(), Adopters: adopters()},
		Version:    version(),
		Terminal:   console.IsTerminal(os.Stdin) && console.IsTerminal(os.Stdout),
		WantsColor: wantsColor,
		Progress:   showProgress,
	}
}
