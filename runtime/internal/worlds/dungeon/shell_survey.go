//go:build !js

package dungeon

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/runtime/internal/worlds/dungeon/survey"
	"terrarium/stdlib/dungeon"
)

const (
	mostSeeds   = 1_000_000
	mapsOnSheet = 24
)

func surveyCommand(sh *worlds.Shell) *cobra.Command {
	plan := survey.Plan{Recipe: dungeon.DefaultRecipe()}
	var sheet string
	command := &cobra.Command{
		Use:   "survey [GENERATOR]",
		Short: "Run a generator over many seeds, and report its faults and statistics",
		Long: "Run a generator over many seeds, starting from --seed, and report each fault with the first\n" +
			"seed that shows it. The exit status is 1 if there is a fault.",
		Example: "  terrarium dungeon survey caves --sheet caves.png\n  terrarium dungeon survey --rules all --seeds 200",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				if command.Flags().Changed("generator") && args[0] != plan.Recipe.Generator {
					return worlds.Usagef("name one generator, not both %q and %q", args[0], plan.Recipe.Generator)
				}
				plan.Recipe.Generator = args[0]
			}
			return runSurvey(sh, plan, sheet)
		},
	}
	addRecipeFlags(command, &plan.Recipe, "none")
	command.Flags().IntVar(&plan.Seeds, "seeds", 1000, "try `N` seeds")
	command.Flags().StringVar(&sheet, "sheet", "", fmt.Sprintf("draw the first %d maps in `FILE` (.png or .svg)", mapsOnSheet))
	return command
}

func runSurvey(sh *worlds.Shell, plan survey.Plan, sheet string) error {
	if err := settleRecipe(sh, &plan.Recipe); err != nil {
		return err
	}
	switch {
	case plan.Seeds < 1 || plan.Seeds > mostSeeds:
		return worlds.Usagef("--seeds must be from 1 to %d, not %d", mostSeeds, plan.Seeds)
	case plan.Recipe.Seed+uint64(plan.Seeds-1) > dungeon.MaxSeed:
		return worlds.Usagef("%d seeds from %d would pass the largest seed, %d", plan.Seeds, plan.Recipe.Seed, uint64(dungeon.MaxSeed))
	case sheet != "":
		if _, err := picture.Animated(sheet); err != nil {
			return worlds.Usagef("--sheet: %w", err)
		}
		plan.Keep = mapsOnSheet
	}
	plan.Engine = sh.EngineConfig(io.Discard)
	if err := checkScriptNames(engine.New(plan.Engine), plan.Recipe); err != nil {
		return err
	}

	advance, finish := worlds.ShowProgress(plan.Seeds, "surveying")
	plan.Progress = advance
	report := survey.Run(plan)
	finish()
	if err := report.Write(os.Stdout); err != nil {
		return err
	}
	if err := saveMapSheet(sheet, report.Maps()); err != nil {
		return err
	}
	if failure := report.Failure(); failure != nil {
		return failure
	}
	if !report.Sound() {
		return worlds.ErrReported
	}
	return nil
}

func saveMapSheet(path string, maps []*dungeon.Map) error {
	if len(maps) == 0 {
		return nil
	}
	var scenes []scene.Scene
	for _, m := range maps {
		scenes = append(scenes, drawing.Picture(m, fmt.Sprintf("seed %d", m.Recipe.Seed)))
	}
	if err := picture.SaveSheet(path, scenes); err != nil {
		return err
	}
	printNotice("Wrote " + path)
	return nil
}
