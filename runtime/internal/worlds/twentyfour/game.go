// Package twentyfour is the 24 game as the views meet it: it turns their events into moves of a round,
// records the rounds, and describes the table as a scene.
package twentyfour

import (
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/random"
	"terrarium/stdlib/twentyfour"
)

// Config is what a game is made from.
type Config struct {
	Settings
	First      *twentyfour.Puzzle // cards to start with at once, or nil
	DealAtOnce bool               // if there are no First cards
	Seed       uint64
	Clock      func() time.Time
	Records    *records.Store
	// RememberPlayer, if set, is told of a name that the player enters.
	RememberPlayer func(name string) error
	Version        string
}

// Game is a live.Activity.
type Game struct {
	Config
	scripts    *engine.Engine
	say        func(scene.Line)
	deck       random.Source
	strategies []string

	round   *round       // nil until the first is started
	news    []scene.Line // the latest about the round
	remarks []scene.Line
	serial  int   // of the latest line said
	shownAt int   // the serial of the news or page that is shown
	page    *page // what covers the table, such as the history; usually nil
	inputs  int   // counts the times that the views should empty the input
	unsaved []records.Record
	ended   bool
}

// New starts a game. say reports what is not part of the game, such as a failure to record.
func New(L *lua.LState, scripts *engine.Engine, say func(scene.Line), config Config) (*Game, error) {
	g := &Game{Config: config, scripts: scripts, say: say, deck: random.New(config.Seed), strategies: race.Names(L, scripts)}
	if g.Opponent != "" {
		if _, err := race.Find(L, scripts, g.Opponent); err != nil {
			return nil, err
		}
	}
	if g.First != nil {
		g.begin(L, *g.First, true)
	} else if g.DealAtOnce {
		g.handle(L, scene.Event{Kind: scene.Do, ID: "new"})
	}
	return g, nil
}

// Handle makes a move. A move that cannot be made is answered with a remark, not an error.
func (g *Game) Handle(L *lua.LState, event scene.Event) error {
	g.handle(L, event)
	return nil
}

func (g *Game) handle(L *lua.LState, event scene.Event) {
	var err error
	switch event.Kind {
	case scene.Do:
		g.remarks = nil
		g.updateRound()
		round, playing := g.round, g.playing()
		err = g.runCommand(L, event.ID, event.Text)
		// Only a button empties the line. If the clock did, the Enter that comes a moment too late
		// would deal again and hide the solution.
		if g.round != round || g.playing() != playing {
			g.inputs++
		}
	case scene.Submit:
		g.remarks = nil
		err = g.readLine(L, event.Text)
	}
	if err != nil {
		g.remark(scene.Warning, "%s", sentence(err.Error()))
	}
	g.updateRound()
}

// Wait returns the time until the countdown shows another second.
func (g *Game) Wait() (time.Duration, bool) {
	if g.round == nil || g.round.closed || g.round.Paused() {
		return 0, false
	}
	remaining := g.round.Remaining()
	if !g.round.Lasts() {
		return 0, true
	}
	return (remaining-1)%time.Second + 1, true
}

// Tick ends a round whose time has run out.
func (g *Game) Tick(*lua.LState) error {
	g.updateRound()
	return nil
}

// Reloaded notices new strategies. The opponent plays its saved version from the next round.
func (g *Game) Reloaded(L *lua.LState) error {
	g.strategies = race.Names(L, g.scripts)
	return nil
}

// Close records a round that is still being played.
func (g *Game) Close() error {
	g.leaveRound()
	if len(g.unsaved) > 0 && g.Records.Add(g.unsaved...) != nil {
		g.say(line(scene.Warning, "%s could not be recorded.", words.Count(len(g.unsaved), "round")))
	}
	g.unsaved = nil
	return nil
}

// remark adds a line that stands until the next move.
func (g *Game) remark(tone scene.Tone, format string, args ...any) {
	g.serial++
	g.remarks = append(g.remarks, scene.Line{Tone: tone, Text: fmt.Sprintf(format, args...), Serial: g.serial})
}

// setNews replaces the news, and uncovers the table to show it. Hints stay while the round does.
func (g *Game) setNews(news ...scene.Line) {
	if g.playing() {
		news = append(news, g.round.hints...)
	}
	g.news, g.remarks = news, nil
	g.open(nil)
}

// record saves a round, along with any that could not be saved before.
func (g *Game) record(record records.Record) {
	g.unsaved = append(g.unsaved, record)
	err := g.Records.Add(g.unsaved...)
	switch {
	case err == nil:
		g.unsaved = nil
	case len(g.unsaved) == 1:
		g.say(line(scene.Warning, "This round is not recorded yet: %s. You can play on.", err))
	}
}
