package cli

import (
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/engine"
	"terrarium/runtime/internal/textfile"
)

func (a *app) runCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "run FILE [ARG...]",
		Short: "Run one script (- is standard input)",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			data, err := os.ReadFile(args[0])
			if err != nil {
				return err
			}
			source := diagnose.Source{Name: args[0], Text: textfile.Decode(data)}
			return engine.New(a.engineConfig(os.Stdout)).RunScript(source, args[1:]...)
		},
	}
}
