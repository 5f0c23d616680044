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
	var cards []string
	var target int
	command := &cobra.Command{
		Use:   "race [NAME...]",
		Short: "Try strategies on all 1,820 hands, and compare them",
		Long: "Try the named strategies of the scripts folder, or all of them, on all 1,820 hands of four cards.\n" +
			"1,362 can be solved. Every answer is checked. A strategy that fails or loops loses that hand only.",
		Example: "  terrarium 24 race\n  terrarium 24 race --cards \"3 3 8 8\"\n  terrarium 24 race subsets --cards 5",
		RunE: func(_ *cobra.Command, names []string) error {
			hands, err := handsToRace(cards, target, names)
			if err != nil {
				return worlds.Usage(err)
			}
			scores, err := runRace(sh, names, hands)
			switch {
			case err != nil:
				return err
			case asJSON:
				out := json.NewEncoder(os.Stdout)
				out.SetIndent("", "  ")
				return out.Encode(scores)
			}
			printScores(scores, len(hands))
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the results as JSON")
	command.Flags().StringArrayVar(&cards, "cards", nil, "race on these `CARDS`, such as \"3 3 8 8\", or on all hands of that many cards, from 2 to 6; may be repeated")
	addTargetFlag(command, &target)
	return command
}

// handsToRace reads the values of --cards. A hand has at least two cards, so one number is a size.
func handsToRace(cards []string, target int, names []string) (hands []twentyfour.Puzzle, err error) {
	if len(cards) == 0 {
		return twentyfour.HandsOf(4, target)
	}
	for _, text := range cards {
		more := make([]twentyfour.Puzzle, 1)
		if size, notSize := strconv.Atoi(text); notSize != nil {
			more[0], err = twentyfour.ParsePuzzle(text, target)
		} else if _, notHand := twentyfour.ParsePuzzle(text+" "+strings.Join(names, " "), target); notHand == nil && len(names) > 1 {
			err = fmt.Errorf("put the cards in quotes: --cards \"%s %s\"", text, strings.Join(names, " "))
		} else {
			more, err = twentyfour.HandsOf(size, target)
		}
		if err != nil {
			return nil, fmt.Errorf("--cards: %w", err)
		}
		hands = append(hands, more...)
	}
	return hands, nil
}

func runRace(sh *worlds.Shell, names []string, hands []twentyfour.Puzzle) ([]race.Score, error) {
	racers, err := loadRacers(sh, names)
	if err != nil {
		return nil, err
	}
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
		r := &race.Racer{Name: name, Scripts: newEngine(&briefWriter{left: mostPrinted})}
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

// mostPrinted is the bytes shown of what one strategy prints.
const mostPrinted = 20_000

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

func printScores(scores []race.Score, hands int) {
	const fewHands, longestAnswer = 100, 40
	table := &scene.Table{Headings: []string{"Strategy", "Solved", "Missed", "Wrong", "Failed", "Instructions", "Time"}}
	if hands == 1 {
		table.Headings = append(table.Headings, "Answer")
	}
	for _, s := range scores {
		instructions := fmt.Sprintf("%.1f M", float64(s.Instructions)/1e6)
		if hands < fewHands {
			instructions = strconv.FormatInt(s.Instructions, 10)
		}
		row := []string{
			s.Name, strconv.Itoa(s.Solved), strconv.Itoa(s.Missed), strconv.Itoa(s.Wrong), strconv.Itoa(s.Failed),
			instructions, fmt.Sprintf("%.2f s", s.Seconds), words.Shorten(words.OneLine(s.Answer), longestAnswer, "..."),
		}
		table.Rows = append(table.Rows, row[:len(table.Headings)])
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
