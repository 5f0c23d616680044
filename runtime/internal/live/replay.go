package live

import (
	"errors"
	"fmt"

	"terrarium/runtime/internal/rewind"
	"terrarium/runtime/internal/scene"
	"terrarium/runtime/internal/stage"
)

// replay runs the world again from its start under the present code, and compares the two runs.
func (s *Session) replay() bool {
	old := s.stage()
	if old == nil {
		return s.report(errors.New(":replay works on a GridWorld. For this world, use :reset"))
	}
	last := old.World().Steps()
	old.Present()
	earlier := map[int]*rewind.Moment{}
	oldest := last
	for _, moment := range old.Moments() {
		earlier[moment.Step()], oldest = moment, min(oldest, moment.Step())
	}
	if !s.reset() || s.stage() == nil {
		return false
	}
	first, verdict := s.stage().World().Steps(), ""
	compare := func() {
		step := s.stage().World().Steps()
		if verdict != "" || earlier[step] == nil || s.stage().Present() == nil {
			return
		}
		if d, differs := rewind.Compare(earlier[step], s.stage().Present()); differs {
			verdict = fmt.Sprintf("The first difference is at step %d, cell %v: it held %s, and now holds %s.", step, d.Cell, d.Was, d.Now)
		}
	}
	compare()
	finished := s.step(last-first, compare)
	if verdict == "" && finished {
		verdict = "Nothing differs."
	}
	if oldest > first {
		verdict += fmt.Sprintf(" Steps before %d had left the history, and were not compared.", oldest)
	}
	s.say(scene.Line{Text: fmt.Sprintf("Replayed %s. %s", stage.Count(s.stage().World().Steps()-first, "step"), verdict)})
	return true
}
