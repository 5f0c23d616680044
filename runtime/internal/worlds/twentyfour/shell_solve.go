//go:build !js

package twentyfour

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
	"terrarium/stdlib/twentyfour"
)

func solveCommand(sh *worlds.Shell) *cobra.Command {
	var target int
	var all bool
	var by byStrategy
	command := &cobra.Command{
		Use:   "solve CARD...",
		Short: `Print the easiest solution of a hand, or "no solution"`,
		Example: "  terrarium 24 solve 3 3 8 8\n  terrarium 24 solve A,J,Q,K --all\n  terrarium 24 solve 3 6 25 50 75 100 --target 952\n" +
			"  terrarium 24 solve 3 3 8 8 --strategy pairs --tree",
		RunE: func(command *cobra.Command, cards []string) error {
			puzzle, err := twentyfour.ParsePuzzle(strings.Join(cards, " "), target)
			if err != nil {
				return worlds.Usage(err)
			}
			switch named := command.Flags().Changed("strategy"); {
			case named && all:
				return worlds.Usagef("a strategy gives one answer, so --all cannot go with --strategy")
			case by.tree && (by.watch || by.inBrowser):
				return worlds.Usagef("--tree prints the calls, so it cannot go with --watch or --web")
			case named:
				return by.solve(sh, puzzle)
			case by != byStrategy{}:
				return worlds.Usagef("--tree, --watch and --web show the calls of a strategy: name one, as in --strategy pairs")
			}
			out := bufio.NewWriter(os.Stdout)
			switch easiest := puzzle.Easiest(nil); {
			case easiest == nil:
				fmt.Fprintln(out, "no solution")
			case all:
				for _, solution := range puzzle.Solutions(nil) {
					fmt.Fprintln(out, solution)
				}
			default:
				fmt.Fprintln(out, easiest)
			}
			return out.Flush()
		},
	}
	addTargetFlag(command, &target)
	command.Flags().BoolVar(&all, "all", false, "list each distinct solution, the easiest first")
	command.Flags().StringVar(&by.name, "strategy", "", "ask the strategy with this `NAME`, and check its answer")
	command.Flags().BoolVar(&by.tree, "tree", false, "print the strategy's calls as a tree")
	command.Flags().BoolVar(&by.watch, "watch", false, "step through the strategy's calls, full screen")
	command.Flags().BoolVar(&by.inBrowser, "web", false, "step through the strategy's calls in the browser")
	return command
}

func checkAnswerCommand() *cobra.Command {
	var target int
	command := &cobra.Command{
		Use:     "check CARDS ANSWER",
		Short:   "Judge an answer; the exit status is 1 unless it is correct",
		Example: `  terrarium 24 check "3 3 8 8" "8/(3-8/3)"`,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return worlds.Usagef(`give the cards and then the answer, each in quotes: "3 3 8 8" "8/(3-8/3)"`)
			}
			puzzle, err := twentyfour.ParsePuzzle(args[0], target)
			if err != nil {
				return worlds.Usage(err)
			}
			verdict, reason := puzzle.Check(args[1], nil)
			fmt.Printf("%s: %s\n", verdict, words.Printable(reason))
			if verdict != twentyfour.Correct {
				return worlds.ErrReported
			}
			return nil
		},
	}
	addTargetFlag(command, &target)
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return fmt.Errorf("%w; if that is your answer, put -- before the cards", err)
	})
	return command
}
