package twentyfour

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/twentyfour"
)

const strategies = `
strategy("borrower", function(cards, target) return twentyfour.solve(cards, target) end)
strategy("bluffer", function() return "3+3+8+8" end)
strategy("quitter", function() end)
strategy("crasher", function() error("oops") end)`

// table is a game with a clock that the test moves, and records of its own.
type table struct {
	*Game
	t    *testing.T
	now  time.Time
	said string
}

func sit(t *testing.T, home string) *table {
	tb := &table{t: t, now: time.Date(2026, 9, 1, 12, 0, 0, 0, time.UTC)}
	scripts := engine.New(engine.Config{
		Config:  sandbox.Config{Out: io.Discard, Limits: sandbox.DefaultLimits},
		Scripts: fstest.MapFS{"mine.lua": {Data: []byte(strategies)}}, ScriptsName: "scripts",
		Report: func(d *diagnose.Diagnostic) { t.Error(d) },
	})
	config := Config{
		Settings: Settings{Player: "Ada", Size: 4, Target: twentyfour.Target},
		Seed:     1, Clock: func() time.Time { return tb.now }, Records: records.At(home), Version: "1.2.3",
	}
	var refusal error
	err := scripts.Run(func(L *lua.LState) {
		tb.Game, refusal = New(L, scripts, func(line scene.Line) { tb.said += line.Text + "\n" }, config)
	})
	if err != nil || refusal != nil {
		t.Fatal(err, refusal)
	}
	return tb
}

func (tb *table) send(event scene.Event) {
	if err := tb.scripts.Run(func(L *lua.LState) { tb.handle(L, event) }); err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) enter(lines ...string) {
	for _, text := range lines {
		tb.send(scene.Event{Kind: scene.Submit, Text: text})
	}
}

func (tb *table) press(label string) {
	tb.t.Helper()
	actions := tb.Scene().Actions
	at := slices.IndexFunc(actions, func(a scene.Action) bool { return a.Label == label && !a.Disabled })
	if at < 0 {
		tb.t.Fatalf("there is no button %q among %v", label, actions)
	}
	tb.send(scene.Event{Kind: scene.Do, ID: actions[at].ID})
}

// wait lets seconds pass, ticking as a session does.
func (tb *table) wait(seconds int) {
	end := tb.now.Add(time.Duration(seconds) * time.Second)
	for pause, ticking := tb.Wait(); ticking && !tb.now.Add(pause).After(end); pause, ticking = tb.Wait() {
		tb.now = tb.now.Add(pause)
		tb.updateRound()
	}
	tb.now = end
}

func (tb *table) message() string {
	var text string
	for _, line := range tb.Scene().Message {
		text += line.Text + "\n"
	}
	return text
}

func (tb *table) sees(texts ...string) {
	tb.t.Helper()
	for _, text := range texts {
		if !strings.Contains(tb.message(), text) {
			tb.t.Errorf("%q is not in:\n%s", text, tb.message())
		}
	}
}

func (tb *table) records() []records.Record {
	records, err := tb.Records.List(records.Filter{}, 0)
	if err != nil {
		tb.t.Fatal(err)
	}
	slices.Reverse(records)
	return records
}

func (tb *table) recorded(want ...twentyfour.Result) {
	tb.t.Helper()
	var got []twentyfour.Result
	for _, record := range tb.records() {
		got = append(got, record.Result)
	}
	if !slices.Equal(got, want) {
		tb.t.Errorf("recorded %v, want %v", got, want)
	}
}
