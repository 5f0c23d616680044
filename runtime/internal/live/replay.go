package live

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// replay runs the world again from its start under the present code, and compares the two runs.
func (s *Session) replay() bool {
	summary, ok := s.replayTo(s.stepNow())
	if ok {
		s.say(scene.Line{Text: summary})
	}
	return ok
}

func (s *Session) replayTo(step int) (summary string, ok bool) {
	old, ok := s.player.Subject.(Replayable)
	if !ok {
		return "", s.report(errors.New(":replay works on a GridWorld. For this world, use :reset"))
	}
	earlier := old.KeepRun()
	defer earlier.Release()
	was := old.Position()
	if !s.reset() {
		return "", false
	}
	now := func() int { at, _ := s.player.position(); return at.Now }
	first, verdict := now(), ""
	compare := func() {
		if verdict == "" {
			verdict = earlier.Difference(s.player.Subject)
		}
	}
	compare()
	if s.step(step-first, compare) {
		verdict = cmp.Or(verdict, "Nothing differs.")
	}
	if was.First > first {
		verdict += fmt.Sprintf(" Steps before %d had left the history, and were not compared.", was.First)
	}
	return strings.TrimSpace(fmt.Sprintf("Replayed %s. %s", words.Count(now()-first, "step"), verdict)), true
}
