package live

import (
	"os"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// handwork is what the user has done to the current world by hand, and has not saved.
type handwork struct {
	changed bool
	placed  int // actors
	// step is that of the latest change.
	step int
	// file is the world's copy among the unsaved ones; savedAs, its name at the last :save.
	file, savedAs            string
	setUpKept, toldOfFailure bool
}

func (h handwork) String() string {
	if h.placed > 0 {
		return words.Count(h.placed, "actor") + " placed by hand"
	}
	return "changes made by hand"
}

// watchHandwork is deferred around whatever may be an edit, as in defer s.watchHandwork()().
func (s *Session) watchHandwork() func() {
	subject, step, before := s.player.Subject, s.stepNow(), s.fingerprint()
	return func() {
		s.followWorldVariable()
		if s.player.Subject == subject && s.stepNow() != step {
			return
		}
		after := s.fingerprint()
		if s.player.Subject != subject {
			before = after
			before.Actors = 0
		}
		if after == before {
			return
		}
		h := &s.handwork
		// Changes at later steps give way to this one. The first set-up is worth a copy of its own too.
		if s.stepNow() < h.step || s.stepNow() > h.step && h.changed && !h.setUpKept {
			s.shelveCopy()
		}
		h.changed, h.step = true, s.stepNow()
		h.placed = max(0, h.placed+after.Actors-before.Actors)
		if s.config.Interactive || s.watched() { // piped entries come too fast, and wait for the end
			s.keepCopy()
		}
	}
}

func (s *Session) stepNow() int {
	at, _ := s.player.position()
	return at.Now
}

func (s *Session) fingerprint() Fingerprint {
	if savable, ok := s.player.Subject.(Savable); ok {
		return savable.Fingerprint()
	}
	return Fingerprint{}
}

// keepCopy writes a hand-built world where even a power cut leaves it.
func (s *Session) keepCopy() {
	h := &s.handwork
	savable, ok := s.player.Subject.(Savable)
	if !ok || !h.changed {
		return
	}
	s.shelveCopyOfOtherStep()
	source, err := savable.Source()
	if err != nil {
		return // dropping such a world says so
	}
	if h.file, err = s.unsaved.keep(source.asChunk(), h.file); err != nil && !h.toldOfFailure {
		h.toldOfFailure = true
		s.say(scene.Line{Tone: scene.Warning, Text: "No copy of this world could be kept for the next start, so :save it. " + err.Error()})
	}
}

// shelveCopy lets the world's present copy stand as a dropped world of its own.
func (s *Session) shelveCopy() {
	if h := &s.handwork; h.file != "" {
		s.dropped = append(s.dropped, droppedWorld{origin: s.origin, handwork: *h})
		h.file, h.setUpKept = "", true
	}
}

// shelveCopyOfOtherStep keeps the world as it was last changed by hand, if it has since been stepped
// or rewound: its actors may have moved, been eaten, or not yet been placed.
func (s *Session) shelveCopyOfOtherStep() {
	if s.stepNow() != s.handwork.step {
		s.shelveCopy()
	}
}

// markSaved notes a :save. If that was not whole, dropping the world still loses something.
func (s *Session) markSaved(name string, whole bool) {
	s.shelveCopyOfOtherStep()
	if s.handwork.savedAs = name; whole {
		os.Remove(s.handwork.file)
		s.handwork = handwork{savedAs: name}
	}
}

func (w WorldSource) asChunk() string {
	return w.leftOutList(leftOutMark) + w.Lua + "return world\n"
}

// leftOutMark starts the lines of a copy that say what it lacks.
const leftOutMark = "-- Left out: "
