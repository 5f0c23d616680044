// Package grid is a GridWorld as the prompt and the views steer it: stepping, running, rewinding
// and inspecting.
package grid

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid/rewind"
	"terrarium/stdlib/grid"
)

// Stage holds one world.
type Stage struct {
	// Title names the world, and BoardID tells the views when it is another one.
	Title   string
	BoardID int

	scripts *engine.Engine
	say     func(scene.Line)
	world   *grid.World
	history *rewind.History // nil when none is kept
	// furthest is the last step ever reached, to which the timeline runs.
	furthest int
	// unrecorded is set when the present may differ from the history's moment of this step.
	unrecorded       bool
	toldOfCoroutines bool
	alsoExempt       int

	pace
	selection
}

// New puts a world on a stage that keeps no history.
func New(scripts *engine.Engine, world *grid.World, say func(scene.Line)) *Stage {
	return &Stage{Title: "world", scripts: scripts, say: say, world: world, pace: pace{speed: usualSpeed}, unrecorded: true}
}

// KeepHistory makes the steps from now on ones that can be rewound, if BeforeStep hears of each.
func (s *Stage) KeepHistory() {
	s.history = rewind.New(s.world, s.scripts.Random(), s.scripts.State().G.Global)
}

// BeforeStep records the moment before a step of a run. Of a very long run it records the start,
// where a mistake usually shows, and the end; the history could not hold the rest.
func (s *Stage) BeforeStep(L *lua.LState, taken, remaining int) {
	work := 0
	if min(taken, remaining) <= rewind.MostSteps {
		work = s.record()
	} else {
		s.history.DropAfter(-1)
	}
	s.unrecorded = true
	s.scripts.Charge(L, int64(work))
}

func (s *Stage) record() (work int) {
	work = s.history.Record()
	s.ExemptAlso(s.alsoExempt)
	s.unrecorded = false
	return work
}

// HistoryBytes returns about how much memory the history holds.
func (s *Stage) HistoryBytes() int { return s.history.Bytes() }

// ExemptAlso keeps that many bytes, beside the history's, from counting as the scripts' memory.
func (s *Stage) ExemptAlso(bytes int) {
	s.alsoExempt = bytes
	s.scripts.Exempt(int64(s.history.Bytes() + bytes))
}

// World returns the world on the stage.
func (s *Stage) World() *grid.World { return s.world }

// Value returns the world as scripts see it.
func (s *Stage) Value() lua.LValue { return bindings.WorldValue(s.world) }

// Step lets every actor act once.
func (s *Stage) Step(L *lua.LState) error {
	s.scripts.Env.Step(L, s.world)
	return nil
}

// Edited tells the stage that the world, or the code, may have been changed from outside. The
// future that was rewound is then no longer this world's.
func (s *Stage) Edited() {
	if s.unrecorded = true; s.history != nil {
		s.history.DropAfter(s.world.Steps())
	}
}

// Reloaded lets the next step, and any step forward on the timeline, follow the new code.
func (s *Stage) Reloaded(*lua.LState) error {
	s.Edited()
	return nil
}

// Back rewinds that many steps, or as far as the history goes. An unfinished step counts as one.
func (s *Stage) Back(_ *lua.LState, steps int) error {
	if steps == 0 {
		return nil
	}
	now := s.world.Steps()
	if s.world.Interrupted() {
		now++
	}
	first, ok := s.firstStep()
	switch {
	case s.history != nil && s.history.TooLarge():
		return fmt.Errorf("this world is too large to rewind: one step of it needs more than %d MiB", rewind.Budget/2>>20)
	case !ok || first >= now:
		return fmt.Errorf("there is no earlier step to go back to: the history starts at step %d", s.world.Steps())
	case now-steps < first:
		s.say(scene.Line{Tone: scene.Notice, Text: fmt.Sprintf("The history starts at step %d, so that is as far back as it goes.", first)})
	}
	s.goTo(max(first, now-steps))
	return nil
}

// firstStep returns the earliest step that can be gone back to without a gap.
func (s *Stage) firstStep() (int, bool) {
	if now := s.world.Steps(); s.history == nil || s.history.At(now) == nil && s.history.At(now-1) == nil {
		return now, false
	}
	return s.history.Moments()[0].Step(), true
}

// goTo restores a step that the history holds, first keeping the present to come back to.
func (s *Stage) goTo(step int) {
	moment := s.history.At(step)
	if s.furthest = max(s.furthest, s.world.Steps()); s.unrecorded && step != s.world.Steps() {
		s.record()
	}
	s.history.Restore(moment)
	s.unrecorded = false
	if moment.HasCoroutine && !s.toldOfCoroutines {
		s.toldOfCoroutines = true
		s.say(scene.Line{Tone: scene.Warning, Text: "A field holds a coroutine, and a coroutine cannot be rewound: it goes on from where it last yielded."})
	}
}

// seek moves along the timeline: by restoring where the history reaches, and by stepping beyond.
func (s *Stage) seek(L *lua.LState, step int) {
	first, ok := s.firstStep()
	step = max(first, min(step, max(s.furthest, s.world.Steps())))
	if moments := s.Moments(); ok && (step != s.world.Steps() || s.world.Interrupted()) {
		if nearest := min(step, moments[len(moments)-1].Step()); nearest > s.world.Steps() || step <= s.world.Steps() {
			s.goTo(nearest)
		}
	}
	for s.world.Steps() < step {
		s.scripts.Env.Step(L, s.world)
	}
}

// Reset puts the world back as it was before its first step.
func (s *Stage) Reset(*lua.LState) error {
	s.Pause()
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

// Moments returns the history, oldest first.
func (s *Stage) Moments() []*rewind.Moment {
	if s.history == nil {
		return nil
	}
	return s.history.Moments()
}

// Present records the present moment and returns it; nil in the middle of a step, or with no history.
func (s *Stage) Present() *rewind.Moment {
	if s.history == nil || s.world.Interrupted() {
		return nil
	}
	if s.unrecorded {
		s.record()
	}
	return s.history.At(s.world.Steps())
}
