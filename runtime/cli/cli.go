// Package cli is Terrarium's commands and flags.
package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

// Main runs a command line and returns its exit status. examples is the scripts folder to use
// when the user has none.
func Main(args []string, examples fs.FS) int {
	a := &app{examples: examples}
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	return a.exitStatus(command, err)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "terrarium",
		Short:         "Script three small worlds in Lua, and watch them change as you save",
		SilenceErrors: true,
		SilenceUsage:  true,
		// Cobra has accepted the flags and arguments by now, so later errors are not about usage.
		PersistentPreRunE: func(command *cobra.Command, _ []string) error { return a.start(command) },
	}
	a.addSharedFlags(root)
	root.AddCommand(
		a.runCommand(),

		// The 24 game

		// Dungeons
		a.dungeonCommand(),

		// The classroom
	)
	return root
}
