package cli

import (
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/prompt"
	"terrarium/runtime/internal/prompt/console"
)

// makePrompt makes the bare command open the prompt.
func (a *app) makePrompt(root *cobra.Command) {
	var options prompt.Options
	root.Flags().BoolVar(&options.Web, "web", false, "also show the world in the browser")
	root.Flags().StringVar(&options.Load, "load", "", "start with the world of this scenario or file `NAME`")
	root.RunE = func(*cobra.Command, []string) error { return prompt.Run(a.replConfig(), options) }
}

// play holds one game, full screen or in the browser, and reloads scripts while it lasts.
func (a *app) play(game live.Game, inBrowser bool) error {
	return prompt.Play(a.replConfig(), game, inBrowser)
}

func (a *app) replConfig() prompt.Config {
	return prompt.Config{
		Config:     live.Config{Engine: a.engineConfig(nil), ScriptsDir: a.scriptsDir, Games: a.games(), Adopters: adopters()},
		Version:    version(),
		Terminal:   console.IsTerminal(os.Stdin) && console.IsTerminal(os.Stdout),
		WantsColor: wantsColor,
		Progress:   showProgress,
	}
}
