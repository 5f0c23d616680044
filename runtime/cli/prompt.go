package cli

import (
	"github.com/spf13/cobra"

	"terrarium/runtime/internal/prompt"
)

// makePrompt makes the bare command open the prompt.
func (a *app) makePrompt(root *cobra.Command) {
	var options prompt.Options
	root.Flags().BoolVar(&options.Web, "web", false, "also show the world in the browser")
	root.Flags().StringVar(&options.Load, "load", "", "start with the world of this scenario or file `NAME`")
	root.RunE = func(*cobra.Command, []string) error { return prompt.Run(a.PromptConfig(), options) }
}
