package grid

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/readout"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid/rewind"
	"terrarium/stdlib/grid"
)

// watchSteps lets the history take every step of the current world, also those that scripts ask for.
func watchSteps(loop live.Loop) {
	watchKeys(loop)
	loop.Scripts().Env.TakeStep = func(L *lua.LState, world *grid.World, scriptNext bool) bool {
		current, ok := loop.SubjectOf(bindings.WorldValue(world)).(*subject)
		if ok {
			current.history.Step(L, scriptNext)
		}
		return ok
	}
}

// KeepHistory makes the steps from now on ones that can be rewound.
func (s *subject) KeepHistory() {
	if s.history == nil {
		s.history = rewind.New(s.Scripts, s.world, func(warning string) { s.Say(scene.Line{Tone: scene.Warning, Text: warning}) })
	}
	s.history.ExemptAlso(0)
}

// BeginEntry lets the history tell what an entry of Lua changes.
func (s *subject) BeginEntry(text string) (end func()) {
	s.history.BeginEntry(text)
	return s.history.EndEntry
}

// Recover undoes an act that has failed.
func (s *subject) Recover(L *lua.LState) error {
	s.history.Recover(L)
	s.history.EndEntry()
	return nil
}

// Reloaded lets what fields hold, the next step, and any step forward on the timeline follow the new code.
func (s *subject) Reloaded(*lua.LState) error {
	s.history.Settle()
	return nil
}

// Position says which steps can be reached.
func (s *subject) Position() live.Position {
	now := s.world.Steps()
	at := live.Position{Timeline: scene.Timeline{First: now, Now: now, Last: now}}
	if s.history == nil {
		return at
	}
	if at.First, at.Last = s.history.Span(); s.Finished() {
		at.Last = now
	}
	at.MidStep = s.world.Interrupted()
	if s.history.TooLarge() {
		at.MidStep = false
		at.NoHistory = fmt.Errorf("this world is too large to rewind: a copy of it, and of all that the scripts hold, needs more than %d MiB", rewind.LargestImage>>20)
	}
	return at
}

// Seek moves along the timeline.
func (s *subject) Seek(L *lua.LState, step int) error {
	s.rememberSeries()
	s.history.Seek(L, step)
	return nil
}

// Reset puts the world back as it was before its first step.
func (s *subject) Reset(L *lua.LState) error {
	defer s.keepSliders(L)()
	if s.reached = (readout.Set{}); s.history.Reset(L) != nil && s.world.Steps() > 0 {
		return errors.New("this world's start was not recorded, so it cannot be reset. Build it in a scenario, and :load that")
	}
	return nil
}

// visit is the history's Visit for a caller that is outside any run. Ctrl-C cuts it short.
func (s *subject) visit(first int, each func() bool) {
	if s.history != nil && s.Scripts.Run(func(L *lua.LState) { _ = s.history.Visit(L, first, each) }) != nil {
		_ = s.Scripts.Run(s.history.Recover)
	}
}
