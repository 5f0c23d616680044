package twentyfour

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/twentyfour"
)

const (
	historyTitle = "history"
	roundsOnPage = 12
	everyone     = "everyone"
	anyResult    = "any"
)

var errNoHistory = errors.New(`that is for the history; type "history" first`)

// HistoryTable lays rounds out for reading.
func HistoryTable(records []records.Record) *scene.Table {
	table := &scene.Table{Headings: []string{"Started", "Player", "Cards", "Time", "Result", "Answer"}}
	for _, r := range records {
		hand := r.Hand()
		if r.Target != twentyfour.Target {
			hand += fmt.Sprintf(" to %d", r.Target)
		}
		table.Rows = append(table.Rows, []string{
			r.Start.Format("2006-01-02 15:04"), r.Player, hand, seconds(r.Duration), string(r.Result), shorten(r.Answer, 30),
		})
	}
	return table
}

// LeaderboardTable lays standings out for reading.
func LeaderboardTable(standings []records.Standing) *scene.Table {
	table := &scene.Table{Headings: []string{"Rank", "Player", "Won", "Rounds", "Rate", "Best", "Average"}}
	for i, s := range standings {
		best, average := "-", "-"
		if s.Timed > 0 {
			best, average = seconds(s.Best), seconds(s.Average())
		}
		table.Rows = append(table.Rows, []string{
			strconv.Itoa(i + 1), s.Player, strconv.Itoa(s.Won), strconv.Itoa(s.Rounds), fmt.Sprintf("%.0f%%", math.Round(100*float64(s.Won)/float64(s.Rounds))), best, average,
		})
	}
	return table
}

func (g *Game) showLeaderboard(*lua.LState, string) error {
	const mostShown = 100
	standings, err := g.Records.Leaderboard(records.Filter{})
	if err != nil {
		return err
	}
	p := &page{title: "leaderboard", text: []scene.Line{{Text: "No rounds have been played yet."}}}
	if len(standings) > 0 {
		p.text = []scene.Line{{Text: "Times count only wins with dealt cards, no pause and no hint."}}
		p.table = LeaderboardTable(standings[:min(len(standings), mostShown)])
	}
	return g.open(p)
}

func (g *Game) showHistory(*lua.LState, string) error { return g.openHistory(records.Filter{}, 0) }

func (g *Game) inHistory() bool { return g.page != nil && g.page.title == historyTitle }

func (g *Game) openHistory(filter records.Filter, number int) error {
	first := number * roundsOnPage
	rounds, err := g.Records.List(filter, first+roundsOnPage+1)
	if err != nil {
		return err
	}
	players, err := g.playerPicker(filter)
	if err != nil {
		return err
	}
	shown := rounds[min(first, len(rounds)):min(first+roundsOnPage, len(rounds))]
	p := &page{title: historyTitle, filter: filter, number: number, text: []scene.Line{{Text: "No rounds to show."}}}
	if len(shown) > 0 {
		p.text, p.table = []scene.Line{line(scene.Plain, "Rounds %d to %d, the newest first.", first+1, first+len(shown))}, HistoryTable(shown)
	}
	p.actions = []scene.Action{
		{ID: "newer", Label: "Newer", Key: "n", Disabled: number == 0},
		{ID: "older", Label: "Older", Key: "o", Disabled: len(rounds) <= first+roundsOnPage},
		{ID: "csv", Label: "Export CSV", Key: "c", Once: true, Disabled: len(rounds) == 0},
		{ID: "json", Label: "Export JSON", Key: "j", Once: true, Disabled: len(rounds) == 0},
		{ID: "clear", Label: "Clear history", Key: "x", Disabled: len(rounds) == 0},
	}
	results := append([]string{anyResult}, records.ResultNames()...)
	p.pickers = []scene.Picker{players, {ID: "result", Label: "Result", Options: results, Chosen: cmp.Or(string(filter.Result), anyResult)}}
	return g.open(p)
}

func (g *Game) playerPicker(filter records.Filter) (scene.Picker, error) {
	standings, err := g.Records.Leaderboard(records.Filter{})
	picker := scene.Picker{ID: "whose", Label: "Player", Options: []string{everyone}, Chosen: cmp.Or(filter.Player, everyone)}
	for _, s := range standings {
		picker.Options = append(picker.Options, s.Player)
	}
	slices.Sort(picker.Options[1:])
	return picker, err
}

func (g *Game) turnPage(by int) error {
	if !g.inHistory() {
		return errNoHistory
	}
	if g.page.table == nil {
		by = min(by, 0)
	}
	return g.openHistory(g.page.filter, max(0, g.page.number+by))
}

func (g *Game) filterPlayer(_ *lua.LState, name string) error {
	if !g.inHistory() {
		return errNoHistory
	}
	filter := g.page.filter
	if filter.Player = name; name == everyone {
		filter.Player = ""
	}
	return g.openHistory(filter, 0)
}

func (g *Game) filterResult(_ *lua.LState, name string) (err error) {
	if !g.inHistory() {
		return errNoHistory
	}
	filter := g.page.filter
	if filter.Result, err = records.ParseResult(name); err != nil && name != anyResult {
		return err
	}
	return g.openHistory(filter, 0)
}

// export writes the rounds that pass the filter to a new file in the working folder.
func (g *Game) export(_ *lua.LState, kind string) error {
	if !g.inHistory() {
		return errNoHistory
	}
	kind = strings.ToLower(kind)
	write := map[string]func(io.Writer, []records.Record) error{"csv": records.WriteCSVFile, "json": records.WriteJSON}[kind]
	if write == nil {
		return errors.New(`type "export csv" or "export json"`)
	}
	records, err := g.Records.List(g.page.filter, 0)
	var data bytes.Buffer
	if err = errors.Join(err, write(&data, records)); err != nil {
		return err
	}
	for number := 1; ; number++ {
		path, _ := filepath.Abs(fmt.Sprintf("24-history-%d.%s", number, kind))
		if created, err := files.Create(path, data.Bytes()); err != nil {
			return err
		} else if created {
			g.remark(scene.Good, "Wrote %s to %s", words.Count(len(records), "round"), path)
			return nil
		}
	}
}

func (g *Game) askToClear(*lua.LState, string) error {
	if !g.inHistory() {
		return errNoHistory
	}
	rounds, err := g.Records.Count(g.page.filter)
	if err != nil {
		return err
	}
	return g.open(&page{
		title: historyTitle, filter: g.page.filter, asking: true,
		text:    []scene.Line{line(scene.Warning, "Delete %s for good? Say yes or no.", words.Count(rounds, "round"))},
		actions: []scene.Action{{ID: "yes", Label: "Yes, delete", Key: "y", Once: true}},
	})
}

func (g *Game) clear(*lua.LState, string) error {
	if g.page == nil || !g.page.asking {
		return errors.New("nothing has been asked")
	}
	cleared, err := g.Records.Clear(g.page.filter)
	if err = cmp.Or(err, g.openHistory(records.Filter{}, 0)); err == nil {
		g.remark(scene.Notice, "Deleted %s.", words.Count(cleared, "round"))
	}
	return err
}
