//go:build !js

package twentyfour

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/prompt"
	"terrarium/runtime/internal/worlds"
	"terrarium/stdlib/twentyfour"
)

// Command is `terrarium 24`.
func Command(sh *worlds.Shell) *cobra.Command {
	settings := DefaultSettings()
	var level, cards string
	var inBrowser bool
	command := &cobra.Command{
		Use:   "24",
		Short: "Play the 24 game, solve a hand, or race your own solvers",
		Long:  "Use each card once, with + - * / and brackets, to make 24.\nWith piped input the game is played line by line.\n\n" + Help,
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("player") {
				settings.Player = lastPlayer()
			}
			config, err := configFromFlags(sh, settings, level, cards)
			switch {
			case err != nil:
				return worlds.Usage(err)
			case inBrowser || worlds.OnTerminal():
				return sh.Play(liveGame(config), inBrowser)
			}
			config.DealAtOnce = true
			return prompt.PlayLines(sh.PromptConfig(), liveGame(config))
		},
	}
	flags := command.Flags()
	flags.BoolVar(&inBrowser, "web", false, "play in the browser")
	flags.StringVar(&settings.Player, "player", "", "the `NAME` that rounds are recorded under (default the last name entered, else your login name)")
	flags.StringVar(&cards, "cards", "", "start with your own `CARDS`, such as \"3 3 8 8\"")
	flags.StringVar(&level, "level", "any", "deal hands of this `LEVEL`: any, easy, medium, hard or expert")
	flags.IntVar(&settings.Size, "size", settings.Size, "deal `N` cards: 4, 5 or 6")
	flags.StringVar(&settings.Opponent, "opponent", "", "play against the strategy with this `NAME`")
	addTargetFlag(command, &settings.Target)
	command.AddCommand(
		solveCommand(sh), checkAnswerCommand(), raceCommand(sh), historyCommand(), leaderboardCommand(),
		&cobra.Command{
			Use: "about", Short: "Explain how to play, and how the solver works", Args: cobra.NoArgs,
			Run: func(*cobra.Command, []string) { fmt.Println(About(sh.Version)) },
		},
	)
	return command
}

func addTargetFlag(command *cobra.Command, target *int) {
	command.Flags().IntVar(target, "target", twentyfour.Target, "the number `N` to make")
}

// configFromFlags checks the flags of the game.
func configFromFlags(sh *worlds.Shell, settings Settings, level, cards string) (Config, error) {
	var badName, badLevel error
	settings.Player, badName = ParsePlayer(settings.Player)
	settings.Level, badLevel = twentyfour.ParseDifficulty(level)
	config := plainConfig(&sh.Settings, settings)
	if cards != "" {
		puzzle, err := twentyfour.ParsePuzzle(cards, settings.Target)
		if err != nil {
			return config, err
		}
		config.First = &puzzle
	}
	return config, cmp.Or(badName, badLevel, CheckSize(settings.Size))
}
