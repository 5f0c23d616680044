package live

import (
	"errors"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/scripts/loader"
)

// current is the world that the commands act on.
type current struct {
	player player
	// origin is the scenario or file that built it; "" if it was assigned to `world`.
	origin string
	// round counts how often Again has dealt a new game. It is added to the seed.
	round uint64
	// fromFolder is set if a file of the scripts folder assigned it while it loaded.
	fromFolder bool
	// held is what `world` held when it was last looked at.
	held lua.LValue
	// staleOrigin is the file that built it, once that has been changed.
	staleOrigin string
	lastSave    savedFile
	handwork    handwork
	short       shortfall
	shelf
}

func (s *Session) globals() *lua.LTable { return s.scripts.State().G.Global }

func (s *Session) builder() Builder {
	return Builder{Scripts: s.scripts, Worlds: s.config.Worlds, Say: s.say}
}

// followWorldVariable makes whatever was assigned to `world` the current world.
func (s *Session) followWorldVariable() {
	if value := s.globals().RawGetString(worldVariable); value != s.held && !(value == lua.LNil && s.held == nil) {
		s.held = value
		old := s.beforeDrop()
		s.take(s.builder().adopt(value, worldVariable), "")
		s.shelve(old, "Assigning world", s.config.Interactive)
	}
	s.setWorldVariable()
}

func (s *Session) setWorldVariable() {
	if s.player.Subject != nil {
		s.held = s.player.Subject.Value()
		s.globals().RawSetString(worldVariable, s.held)
	}
}

func (s *Session) take(subject Subject, origin string) {
	if origin == "" || origin != s.origin {
		s.player.boardID++ // after a reset the views keep their zoom
		s.player.keys = undecided
	}
	s.pause()
	s.player.Subject, s.origin, s.fromFolder = subject, origin, false
	s.handwork, s.staleOrigin, s.short = handwork{}, "", shortfall{}
	s.scripts.Exempt(0)
	if recorded, ok := subject.(Recorded); ok {
		recorded.KeepHistory()
	}
	s.setWorldVariable()
}

// hasWorld says so if there is no world to act on.
func (s *Session) hasWorld() bool {
	if s.player.Subject != nil {
		return true
	}
	if value := s.globals().RawGetString(worldVariable); value != lua.LNil {
		return s.report(fmt.Errorf("the variable world holds %s, which is not a world. Try  world = World()", inspect.Brief(value)))
	}
	return s.report(errors.New("there is no world yet. Try  :load " + s.firstScenario() + "  or  world = World()"))
}

// load builds a world as at a fresh start. If that fails, the old world stays, with all it needs.
func (s *Session) load(origin string) (built bool) { return s.loadRound(origin, 0) }

func (s *Session) loadRound(origin string, round uint64) (built bool) {
	script := ""
	if !s.run(func(L *lua.LState) error {
		_, file, err := s.builder().find(L, origin)
		if file != nil {
			script = file.Name
		}
		return err
	}) {
		return false
	}
	chance, held := *s.scripts.Random(), s.globals().RawGetString(worldVariable)
	old := s.beforeDrop()
	endBuild := s.scripts.Env.BeginBuild()
	putBack, _ := s.restart(script)
	var subject Subject
	built = s.run(func(L *lua.LState) (err error) {
		builder := s.builder()
		builder.Round = round
		subject, err = builder.Build(L, origin)
		return err
	})
	if endBuild(built); built {
		doing := "Loading " + origin
		if origin == s.origin {
			doing = "Reset"
		}
		s.take(subject, origin)
		earlier := s.round
		s.round = round
		old.putBack = func() { putBack(); *s.scripts.Random(), s.round = chance, earlier }
		s.shelve(old, doing, true)
		return true
	}
	putBack()
	*s.scripts.Random() = chance
	s.globals().RawSetString(worldVariable, held)
	return false
}

func (s *Session) reset() bool {
	if s.origin != "" {
		return s.loadRound(s.origin, s.round)
	}
	s.pause()
	old := s.beforeDrop()
	putBack, made := s.restart("")
	if s.fromFolder && s.takeFromFolder(made) {
		s.shelve(old, "Reset", true)
		return true
	}
	if !s.run(s.player.Subject.Reset) {
		putBack()
		return false
	}
	s.shelveRun(old)
	return true
}

// restart is the loader's Restart. It also returns what the folder assigned to `world`.
func (s *Session) restart(script string) (putBack func(), made lua.LValue) {
	var outcome loader.Outcome
	made = s.withoutWorld(func() { outcome, putBack = s.scripts.Definitions.Restart(script) })
	s.showNotes(outcome)
	return putBack, made
}

// withoutWorld loads the folder with `world` hidden, so that a line such as world:add(Rock()) at the
// top of a file cannot change the live world at every save. It returns what the folder assigned.
func (s *Session) withoutWorld(load func()) lua.LValue {
	defer s.globals().RawSetString(worldVariable, s.globals().RawGetString(worldVariable))
	s.globals().RawSetString(worldVariable, lua.LNil)
	load()
	return s.globals().RawGetString(worldVariable)
}

// takeFromFolder makes what a file of the folder assigned to `world` the current world, if it is one.
func (s *Session) takeFromFolder(made lua.LValue) bool {
	subject := s.builder().adopt(made, worldVariable)
	if subject != nil {
		s.take(subject, "")
		s.fromFolder = true
	}
	return subject != nil
}

// step takes steps, each under a fresh budget, until they are done or one fails. A save takes
// effect between two of them.
func (s *Session) step(steps int, after func()) bool {
	s.pause()
	if steps > 0 && IsOver(s.player.Subject) {
		s.notify("The run has finished, so steps do nothing. Use  :back  or  :reset")
	}
	for range steps {
		if IsOver(s.player.Subject) {
			break
		}
		if s.stopped.Load() {
			s.notify("Stopped by Ctrl-C. The world is kept.")
			return false
		}
		if !s.run(s.player.Subject.Step) {
			return false
		}
		if after != nil {
			after()
		}
		select {
		case folder := <-s.saves:
			s.reload(folder, false)
		default:
		}
		if time.Since(s.published) > frameInterval {
			s.publish()
		}
	}
	return true
}
