package live

import (
	"errors"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/inspect"
	"terrarium/runtime/internal/stage"
)

// current is the world that the commands act on.
type current struct {
	subject Subject
	// origin is the scenario or file that built it; "" if it was assigned to `world`.
	origin string
	// held is what `world` held when it was last looked at.
	held    lua.LValue
	boardID int
}

func (s *Session) globals() *lua.LTable { return s.scripts.State().G.Global }

func (s *Session) builder() Builder { return Builder{s.scripts, s.config.Adopters, s.say} }

// stage returns the current world if it is a GridWorld, and otherwise nil.
func (s *Session) stage() *stage.Stage {
	onStage, _ := s.subject.(*stage.Stage)
	return onStage
}

// followWorldVariable makes whatever was assigned to `world` the current world.
func (s *Session) followWorldVariable() {
	if value := s.globals().RawGetString(worldVariable); value != s.held && !(value == lua.LNil && s.held == nil) {
		s.held = value
		s.take(s.builder().Adopt(value), "")
	}
	s.setWorldVariable()
}

func (s *Session) setWorldVariable() {
	if s.subject != nil {
		s.held = s.subject.Value()
		s.globals().RawSetString(worldVariable, s.held)
	}
}

func (s *Session) take(subject Subject, origin string) {
	old := s.stage()
	if origin == "" || origin != s.origin {
		s.boardID++ // after a reset the views keep their zoom
	}
	s.subject, s.origin, s.scripts.Env.BeforeStep = subject, origin, nil
	s.scripts.Exempt(0)
	if onStage := s.stage(); onStage != nil {
		onStage.BoardID = s.boardID
		onStage.KeepHistory()
		if old != nil {
			onStage.Succeed(old)
		}
	}
	s.setWorldVariable()
}

// hasWorld says so if there is no world to act on.
func (s *Session) hasWorld() bool {
	if s.subject != nil {
		return true
	}
	if value := s.globals().RawGetString(worldVariable); value != lua.LNil {
		return s.report(fmt.Errorf("the variable world holds %s, which is not a world. Try  world = World()", inspect.Brief(value)))
	}
	return s.report(errors.New("there is no world yet. Try  :load " + s.firstScenario() + "  or  world = World()"))
}

// load builds a world as at a fresh start. If that fails, the old world stays.
func (s *Session) load(origin string) bool {
	chance := *s.scripts.Random()
	s.showNotes(s.scripts.Definitions.Restart())
	s.setWorldVariable()
	return s.run(func(L *lua.LState) error {
		built := false
		defer func() {
			if !built {
				*s.scripts.Random() = chance
				s.setWorldVariable()
			}
		}()
		subject, err := s.builder().Build(L, origin)
		if built = err == nil; built {
			s.take(subject, origin)
		}
		return err
	})
}

func (s *Session) reset() bool {
	if s.origin != "" {
		return s.load(s.origin)
	}
	s.showNotes(s.scripts.Definitions.Restart())
	s.setWorldVariable()
	return s.run(s.subject.Reset)
}

// step takes steps, each under a fresh budget, until they are done or one fails. A save takes
// effect between two of them.
func (s *Session) step(steps int, after func()) bool {
	s.pause()
	for range steps {
		if s.stopped.Load() {
			s.notify("Stopped by Ctrl-C. The world is kept.")
			return false
		}
		if !s.run(s.subject.Step) {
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
