// Package grid is GridWorld as the prompt and the views steer it: stepping, rewinding and inspecting.
package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/readout"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid/rewind"
	"terrarium/stdlib/grid"
)

// World describes GridWorld.
func World() live.World {
	return live.World{
		Adopt: adopt, Empty: emptyWorld, Attach: watchSteps, HistoryBytes: rewind.Budget,
		Advice: map[bindings.Kind]string{bindings.KindClass: "That is a class. At the prompt:  world = World()  and then  world:add(%s())"},
	}
}

// subject is one GridWorld as a live.Subject.
type subject struct {
	live.Host
	world   *grid.World
	history *rewind.History // nil when none is kept
	selection
	sliding
	reached       readout.Set     // the charts as they were before a rewind
	callsListener map[string]bool // by a script's text
}

var _ interface {
	live.Recorded
	live.Replayable
	live.Filmed
	live.ReloadWarner
} = (*subject)(nil)

func adopt(value lua.LValue, host live.Host) live.Subject {
	if world := bindings.WorldOf(value); world != nil {
		return &subject{Host: host, world: world}
	}
	return nil
}

// Value returns the world as scripts see it.
func (s *subject) Value() lua.LValue { return bindings.WorldValue(s.world) }

// Step lets every actor act once.
func (s *subject) Step(L *lua.LState) error {
	s.Scripts.Env.Step(L, s.world)
	return nil
}

// Handle answers the inspector and the sliders.
func (s *subject) Handle(L *lua.LState, event scene.Event) error {
	switch event.Kind {
	case scene.Select:
		s.selectCell(event.Cell)
	case scene.Do:
		if !s.moveSlider(L, event) {
			return s.useSelection(L, event)
		}
	}
	return nil
}
