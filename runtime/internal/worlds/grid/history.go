package grid

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid/rewind"
	"terrarium/stdlib/grid"
)

// past is what a world keeps of its steps.
type past struct {
	history *rewind.History // nil when none is kept
	// furthest is the last step ever reached, to which the timeline runs.
	furthest int
	// unrecorded is set when the present may differ from the history's moment of this step.
	unrecorded       bool
	toldOfCoroutines bool
	alsoExempt       int
}

// watchSteps lets the history see every step of the current world, also those that scripts take.
func watchSteps(loop live.Loop) {
	loop.Scripts().Env.BeforeStep = func(L *lua.LState, world *grid.World, taken, remaining int) {
		if current, ok := loop.SubjectOf(bindings.WorldValue(world)).(*subject); ok {
			current.beforeStep(L, taken, remaining)
		}
	}
}

// KeepHistory makes the steps from now on ones that can be rewound.
func (s *subject) KeepHistory() {
	s.history = rewind.New(s.world, s.Scripts.Random(), s.Scripts.State().G.Global)
}

// beforeStep records the moment before a step of a run. Of a very long run it records the start,
// where a mistake usually shows, and the end; the history could not hold the rest.
func (s *subject) beforeStep(L *lua.LState, taken, remaining int) {
	work := 0
	if min(taken, remaining) <= rewind.MostSteps {
		work = s.record()
	} else {
		s.history.DropAfter(-1)
	}
	s.unrecorded = true
	s.Scripts.Charge(L, int64(work))
}

func (s *subject) record() (work int) {
	work = s.history.Record()
	s.exemptAlso(s.alsoExempt)
	s.unrecorded = false
	return work
}

// exemptAlso keeps that many bytes, beside the history's, from counting as the scripts' memory.
func (s *subject) exemptAlso(bytes int) {
	s.alsoExempt = bytes
	s.Scripts.Exempt(int64(s.history.Bytes() + bytes))
}

// Edited notes that the world, or the code, may have been changed from outside. The
// future that was rewound is then no longer this world's.
func (s *subject) Edited() {
	if s.unrecorded = true; s.history != nil {
		s.history.DropAfter(s.world.Steps())
	}
}

// Reloaded lets the next step, and any step forward on the timeline, follow the new code.
func (s *subject) Reloaded(*lua.LState) error {
	s.Edited()
	return nil
}

// Position says which steps can be reached without a gap.
func (s *subject) Position() live.Position {
	now := s.world.Steps()
	at := live.Position{Timeline: scene.Timeline{First: now, Now: now, Last: max(now, s.furthest)}}
	if s.reachesPresent() {
		at.First, at.MidStep = s.history.Moments()[0].Step(), s.world.Interrupted()
	}
	if s.history != nil && s.history.TooLarge() {
		at.NoHistory = fmt.Errorf("this world is too large to rewind: one step of it needs more than %d MiB", rewind.Budget/2>>20)
	}
	return at
}

func (s *subject) reachesPresent() bool {
	return s.history != nil && (s.history.At(s.world.Steps()) != nil || s.history.At(s.world.Steps()-1) != nil)
}

// goTo restores a step that the history holds, first keeping the present to come back to.
func (s *subject) goTo(step int) {
	moment := s.history.At(step)
	if s.furthest = max(s.furthest, s.world.Steps()); s.unrecorded && step != s.world.Steps() {
		s.record()
	}
	s.history.Restore(moment)
	s.unrecorded = false
	if moment.HasCoroutine && !s.toldOfCoroutines {
		s.toldOfCoroutines = true
		s.Say(scene.Line{Tone: scene.Warning, Text: "A field holds a coroutine, and a coroutine cannot be rewound: it goes on from where it last yielded."})
	}
}

// Seek moves along the timeline: by restoring where the history reaches, and by stepping beyond.
func (s *subject) Seek(L *lua.LState, step int) error {
	if s.reachesPresent() && (step != s.world.Steps() || s.world.Interrupted()) {
		moments := s.history.Moments()
		if nearest := min(step, moments[len(moments)-1].Step()); nearest > s.world.Steps() || step <= s.world.Steps() {
			s.goTo(nearest)
		}
	}
	for s.world.Steps() < step {
		s.Scripts.Env.Step(L, s.world)
	}
	return nil
}

// Reset puts the world back as it was before its first step.
func (s *subject) Reset(*lua.LState) error {
	switch {
	case s.history != nil && s.history.Start() != nil:
		s.history.Restore(s.history.Start())
		s.history.DropAfter(-1)
		s.furthest, s.unrecorded = 0, true
	case s.world.Steps() > 0:
		return errors.New("this world's start was not recorded, so it cannot be reset. Build it in a scenario, and :load that")
	}
	return nil
}

// present records the present moment and returns it; nil in the middle of a step, or with no history.
func (s *subject) present() *rewind.Moment {
	if s.history == nil || s.world.Interrupted() {
		return nil
	}
	if s.unrecorded {
		s.record()
	}
	return s.history.At(s.world.Steps())
}
