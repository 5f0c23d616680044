package grid

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/worlds/grid/rewind"
)

// keptRun is what :replay needs of a run: its inputs to repeat, and its steps to compare.
type keptRun struct {
	script   rewind.Script
	outlines map[int]rewind.Outline
	grounds  map[int]rewind.Ground
	bytes    int
	// cutAt is the step from which there was no room for outlines, or 0.
	cutAt int
	later *subject
	// ending is how the run finished, at lastStep; "" if it did not.
	ending   string
	lastStep int
	// endSliding is told of the run that has taken this one's place, or nil.
	endSliding func(later *subject)
}

// KeepRun keeps the steps up to the present.
func (s *subject) KeepRun() live.KeptRun {
	kept := &keptRun{script: s.history.Script(), outlines: map[int]rewind.Outline{}, grounds: map[int]rewind.Ground{}}
	if kept.lastStep = s.world.Steps(); s.Finished() {
		kept.ending = bindings.Ending(s.world)
	}
	s.visit(0, func() bool {
		outline, bytes := rewind.OutlineOf(s.world)
		ground, groundBytes := rewind.GroundOf(s.world, kept.grounds[s.world.Steps()-1])
		if bytes += groundBytes; kept.bytes+bytes > rewind.Budget {
			kept.cutAt = s.world.Steps()
			return false
		}
		kept.outlines[s.world.Steps()], kept.grounds[s.world.Steps()], kept.bytes = outline, ground, kept.bytes+bytes
		s.history.ExemptAlso(kept.bytes)
		return true
	})
	kept.endSliding = s.undoMoves()
	return kept
}

func (k *keptRun) Difference(other live.Subject) string {
	later, ok := other.(*subject)
	if !ok {
		return "It is another kind of world."
	}
	if k.later == nil {
		k.later = later
		later.history.ExemptAlso(k.bytes)
		if err := later.Scripts.Run(func(L *lua.LState) { later.history.Follow(L, k.script) }); err != nil {
			return "The edits from before the first step could not be repeated."
		}
	}
	step := later.world.Steps()
	if was, kept := k.outlines[step]; kept {
		now, _ := rewind.OutlineOf(later.world)
		d, differs := rewind.Compare(was, now)
		if !differs {
			ground, _ := rewind.GroundOf(later.world, nil)
			d, differs = rewind.CompareGround(k.grounds[step], ground)
		}
		if differs {
			return fmt.Sprintf("The first difference is at step %d, cell %v: it held %s, and now holds %s.", step, d.Cell, d.Was, d.Now)
		}
	} else if step == k.cutAt && step > 0 {
		return fmt.Sprintf("Nothing differs before step %d. The later steps were too many to compare.", step)
	}
	return k.otherEnding(later)
}

func (k *keptRun) otherEnding(later *subject) string {
	switch step, ending := later.world.Steps(), bindings.Ending(later.world); {
	case step < k.lastStep && later.Finished(), step == k.lastStep && ending != k.ending && ending != "":
		return fmt.Sprintf("The first difference is at step %d, where the run now ends with %q.", step, ending)
	case step == k.lastStep && ending != k.ending:
		return fmt.Sprintf("The first difference is at step %d, where the run ended with %q and now goes on.", step, k.ending)
	}
	return ""
}

func (k *keptRun) Release() {
	if k.endSliding(k.later); k.later != nil {
		k.later.history.ExemptAlso(0)
	}
}
