package live

import (
	"errors"
	"fmt"
	"strings"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/grid/rewind"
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
	held := old.HistoryBytes()
	if !s.reset() || s.stage() == nil {
		return false
	}
	s.stage().ExemptAlso(held)
	defer s.stage().ExemptAlso(0)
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
	s.say(scene.Line{Text: strings.TrimSpace(fmt.Sprintf("Replayed %s. %s", words.Count(s.stage().World().Steps()-first, "step"), verdict))})
	return true
}
