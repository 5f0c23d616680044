package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

func (a *app) docCommand() *cobra.Command {
	var markdown bool
	command := &cobra.Command{
		Use:     "doc [NAME]",
		Short:   "Explain a Lua name or a command of the prompt, with an example",
		Example: "  terrarium doc\n  terrarium doc Bug\n  terrarium doc move_to",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return reference.Names(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			commands := live.Help(live.Commands(a.Worlds))
			if markdown {
				_, err := fmt.Print(reference.Markdown(commands))
				return err
			}
			text, err := reference.Help(engine.New(a.EngineConfig(nil)), commands, append(args, "")[0])
			if err != nil {
				return worlds.Usage(err)
			}
			_, err = fmt.Println(words.Printable(text))
			return err
		},
	}
	command.Flags().BoolVar(&markdown, "markdown", false, "print the whole reference as Markdown")
	return command
}
