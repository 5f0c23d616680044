//go:build !js

package twentyfour

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/text"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/twentyfour"
)

// roundFilter is the flags that choose rounds.
type roundFilter struct{ player, result, cards, since, until string }

func (f *roundFilter) addDateFlags(command *cobra.Command) {
	command.Flags().StringVar(&f.since, "since", "", "only rounds on or after this `DAY`, such as 2026-09-01")
	command.Flags().StringVar(&f.until, "until", "", "only rounds on or before this `DAY`")
}

func (f *roundFilter) parse() (filter records.Filter, err error) {
	filter.Player = words.OneLine(f.player)
	if f.result != "" {
		if filter.Result, err = records.ParseResult(f.result); err != nil {
			return filter, worlds.Usage(err)
		}
	}
	if f.cards != "" {
		puzzle, err := twentyfour.ParsePuzzle(f.cards, twentyfour.Target)
		if err != nil {
			return filter, worlds.Usage(err)
		}
		filter.Cards = puzzle.Cards()
	}
	if filter.From, err = midnight("--since", f.since, 0); err == nil {
		filter.Before, err = midnight("--until", f.until, 1)
	}
	return filter, err
}

// midnight is the local start of a day, or of one some days later. No day gives the zero time.
func midnight(flag, day string, later int) (time.Time, error) {
	if day == "" {
		return time.Time{}, nil
	}
	start, err := time.ParseInLocation("2006-1-2", strings.ReplaceAll(day, "/", "-"), time.Local)
	if err != nil {
		return start, worlds.Usagef("%s should be a day such as 2026-09-01, not %.20q", flag, day)
	}
	return start.AddDate(0, 0, later), nil
}

type historyFlags struct {
	roundFilter
	limit                 int
	csv, json, clear, yes bool
	out                   string
}

func historyCommand() *cobra.Command {
	var f historyFlags
	command := &cobra.Command{
		Use:     "history",
		Short:   "List, export or clear the recorded rounds",
		Example: "  terrarium 24 history --player ada --result won\n  terrarium 24 history --out rounds.csv",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			filter, err := f.parse()
			exporting := f.csv || f.json || f.out != ""
			switch {
			case err != nil:
				return err
			case f.limit < 0:
				return worlds.Usagef("--limit must be 0 (no limit) or more, not %d", f.limit)
			case f.csv && f.json:
				return worlds.Usagef("choose --csv or --json, not both")
			case f.clear && (exporting || command.Flags().Changed("limit")):
				return worlds.Usagef("--clear goes only with the flags that choose rounds, and --yes")
			case f.clear:
				return clearHistory(filter, f.yes)
			case !exporting:
				return listHistory(filter, f.limit)
			case !command.Flags().Changed("limit"):
				f.limit = 0
			}
			return f.export(filter)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.player, "player", "", "only the rounds of this `NAME`")
	flags.StringVar(&f.result, "result", "", "only rounds with this `RESULT`: "+strings.Join(records.ResultNames(), ", "))
	flags.StringVar(&f.cards, "cards", "", "only rounds with these `CARDS`, in any order")
	f.addDateFlags(command)
	flags.IntVar(&f.limit, "limit", 20, "list only the newest `N`; 0 for all. An export has all unless this is given")
	flags.BoolVar(&f.csv, "csv", false, "export as CSV")
	flags.BoolVar(&f.json, "json", false, "export as JSON")
	flags.StringVar(&f.out, "out", "", "export to a `FILE` ending in .csv or .json")
	flags.BoolVar(&f.clear, "clear", false, "delete the chosen rounds, after asking")
	flags.BoolVar(&f.yes, "yes", false, "with --clear, do not ask")
	return command
}

func printTable(table *scene.Table) {
	fmt.Println(strings.TrimRight(text.Scene(scene.Scene{Table: table}, worlds.WantsColor(os.Stdout)), "\n"))
}

func listHistory(filter records.Filter, limit int) error {
	records, err := records.Default().List(filter, limit)
	if err != nil {
		return err
	}
	if len(records) == 0 {
		fmt.Println("No rounds to show.")
		return nil
	}
	printTable(HistoryTable(records))
	if len(records) == limit {
		fmt.Fprintf(os.Stderr, "These are the newest %d; --limit 0 lists all.\n", limit)
	}
	return nil
}

func (f *historyFlags) export(filter records.Filter) error {
	write := records.WriteJSON
	switch ending := strings.ToLower(filepath.Ext(f.out)); {
	case f.json:
	case f.out == "":
		write = records.WriteCSV
	case f.csv || ending == ".csv":
		write = records.WriteCSVFile
	case ending != ".json":
		return worlds.Usagef("--out should end in .csv or .json, not %q", f.out)
	}
	records, err := records.Default().List(filter, f.limit)
	if err != nil {
		return err
	}
	if f.out == "" {
		return write(os.Stdout, records)
	}
	return files.Replace(f.out, func(w io.Writer) error { return write(w, records) })
}

func clearHistory(filter records.Filter, confirmed bool) error {
	records := records.Default()
	rounds, err := records.Count(filter)
	if err != nil {
		return err
	}
	if rounds == 0 {
		fmt.Println("No rounds to delete.")
		return nil
	}
	if !confirmed {
		fmt.Fprintf(os.Stderr, "Rounds to delete: %d. Delete them for good? [y/N] ", rounds)
		reply, _ := bufio.NewReader(io.LimitReader(os.Stdin, 100)).ReadString('\n') // no reply is a no
		if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(reply))) {
			return errors.New("nothing was deleted; answer yes, or give --yes")
		}
	}
	if rounds, err = records.Clear(filter); err == nil {
		fmt.Printf("Rounds deleted: %d.\n", rounds)
	}
	return err
}

func leaderboardCommand() *cobra.Command {
	var dates roundFilter
	command := &cobra.Command{
		Use:   "leaderboard",
		Short: "Rank the players by their wins",
		Long:  "Rank the players by wins, then by fewer rounds, then by average time.\nTimes count only wins with dealt cards, no pause and no hint.",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			filter, err := dates.parse()
			if err != nil {
				return err
			}
			standings, err := records.Default().Leaderboard(filter)
			switch {
			case err != nil:
				return err
			case len(standings) == 0:
				fmt.Println("No rounds to show.")
			default:
				printTable(LeaderboardTable(standings))
			}
			return nil
		},
	}
	dates.addDateFlags(command)
	return command
}
