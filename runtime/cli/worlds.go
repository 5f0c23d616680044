package cli

import (
	"github.com/spf13/cobra"

	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/dungeon"
	"terrarium/runtime/internal/worlds/puzzle"
	"terrarium/runtime/internal/worlds/twentyfour"
)

// worldCommands lists the worlds' own subcommands.
func worldCommands(sh *worlds.Shell) []*cobra.Command {
	return []*cobra.Command{
		twentyfour.Command(sh),
		dungeon.Command(sh),
		puzzle.Command(sh),
	}
}
