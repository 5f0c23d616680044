// Package worlds is how a world joins Terrarium: what it registers, and what the shell offers to
// its commands. Each world is a package below this one, and a line in runtime/cli/worlds.go.
package worlds

import (
	"github.com/spf13/cobra"

	"terrarium/runtime/internal/live"
)

// World is all that a world brings. Every part is optional.
type World struct {
	live.World
	// ShellCommand is the world's subcommand of terrarium.
	ShellCommand *cobra.Command
}
