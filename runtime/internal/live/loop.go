package live

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
)

// Loop is the session as a command or a world meets it: from the session's own goroutine.
type Loop struct{ session *Session }

// Scripts returns the session's engine.
func (l Loop) Scripts() *engine.Engine { return l.session.scripts }

// Say shows a result if the line has no tone, and otherwise a notice or an error.
func (l Loop) Say(line scene.Line) { l.session.say(line) }

// Run does work under a fresh budget, reports its failure, and says whether it went well.
func (l Loop) Run(work func(L *lua.LState) error) bool { return l.session.run(work) }

// Subject returns the current world, or nil.
func (l Loop) Subject() Subject { return l.session.player.Subject }

// SubjectOf returns the current world if it is that value, and otherwise nil. A world that the
// running entry has only just assigned to `world` counts.
func (l Loop) SubjectOf(value lua.LValue) Subject {
	s := l.session
	if s.evaluating && s.globals().RawGetString(worldVariable) == value {
		s.followWorldVariable()
	}
	if subject := l.Subject(); subject != nil && subject.Value() == value {
		return subject
	}
	return nil
}
