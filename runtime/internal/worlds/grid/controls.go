package grid

import (
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
)

// ResetAction is the ID of the reset button. Whoever built the world answers it.
const ResetAction = "reset"

var (
	stepsPerSecond = []int{1, 2, 4, 8, 15, 30, 60, 240}
	speedNames     = []string{"1 a second", "2 a second", "4 a second", "8 a second", "15 a second", "30 a second", "60 a second", "240 a second"}
)

const usualSpeed = 2

// pace is whether, and how fast, the world runs by itself.
type pace struct {
	running  bool
	speed    int // an index into stepsPerSecond
	lastTick time.Time
}

func (p *pace) interval() time.Duration { return time.Second / time.Duration(stepsPerSecond[p.speed]) }

// Pause stops the world running by itself.
func (p *pace) Pause() { p.running = false }

// Wait returns the time until the next step of a running world.
func (p *pace) Wait() (time.Duration, bool) { return p.interval() - time.Since(p.lastTick), p.running }

// Succeed takes over the speed of the stage that this one replaces.
func (s *Stage) Succeed(old *Stage) { s.speed = old.speed }

// Tick takes one step of a running world. An error pauses it.
func (s *Stage) Tick(L *lua.LState) error {
	s.running, s.lastTick = false, time.Now()
	s.scripts.Env.Step(L, s.world)
	s.running = true
	return nil
}

// Handle answers a view.
func (s *Stage) Handle(L *lua.LState, event scene.Event) error {
	switch event.Kind {
	case scene.Select:
		s.selectCell(event.Cell)
	case scene.Seek:
		s.Pause()
		s.seek(L, event.Step)
	case scene.Do:
		return s.press(L, event)
	}
	return nil
}

func (s *Stage) press(L *lua.LState, event scene.Event) error {
	switch event.ID {
	case "run":
		s.running = !s.running
	case "step":
		s.Pause()
		return s.Step(L)
	case "back":
		s.Pause()
		return s.Back(L, 1)
	case "slower":
		s.speed = max(s.speed-1, 0)
	case "faster":
		s.speed = min(s.speed+1, len(stepsPerSecond)-1)
	case "speed":
		if chosen := slices.Index(speedNames, event.Text); chosen >= 0 {
			s.speed = chosen
		}
	default:
		return s.useSelection(L, event)
	}
	return nil
}

func (s *Stage) addControls(to *scene.Scene) {
	first, _ := s.firstStep()
	now := s.world.Steps()
	run := scene.Action{ID: "run", Label: "Run", Key: " ", Primary: true}
	if s.running {
		run.Label, to.StepMillis = "Pause", int(s.interval().Milliseconds())
	}
	to.Actions = []scene.Action{
		run,
		{ID: "step", Label: "Step", Key: "s"},
		{ID: "back", Label: "Back", Key: "b", Disabled: first == now && !s.world.Interrupted()},
		{ID: ResetAction, Label: "Reset", Key: "r"},
		{ID: "slower", Label: "Slower", Key: "[", Disabled: s.speed == 0},
		{ID: "faster", Label: "Faster", Key: "]", Disabled: s.speed == len(stepsPerSecond)-1},
	}
	to.Pickers = []scene.Picker{{ID: "speed", Label: "Speed", Options: speedNames, Chosen: speedNames[s.speed]}}
	to.Timeline = &scene.Timeline{First: first, Now: now, Last: max(now, s.furthest)}
}
