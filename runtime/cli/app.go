package cli

import (
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/worlds"
)

// app is the command line: what the commands share, and whether one has started.
type app struct {
	worlds.Shell
	encoding string
	started  bool
}

func (a *app) addSharedFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.ScriptsDir, "scripts", "", "the scripts folder `DIR` (default ./scripts, else the built-in examples)")
	flags.Uint64Var(&a.Seed, "seed", 1, "the same seed `N` gives the same run")
	flags.Int64Var(&a.Limits.Instructions, "max-instructions", sandbox.DefaultLimits.Instructions, "stop a script after `N` instructions; 0 for no limit")
	flags.IntVar(&a.Limits.MemoryMiB, "max-memory", sandbox.DefaultLimits.MemoryMiB, "stop a script that holds more than `MIB` of memory")
	flags.BoolVar(&a.NoBrowser, "no-browser", false, "only print the browser view's address, and do not open it")
	flags.StringVar(&a.encoding, "encoding", "", "read files that are not Unicode as `NAME`, such as windows-1250 (default: guess)")
}

// start checks the shared flags and settles which scripts folder is in use.
func (a *app) start(command *cobra.Command) error {
	const leastMemory, mostMemory = 16, 1 << 20
	a.SeedGiven = command.Flags().Changed("seed")
	switch {
	case a.Limits.Instructions < 0:
		return worlds.Usagef("--max-instructions must be 0 (no limit) or more, not %d", a.Limits.Instructions)
	case a.Limits.MemoryMiB < leastMemory || a.Limits.MemoryMiB > mostMemory:
		return worlds.Usagef("--max-memory must be from %d to %d MiB, not %d", leastMemory, mostMemory, a.Limits.MemoryMiB)
	case a.ScriptsDir != "" && !isFolder(a.ScriptsDir):
		return worlds.Usagef("--scripts: there is no folder %q", a.ScriptsDir)
	case a.ScriptsDir == "" && isFolder(worlds.DefaultScripts):
		a.ScriptsDir = worlds.DefaultScripts
	}
	if err := files.Assume(a.encoding); err != nil {
		return worlds.Usagef("--encoding: %v", err)
	}
	a.started = true
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
