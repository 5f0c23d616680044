// Package cli is Terrarium's commands and flags.
package cli

import (
	"io/fs"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/all"
)

// Main runs a command line and returns its exit status. examples is the scripts folder to use
// when the user has none.
func Main(args []string, examples fs.FS) int {
	a := &app{Shell: worlds.Shell{Settings: worlds.Settings{Version: version()}, Examples: examples}}
	cobra.MousetrapHelpText = "" // on Windows a double click should open the prompt
	root := a.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	return a.exitStatus(command, err)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "terrarium",
		Short: "Script small worlds in Lua, and watch them change as you save",
		Long: "Terrarium is a Lua prompt on small worlds: GridWorld, with its robots, models and games,\n" +
			"the 24 game, dungeons and puzzles.\n" +
			"With no command it opens the prompt, and reloads the scripts folder whenever you save.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		// Cobra has accepted the flags and arguments by now, so later errors are not about usage.
		PersistentPreRunE: func(command *cobra.Command, _ []string) error { return a.start(command) },
	}
	a.addSharedFlags(root)
	a.makePrompt(root)
	root.AddCommand(
		a.runCommand(), a.testCommand(), a.showCommand(), a.shareCommand(), a.initCommand(), a.docCommand(),
		a.assignmentCommand(), a.checkCommand(), a.gradeCommand(), gradebookCommand(), gradeWorkerCommand(),
	)
	root.AddCommand(worldCommands(&a.Shell)...)
	a.Worlds = all.Worlds(&a.Settings)
	return root
}
