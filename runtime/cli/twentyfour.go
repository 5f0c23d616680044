package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/watch"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	game24 "terrarium/runtime/internal/worlds/twentyfour"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/twentyfour"
)

func (a *app) twentyfourCommand() *cobra.Command {
	settings := game24.DefaultSettings()
	var level, cards string
	var inBrowser bool
	command := &cobra.Command{
		Use:   "24",
		Short: "Play the 24 game, solve a hand, or race your own solvers",
		Long:  "Use each card once, with + - * / and brackets, to make 24.\nWith piped input the game is played line by line.\n\n" + game24.Help,
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			config, err := a.twentyfourConfig(settings, level, cards)
			switch {
			case err != nil:
				return usageError{err}
			case inBrowser || console.IsTerminal(os.Stdin) && console.IsTerminal(os.Stdout):
				return a.play(twentyfourGame(config), inBrowser)
			}
			return a.playTwentyfourLines(command.Context(), config)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&inBrowser, "web", false, "play in the browser")
	flags.StringVar(&settings.Player, "player", settings.Player, "the `NAME` that rounds are recorded under")
	flags.StringVar(&cards, "cards", "", "start with your own `CARDS`, such as \"3 3 8 8\"")
	flags.StringVar(&level, "level", "any", "deal hands of this `LEVEL`: any, easy, medium, hard or expert")
	flags.IntVar(&settings.Size, "size", settings.Size, "deal `N` cards: 4, 5 or 6")
	flags.StringVar(&settings.Opponent, "opponent", "", "play against the strategy with this `NAME`")
	addTargetFlag(command, &settings.Target)
	command.AddCommand(
		solveCommand(), checkAnswerCommand(), a.raceCommand(), historyCommand(), leaderboardCommand(),
		&cobra.Command{
			Use: "about", Short: "Explain how to play, and how the solver works", Args: cobra.NoArgs,
			Run: func(*cobra.Command, []string) { fmt.Println(game24.About(version())) },
		},
	)
	return command
}

func addTargetFlag(command *cobra.Command, target *int) {
	command.Flags().IntVar(target, "target", twentyfour.Target, "the number `N` to make")
}

// twentyfourConfig checks the flags of the game.
func (a *app) twentyfourConfig(settings game24.Settings, level, cards string) (game24.Config, error) {
	var badName, badLevel error
	settings.Player, badName = game24.ParsePlayer(settings.Player)
	settings.Level, badLevel = twentyfour.ParseDifficulty(level)
	config := a.plainTwentyfourConfig(settings)
	if cards != "" {
		puzzle, err := twentyfour.ParsePuzzle(cards, settings.Target)
		if err != nil {
			return config, err
		}
		config.First = &puzzle
	}
	return config, cmp.Or(badName, badLevel, game24.CheckSize(settings.Size))
}

func (a *app) plainTwentyfourConfig(settings game24.Settings) game24.Config {
	config := game24.Config{Settings: settings, Seed: a.seed, Clock: time.Now, Records: records.Default(), Version: version()}
	if !a.seedGiven {
		config.Seed = rand.Uint64()
	}
	return config
}

// playTwentyfour is the game of :play 24.
func (a *app) playTwentyfour(L *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
	return twentyfourGame(a.plainTwentyfourConfig(game24.DefaultSettings()))(L, scripts, say)
}

func twentyfourGame(config game24.Config) live.Game {
	return func(L *lua.LState, scripts *engine.Engine, say func(scene.Line)) (live.Activity, error) {
		game, err := game24.New(L, scripts, say, config)
		if err != nil {
			return nil, usageError{err}
		}
		return game, nil
	}
}

func (a *app) playTwentyfourLines(ctx context.Context, config game24.Config) error {
	scripts := engine.New(a.engineConfig(os.Stderr))
	say := func(line scene.Line) { fmt.Fprintln(os.Stderr, words.Printable(line.Text)) }
	var game live.Activity
	err := live.Try(scripts, func(L *lua.LState) (err error) {
		game, err = twentyfourGame(config)(L, scripts, say)
		return err
	})
	if err != nil {
		return err
	}
	var saves <-chan loader.Folder
	if a.scriptsDir != "" {
		saves = watch.Scripts(ctx, a.scriptsDir, scripts.Definitions.Folder())
	}
	return game.(*game24.Game).PlayLines(os.Stdin, os.Stdout, saves)
}
