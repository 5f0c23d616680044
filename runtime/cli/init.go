package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

func (a *app) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write the example scripts into DIR/scripts, with editor completion",
		Long: "Writes the example scripts into DIR/scripts, for you to edit, and settings with which an editor\n" +
			"that uses the Lua language server completes Terrarium's names. It never overwrites a file.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.writeExamples(append(args, ".")[0])
		},
	}
}

func (a *app) writeExamples(dir string) error {
	written, kept, clashes, err := a.WriteExamples(dir)
	if err != nil {
		return err
	}
	fmt.Printf("Wrote %s.\n", words.Count(written, "file"))
	if kept > 0 {
		fmt.Printf("Left %s untouched, as they were there already.\n", words.Count(kept, "file"))
	}
	for _, example := range slices.Sorted(maps.Keys(clashes)) {
		fmt.Println(words.Printable(fmt.Sprintf("Left out the example %s, as your %s has its own %q.", example, clashes[example].File, clashes[example].Name)))
	}
	next := "Next, run  terrarium"
	if dir != "." {
		next += "  in the folder " + dir
	}
	fmt.Fprintf(os.Stderr, "%s, and open %s in your editor.\n", next, filepath.Join(dir, worlds.DefaultScripts, "actors", "jumper.lua"))
	return nil
}
