// Package live is the loop at Terrarium's heart. One goroutine owns the Lua state and the current
// world; the prompt, the watcher, the clock and the views send it work, and it answers with scenes.
package live

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/watch"
	"terrarium/runtime/internal/view/scene"
)

// mostWaitingEvents bounds what a view can queue while a script keeps the loop busy.
const mostWaitingEvents = 1024

// Config is what a session is made from.
type Config struct {
	// Engine describes the Lua state. The session sets its Out and Report.
	Engine engine.Config
	// ScriptsDir is the folder to watch; "" when the scripts are the embedded ones.
	ScriptsDir string
	// Home is where unsaved worlds are kept for the next start; "" keeps none.
	Home string
	// Interactive is set when a person types the entries.
	Interactive bool
	Worlds      []World
	// OneGame is set when the session holds one game, and offers no other.
	OneGame bool
	// EachScene, if set, is called on the loop with the scene after every job. Unlike Watch, it skips none.
	EachScene func(scene.Scene)
	Output    Output
}

// Session is a live world. Any goroutine may use its exported methods.
type Session struct {
	config   Config
	scripts  *engine.Engine
	commands []Command

	jobs    chan func()
	events  chan scene.Event
	saves   <-chan loader.Folder
	end     context.CancelFunc
	ended   chan struct{}
	stopped atomic.Bool // by Ctrl-C, during the present job
	// stopAsked is set from when a view asks to stop until the loop has dropped what was queued.
	stopAsked atomic.Bool

	evaluating bool // whether an entry of Lua is running

	current
	game     Activity // shown in place of the world while it is played
	gameName string
	openedOn string // the game that the view opened on, if any
	games    map[string]Game
	questions
	tests    testRuns
	headings headings
	audience
	asking
	log
}

// Start loads the scripts folder, and starts the loop and the watcher.
func Start(config Config) *Session {
	ctx, end := context.WithCancel(context.Background())
	s := &Session{
		config: config, end: end, ended: make(chan struct{}),
		jobs: make(chan func()), events: make(chan scene.Event, mostWaitingEvents),
	}
	s.commands, s.player.speed = Commands(config.Worlds), usualSpeed
	if !config.OneGame {
		s.games = gamesOf(config.Worlds)
	}
	config.Engine.Out, config.Engine.Report = printer{s}, s.showDiagnostic
	s.interrupts = make(chan struct{}, 1)
	config.Engine.In = answers{s}
	s.scripts = engine.New(config.Engine)
	for _, world := range config.Worlds {
		if world.Attach != nil {
			world.Attach(Loop{s})
		}
	}
	go s.loop(ctx)
	return s
}

// Close stops any running script, and ends the session.
func (s *Session) Close() {
	s.end()
	s.Interrupt()
	<-s.ended
}

// Interrupt stops the running script, as Ctrl-C does. The world stays.
func (s *Session) Interrupt() {
	s.stopped.Store(true)
	s.scripts.Interrupt()
	s.stopWaiting()
}

// Send queues a view's event.
func (s *Session) Send(event scene.Event) {
	if event.Kind == scene.Stop {
		s.stopAsked.Store(true)
		s.Interrupt()
	}
	select {
	case s.events <- event:
	default:
	}
}

// Handle is Send that waits until the event has been answered.
func (s *Session) Handle(event scene.Event) { s.do(func() { s.handle(event) }) }

// do runs a job on the loop, and waits for it.
func (s *Session) do(job func()) {
	done := make(chan struct{})
	select {
	case s.jobs <- func() { defer close(done); job(); s.settle() }:
		<-done
	case <-s.ended:
	}
}

func (s *Session) loop(ctx context.Context) {
	defer close(s.ended)
	defer s.leaveGame()
	defer s.tests.outdate()
	defer s.guard(s.keepCopy)
	s.openShelf()
	folder := s.scripts.Definitions.Folder()
	if s.config.ScriptsDir != "" {
		s.saves = watch.Scripts(ctx, s.config.ScriptsDir, folder)
	}
	s.guard(func() { s.showNotes(s.loadFolder(folder, false)) })
	for {
		var job func()
		select {
		case <-ctx.Done():
			return
		case job = <-s.jobs:
		case folder := <-s.saves:
			job = func() { s.reload(folder, false); s.settle() }
		case event := <-s.events:
			job = func() { s.handle(event); s.settle() }
		case <-s.nextTick():
			job = func() { s.tick(); s.settle() }
		}
		s.stopped.Store(false)
		s.guard(job)
	}
}

// guard keeps a fault of Terrarium's own, outside any script, from costing the user the world.
func (s *Session) guard(job func()) {
	defer func() {
		if fault := recover(); fault != nil {
			s.pause()
			s.report(fmt.Errorf("that failed through a fault of Terrarium's own: %v", fault))
		}
	}()
	job()
}

// answerWaitingEvents lets a view's last keys, such as the one that saves a game, take effect.
func (s *Session) answerWaitingEvents() {
	for len(s.events) > 0 {
		s.handle(<-s.events)
	}
}

func (s *Session) nextTick() <-chan time.Time {
	if shown := s.shown(); shown != nil {
		if wait, ticks := shown.Wait(); ticks {
			return time.After(wait)
		}
	}
	return nil
}

// shown returns the activity that the views show, or nil.
func (s *Session) shown() Activity {
	if s.game != nil {
		return s.game
	}
	if s.player.Subject != nil {
		return &s.player
	}
	return nil
}

// settle follows up any job: `world` may have been assigned, and the views want the new scene.
func (s *Session) settle() {
	s.followWorldVariable()
	s.player.followSpeed()
	s.keepTestsCurrent()
	s.publish()
	if s.config.EachScene != nil {
		s.config.EachScene(s.scene())
	}
}

// run does work under a fresh budget, reports its failure, and says whether it went well.
func (s *Session) run(work func(L *lua.LState) error) bool { return s.report(s.try(work)) }

func (s *Session) try(work func(L *lua.LState) error) error {
	err := Try(s.scripts, func(L *lua.LState) error {
		if s.stopped.Load() { // Ctrl-C came just before there was a run to stop
			s.scripts.Interrupt()
		}
		return work(L)
	})
	if recorded, ok := s.player.Subject.(Recorded); ok && err != nil {
		s.report(Try(s.scripts, recorded.Recover))
	}
	return err
}

// Try does work under a fresh budget, and returns the error that it raises or returns.
func Try(scripts *engine.Engine, work func(L *lua.LState) error) error {
	var err error
	if raised := scripts.Run(func(L *lua.LState) { err = work(L) }); raised != nil {
		return raised
	}
	return err
}

// report shows an error, and says whether there was none.
func (s *Session) report(err error) bool {
	if d, ok := errors.AsType[*diagnose.Diagnostic](err); ok {
		s.showDiagnostic(d)
	} else if err != nil {
		s.say(scene.Line{Tone: scene.Bad, Text: err.Error()})
	}
	return err == nil
}

func (s *Session) leaveGame() {
	if closer, ok := s.game.(io.Closer); ok {
		s.report(closer.Close())
	}
	s.game, s.gameName = nil, ""
}
