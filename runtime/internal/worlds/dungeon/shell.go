//go:build !js

package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/dungeon/saves"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/random"
)

// Command is `terrarium dungeon`.
func Command(sh *worlds.Shell) *cobra.Command {
	options := defaultOptions()
	var keys string
	var inBrowser bool
	command := &cobra.Command{
		Use:   "dungeon",
		Short: "Play in a dungeon that scripts generate",
		Long: "Play in a dungeon that scripts generate: find the key, then the exit.\n\n" +
			"In the menu, N starts a new game (type a seed, then S), L loads one and Q quits.\n" +
			"W A S D or the arrows move, ? shows the other keys, and :Q saves and quits.",
		Example: "  terrarium dungeon\n  terrarium dungeon --generator three_floors\n  terrarium dungeon --web --generator caves\n  terrarium dungeon -s N123SDDWW:Q",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("unknown command %.40q. To play, leave it out; to choose a generator, write --generator NAME", args[0])
			}
			return nil
		},
		RunE: func(command *cobra.Command, _ []string) error {
			if err := checkOptions(sh, &options); err != nil {
				return err
			}
			switch typed := command.Flags().Changed("keys"); {
			case typed && inBrowser:
				return worlds.Usagef("-s draws nothing, so it cannot go with --web")
			case typed:
				return typeKeys(sh, options, keys)
			}
			return playLive(sh, options, inBrowser)
		},
	}
	addRecipeFlags(command, &options.recipe, "all")
	flags := command.Flags()
	flags.StringVarP(&keys, "keys", "s", "", "play these `KEYS` without drawing, and print the final map")
	flags.BoolVar(&inBrowser, "web", false, "play in the browser")
	flags.IntVar(&options.slot, "slot", options.slot, "save to and load from slot `N`, 1 to 9; 0 holds the last game left unsaved, and 10 and up hold older ones")
	flags.StringVar(&options.name, "name", options.name, "the avatar's `NAME`")
	command.AddCommand(surveyCommand(sh))
	return command
}

func addRecipeFlags(command *cobra.Command, recipe *dungeon.Recipe, usualRules string) {
	flags := command.Flags()
	flags.StringVar(&recipe.Generator, "generator", recipe.Generator, "the generator `NAME`")
	flags.StringSliceVar(&recipe.Rules, "rules", []string{usualRules}, "the rules to run after it: `NAMES` with commas between, all, or none")
	flags.IntVar(&recipe.Width, "width", recipe.Width, "the map's width `W`")
	flags.IntVar(&recipe.Height, "height", recipe.Height, "the map's height `H`")
	flags.Func("depth", "make the floor at depth `N` (default 1)", func(text string) error {
		depth, err := strconv.Atoi(text)
		if recipe.Descents = depth - 1; err != nil {
			return errors.New("it should be a whole number")
		}
		return nil
	})
}

// settleRecipe completes a recipe that was read from flags, and refuses a wrong one.
func settleRecipe(sh *worlds.Shell, recipe *dungeon.Recipe) error {
	recipe.Seed = sh.Seed
	for i, rule := range recipe.Rules {
		recipe.Rules[i] = strings.TrimSpace(rule)
	}
	recipe.AllRules = slices.Equal(recipe.Rules, []string{"all"})
	if recipe.AllRules || slices.Equal(recipe.Rules, []string{"none"}) {
		recipe.Rules = nil
	}
	if err := recipe.Check(); err != nil {
		return worlds.Usage(err)
	}
	return nil
}

func checkOptions(sh *worlds.Shell, options *gameOptions) error {
	if options.slot < dungeon.SpareSlot || options.slot > dungeon.LastSlot && !slices.Contains(saves.Kept(), options.slot) {
		return worlds.Usagef("--slot must be from %d to %d, or a slot in which a game was kept, not %d", dungeon.SpareSlot, dungeon.LastSlot, options.slot)
	}
	if err := dungeon.CheckName(options.name); err != nil {
		return worlds.Usagef("--name: %w", err)
	}
	return settleRecipe(sh, &options.recipe)
}

// checkScriptNames refuses a recipe that names a generator or a rule that no script defines.
func checkScriptNames(scripts *engine.Engine, recipe dungeon.Recipe) (refusal error) {
	err := scripts.Run(func(L *lua.LState) {
		check := func(kind bindings.Kind, name string) {
			if refusal != nil || scripts.Definitions.Find(L, kind, name) != lua.LNil {
				return
			}
			names := scripts.Definitions.Names(L, kind)
			if meant, ok := diagnose.Closest(name, names); ok {
				refusal = worlds.Usagef("there is no %s %q. Did you mean %q?", kind, name, meant)
			} else {
				refusal = worlds.Usagef("there is no %s %q; the scripts define %s", kind, name, cmp.Or(strings.Join(names, ", "), "none"))
			}
		}
		check(bindings.KindGenerator, recipe.Generator)
		if recipe.AllRules {
			scripts.Definitions.Names(L, bindings.KindRule) // reports the files that fail to load
		}
		for _, rule := range recipe.Rules {
			check(bindings.KindRule, rule)
		}
	})
	return cmp.Or(err, refusal)
}

func printNotice(text string) { fmt.Fprintln(os.Stderr, words.Printable(text)) }

// sayingAloud is the dungeon scripts of -s, which print what tiles say.
type sayingAloud struct {
	bindings.Dungeons
	entered bool
}

func (s *sayingAloud) Enter(visit *dungeon.Visit, rng *random.Source) {
	s.Dungeons.Enter(visit, rng)
	s.entered = true
	for _, text := range visit.Said {
		printNotice(text)
	}
}

// typeKeys is -s. As at the keyboard, each key has a budget of its own. What scripts print or say
// goes to standard error, so that the output is the map and nothing else.
func typeKeys(sh *worlds.Shell, options gameOptions, keys string) error {
	scripts := engine.New(sh.EngineConfig(os.Stderr))
	session := newSession(&sh.Settings, options, printNotice)
	var tiles sayingAloud
	for i, key := range keys {
		if session.Screen == dungeon.Closed {
			if session.Game != nil {
				printNotice(fmt.Sprintf("The game had quit, so the keys %.40q were not played.", keys[i:]))
			}
			break
		}
		if session.Screen == dungeon.Menu && (key == 'N' || key == 'n') {
			if err := checkScriptNames(scripts, options.recipe); err != nil {
				return err
			}
		}
		var refusal error
		err := scripts.Run(func(L *lua.LState) {
			tiles.Dungeons = scripts.Env.Dungeons(L)
			refusal = session.Press(&tiles, key)
		})
		if err := cmp.Or(err, refusal); err != nil {
			return err
		}
		if session.Missing != "" {
			printNotice(session.Missing)
		}
		if session.Kept != "" {
			printNotice(session.Kept)
		}
	}
	session.Settle()
	switch {
	case session.Game != nil:
		_, err := fmt.Println(session.Game.Map)
		if tiles.entered || session.Game.Depth() > 1 {
			printNotice(session.Game.Summary())
		}
		return err
	case session.Farewell != "":
		printNotice(session.Farewell)
	case session.Screen != dungeon.Closed:
		return worlds.Usagef("the keys %.40q start no game: begin with N, a seed and S, as in N123S, or with L", keys)
	}
	return nil
}
