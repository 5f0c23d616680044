package grid

import (
	"fmt"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/worlds/grid/rewind"
)

// keptRun is the history of a run that :replay compares a new one with.
type keptRun struct {
	moments map[int]*rewind.Moment
	bytes   int
	later   *subject // which keeps those bytes from counting as the scripts' memory
}

// KeepRun keeps the steps up to the present.
func (s *subject) KeepRun() live.KeptRun {
	s.present()
	kept := &keptRun{moments: map[int]*rewind.Moment{}, bytes: s.history.Bytes(), later: s}
	for _, moment := range s.history.Moments() {
		kept.moments[moment.Step()] = moment
	}
	return kept
}

func (k *keptRun) Difference(other live.Subject) string {
	later, ok := other.(*subject)
	if !ok {
		return "It is another kind of world."
	}
	k.later = later
	later.exemptAlso(k.bytes)
	step := later.world.Steps()
	if k.moments[step] != nil && later.present() != nil {
		if d, differs := rewind.Compare(k.moments[step], later.present()); differs {
			return fmt.Sprintf("The first difference is at step %d, cell %v: it held %s, and now holds %s.", step, d.Cell, d.Was, d.Now)
		}
	}
	return ""
}

func (k *keptRun) Release() { k.later.exemptAlso(0) }
