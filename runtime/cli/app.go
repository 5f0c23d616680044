package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/engine"
)

const defaultScripts = "scripts"

// app is what every command shares: the common flags and the scripts folder.
type app struct {
	examples fs.FS

	scriptsDir string // "" when the embedded examples stand in
	seed       uint64
	seedGiven  bool // without --seed a game deals at random
	limits     sandbox.Limits
	started    bool
}

func (a *app) addSharedFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.scriptsDir, "scripts", "", "the scripts folder `DIR` (default ./scripts, else the built-in examples)")
	flags.Uint64Var(&a.seed, "seed", 1, "the same seed `N` gives the same run")
	flags.Int64Var(&a.limits.Instructions, "max-instructions", sandbox.DefaultLimits.Instructions, "stop a script after `N` instructions; 0 for no limit")
	flags.IntVar(&a.limits.MemoryMiB, "max-memory", sandbox.DefaultLimits.MemoryMiB, "stop a script that holds more than `MIB` of memory")
}

// start checks the shared flags and settles which scripts folder is in use.
func (a *app) start(command *cobra.Command) error {
	const leastMemory, mostMemory = 16, 1 << 20
	a.seedGiven = command.Flags().Changed("seed")
	switch {
	case a.limits.Instructions < 0:
		return usageErrorf("--max-instructions must be 0 (no limit) or more, not %d", a.limits.Instructions)
	case a.limits.MemoryMiB < leastMemory || a.limits.MemoryMiB > mostMemory:
		return usageErrorf("--max-memory must be from %d to %d MiB, not %d", leastMemory, mostMemory, a.limits.MemoryMiB)
	case a.scriptsDir != "" && !isFolder(a.scriptsDir):
		return usageErrorf("--scripts: there is no folder %q", a.scriptsDir)
	case a.scriptsDir == "" && isFolder(defaultScripts):
		a.scriptsDir = defaultScripts
	}
	a.started = true
	return nil
}

// engineConfig describes an engine that obeys the shared flags and prints to out.
func (a *app) engineConfig(out io.Writer) engine.Config {
	config := engine.Config{
		Config:      sandbox.Config{Out: out, Limits: a.limits, Seed: a.seed},
		Scripts:     a.examples,
		ScriptsName: defaultScripts,
		Report:      printDiagnostic,
	}
	if a.scriptsDir != "" {
		config.Scripts, config.ScriptsName = os.DirFS(a.scriptsDir), filepath.ToSlash(a.scriptsDir)
	}
	return config
}

func printDiagnostic(d *diagnose.Diagnostic) {
	fmt.Fprintln(os.Stderr, d.Render(wantsColor(os.Stderr)))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func wantsColor(file *os.File) bool {
	return console.IsTerminal(file) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && console.EnableColor(file)
}
