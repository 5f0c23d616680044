package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/worlds"
)

func (a *app) runCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "run FILE [ARG...]",
		Short:   "Run one script (- is standard input)",
		Example: "  terrarium run main.lua\n  terrarium run main.lua -- 3 -8    the script gets these as arg[1] and arg[2]",
		Args:    needs("the script to run, such as: terrarium run main.lua", cobra.MinimumNArgs(1)),
	}
	profile := command.Flags().Bool("profile", false, "afterwards, list the lines that cost the most instructions")
	traced := command.Flags().Bool("trace", false, "afterwards, list the lines that ran and the values that they set")
	command.RunE = func(_ *cobra.Command, args []string) error {
		source, err := readScript(args[0])
		if err != nil {
			return worlds.Usage(err)
		}
		return a.WithEngine(func(scripts *engine.Engine) (err error) {
			scripts.SetInput(worlds.ScriptInput(scripts))
			// A root keeps links from leading out of the folder. With none, nothing is beside the script.
			if folder, err := os.OpenRoot(filepath.Dir(args[0])); err == nil && args[0] != "-" {
				defer folder.Close()
				scripts.Definitions.LookBeside(folder.FS(), source)
			}
			if *profile {
				scripts.StartProfile()
				defer func() { printProfile(os.Stderr, scripts.Costs()) }()
			}
			if *traced {
				printTrace := startTrace(scripts)
				defer func() { printTrace(err != nil) }()
			}
			return runThenWarn(scripts, source, args[1:])
		})
	}
	return command
}

// runThenWarn holds a script's warnings until it ends, and leaves out one that its failure repeats.
func runThenWarn(scripts *engine.Engine, source diagnose.Source, args []string) error {
	var warnings []*diagnose.Diagnostic
	report := scripts.Config.Report
	scripts.Config.Report = func(warning *diagnose.Diagnostic) { warnings = append(warnings, warning) }
	err := scripts.RunScript(source, args...)
	var failure *diagnose.Diagnostic
	for _, warning := range warnings {
		if !errors.As(err, &failure) || !failure.Repeats(warning) {
			report(warning)
		}
	}
	return err
}

func readScript(path string) (diagnose.Source, error) {
	if path != "-" {
		return engine.ReadFile(path)
	}
	text, err := loader.ReadText("standard input", os.Stdin)
	if err != nil {
		err = fmt.Errorf("standard input: %w", err)
	}
	return diagnose.Source{Name: "stdin", Text: text}, err
}

// needs says in plain words what a command lacks when it is given no argument.
func needs(what string, check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("name %s", what)
		}
		return check(command, args)
	}
}
