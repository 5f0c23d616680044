//go:build !js

package twentyfour

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/stdlib/twentyfour"
)

func raceCommand(sh *worlds.Shell) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "race [NAME...]",
		Short: "Try strategies on all 1,820 hands, and compare them",
		Long: "Try the named strategies of the scripts folder, or all of them, on all 1,820 hands of four cards.\n" +
			"1,362 can be solved. Every answer is checked. A strategy that fails or loops loses that hand only.",
		RunE: func(_ *cobra.Command, names []string) error {
			scores, err := runRace(sh, names)
			switch {
			case err != nil:
				return err
			case asJSON:
				out := json.NewEncoder(os.Stdout)
				out.SetIndent("", "  ")
				return out.Encode(scores)
			}
			printScores(scores)
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the results as JSON")
	return command
}

func runRace(sh *worlds.Shell, names []string) ([]race.Score, error) {
	racers, err := loadRacers(sh, names)
	if err != nil {
		return nil, err
	}
	hands := twentyfour.Hands()
	progress := worlds.NewProgress(len(racers)*len(hands), "racing")
	defer progress.Finish()
	var scores []race.Score
	for i, r := range racers {
		progress.Describe(words.Printable(r.Name))
		score, err := r.Run(hands, sh.Limits.Instructions, func() { _ = progress.Add(1) })
		if err != nil {
			return nil, err
		}
		scores = append(scores, score)
		racers[i] = nil // what it has kept must not count against the next one's memory
	}
	return scores, nil
}

// loadRacers loads the strategies. One that does not load is left out, unless it was asked for by name.
func loadRacers(sh *worlds.Shell, names []string) ([]*race.Racer, error) {
	reported := map[string]bool{} // several engines may load one file
	newEngine := func(out io.Writer) *engine.Engine {
		config := sh.EngineConfig(out)
		config.Report = func(d *diagnose.Diagnostic) {
			if !reported[d.Error()] {
				reported[d.Error()] = true
				worlds.PrintDiagnostic(d)
			}
		}
		return engine.New(config)
	}
	everyone := len(names) == 0
	if everyone {
		scripts := newEngine(io.Discard)
		for _, skipped := range scripts.Definitions.Skipped() {
			worlds.PrintDiagnostic(skipped)
		}
		if err := scripts.Run(func(L *lua.LState) { names = race.Names(L, scripts) }); err != nil {
			return nil, err
		}
	}
	var racers []*race.Racer
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			continue
		}
		r := &race.Racer{Name: name, Scripts: newEngine(&briefWriter{left: 20_000})}
		var missing error
		if err := r.Scripts.Run(func(L *lua.LState) { r.Solver, missing = race.Find(L, r.Scripts, name) }); err != nil {
			return nil, err
		}
		switch {
		case missing == nil:
			racers = append(racers, r)
		case !everyone:
			return nil, worlds.Usage(missing)
		}
	}
	if len(racers) == 0 {
		return nil, race.ErrNoStrategies
	}
	return racers, nil
}

// briefWriter shows the start of what a strategy prints, on standard error, and drops the rest.
type briefWriter struct{ left int }

func (w *briefWriter) Write(text []byte) (int, error) {
	if w.left > 0 {
		fmt.Fprint(os.Stderr, words.Printable(string(text[:min(len(text), w.left)])))
		if w.left -= len(text); w.left <= 0 {
			fmt.Fprintln(os.Stderr, "\n(the rest of what this strategy prints is left out)")
		}
	}
	return len(text), nil
}

func printScores(scores []race.Score) {
	table := &scene.Table{Headings: []string{"Strategy", "Solved", "Missed", "Wrong", "Failed", "Instructions", "Time"}}
	for _, s := range scores {
		table.Rows = append(table.Rows, []string{
			s.Name, strconv.Itoa(s.Solved), strconv.Itoa(s.Missed), strconv.Itoa(s.Wrong), strconv.Itoa(s.Failed),
			fmt.Sprintf("%.1f M", float64(s.Instructions)/1e6), fmt.Sprintf("%.2f s", s.Seconds),
		})
	}
	printTable(table)
	gap := "\n"
	for _, s := range scores {
		for _, fault := range s.FirstFaults {
			report := fmt.Sprintf("%s%s, first %s on %s: %s", gap, s.Name, fault.Kind, fault.Cards, strings.ReplaceAll(fault.Reason, "\n", "\n  "))
			fmt.Println(words.Printable(report))
			gap = ""
		}
	}
}
