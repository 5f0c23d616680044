package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/text"
	"terrarium/runtime/internal/worlds"
)

// usualFilmSteps is the length of a GIF when --steps is not given.
const usualFilmSteps = 40

// showing is what `show` was asked for.
type showing struct {
	origin, out string
	steps       int
	stepsGiven  bool
	animated    bool
	onlyCharts  bool
}

func (a *app) showCommand() *cobra.Command {
	var asked showing
	command := &cobra.Command{
		Use:               "show NAME|FILE",
		Short:             "Draw the world of a scenario or a file, as text or as a picture",
		Example:           "  terrarium show jumper --steps 3\n  terrarium show box_bug --steps 40 --out box.gif",
		Args:              needs("a scenario or a file, such as: terrarium show jumper", cobra.ExactArgs(1)),
		ValidArgsFunction: a.completeScenarios,
		RunE: func(command *cobra.Command, args []string) error {
			asked.origin, asked.stepsGiven = args[0], command.Flags().Changed("steps")
			return a.show(asked)
		},
	}
	command.Flags().IntVar(&asked.steps, "steps", 0, fmt.Sprintf("take `N` steps first (for a GIF, %d unless given)", usualFilmSteps))
	command.Flags().StringVar(&asked.out, "out", "", "write `FILE`: a picture (.png, .svg, .gif) or the charts' numbers (.csv)")
	command.Flags().BoolVar(&asked.onlyCharts, "charts", false, "draw the charts alone, without the board")
	return command
}

func (a *app) show(asked showing) (err error) {
	if asked.out != "" {
		if asked.animated, err = live.ExportFormat(asked.out); err != nil {
			return worlds.Usage(err)
		}
	}
	if asked.steps < 0 {
		return worlds.Usagef("--steps must be 0 or more, not %d", asked.steps)
	}
	if asked.animated && asked.steps >= picture.MaxFrames {
		return worlds.Usagef("a GIF holds at most %d steps, not %d", picture.MaxFrames-1, asked.steps)
	}
	var film []scene.Scene
	var subject live.Subject
	err = a.WithEngine(func(scripts *engine.Engine) error {
		return live.Try(scripts, func(L *lua.LState) (err error) {
			say := func(line scene.Line) { fmt.Fprintln(os.Stderr, text.Line(line, worlds.WantsColor(os.Stderr))) }
			if subject, err = (live.Builder{Scripts: scripts, Worlds: a.Worlds, Say: say}).Build(L, asked.origin); err == nil {
				film, err = asked.film(L, subject)
			}
			return err
		})
	})
	if unknown, ok := errors.AsType[live.UnknownError](err); ok {
		return worlds.Usage(unknown)
	}
	if err == nil && asked.onlyCharts {
		film, err = live.OnlyCharts(film)
	}
	if err != nil {
		return err
	}
	if live.IsTable(asked.out) {
		return live.SaveTable(asked.out, subject)
	}
	if asked.out == "" {
		_, err := fmt.Println(text.Scene(film[0], worlds.WantsColor(os.Stdout)))
		return err
	}
	advance, finish := worlds.ShowProgress(len(film), "drawing")
	defer finish()
	return picture.Save(asked.out, film, advance)
}

// film steps the world. It returns every scene for a GIF, and otherwise the last.
func (asked showing) film(L *lua.LState, subject live.Subject) ([]scene.Scene, error) {
	if filmed, ok := subject.(live.Filmed); asked.animated && !asked.stepsGiven {
		if ok && len(filmed.Film()) > 1 {
			return filmed.Film(), nil
		}
		asked.steps = usualFilmSteps
	}
	var film []scene.Scene
	pieces := 0
	for step := range asked.steps {
		if live.IsOver(subject) {
			break
		}
		if asked.animated {
			film = append(film, live.Still(L, subject))
			if pieces += film[step].Weight(); pieces > live.MostFilmPieces {
				return nil, fmt.Errorf("this world is too large for a GIF of %d steps. Ask for %d or fewer", asked.steps, max(0, step-1))
			}
		}
		if err := subject.Step(L); err != nil {
			return nil, err
		}
	}
	return append(film, live.Still(L, subject)), nil
}

func (a *app) completeScenarios(command *cobra.Command, _ []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if a.start(command) == nil {
		config := a.EngineConfig(nil)
		config.Report = nil
		scripts := engine.New(config)
		// A shell has no place for an error: it just gets fewer names.
		_ = scripts.Run(func(L *lua.LState) { names = live.LoadableNames(L, scripts, a.Worlds) })
	}
	return names, cobra.ShellCompDirectiveDefault
}
