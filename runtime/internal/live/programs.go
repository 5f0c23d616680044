package live

import (
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
)

// Programmed is a Subject that may hold programs which cannot change their code halfway, as a
// robot's cannot.
type Programmed interface {
	Replayable
	// ChangedProgram names the owner of a program that has begun and that a save changed, or returns "".
	ChangedProgram(loader.Outcome) string
}

// shortfall is the last replay of a program. If an error ended it early and the world still stands
// there, the next save aims for the same step.
type shortfall struct {
	subject         Subject
	owner           string
	reached, wanted int
}

func (s *Session) fellShort() bool {
	return s.short.subject == s.player.Subject && s.short.reached == s.stepNow() && s.short.reached < s.short.wanted
}

// changedProgram names the owner of a program that a save calls to be played again, or returns "".
func (s *Session) changedProgram(outcome loader.Outcome) string {
	programmed, ok := s.player.Subject.(Programmed)
	switch {
	case !ok || len(outcome.Loaded) == 0:
		return ""
	case s.fellShort() && programmed.Position().MidStep: // any save may be the cure for its error
		return s.short.owner
	}
	return programmed.ChangedProgram(outcome)
}

// replayProgram plays the world again under a program that has been saved.
func (s *Session) replayProgram(owner string) {
	compared := s.stepNow()
	wanted := compared
	if s.fellShort() {
		wanted = s.short.wanted
	}
	s.notify(owner + "'s program has changed, so the world plays again from the start.")
	// The replay repeats the edits by hand, so nothing is dropped that would need offering back.
	running, edits, offer := s.player.running, s.handwork, s.offer
	s.handwork = handwork{}
	summary, played := s.replayTo(wanted)
	if !played {
		s.say(scene.Line{Tone: scene.Warning, Text: owner + " goes on with its old program until the world starts again."})
	} else if s.stepNow() == compared && compared == wanted {
		s.notify(summary)
	}
	s.handwork, s.offer, s.short = edits, offer, shortfall{s.player.Subject, owner, s.stepNow(), wanted}
	s.player.running = running && s.stepNow() == wanted && !s.player.finished()
	if played && s.config.Interactive && !s.watched() {
		s.config.Output.Draw(s.player.Scene())
	}
}
