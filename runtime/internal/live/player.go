package live

import (
	"errors"
	"fmt"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
)

// The IDs of the player's controls. A Subject's own action with one of them lends it its label.
const (
	RunAction    = "run"
	stepAction   = "step"
	backAction   = "back"
	resetAction  = "reset"
	slowerAction = "slower"
	fasterAction = "faster"
	speedPicker  = "speed"
)

// speed is steps in a second.
type speed int

const usualSpeed speed = 4

var speeds = []speed{1, 2, 4, 8, 15, 30, 60, 240}

func (s speed) String() string { return fmt.Sprintf("%d a second", int(s)) }

func (s speed) interval() time.Duration { return time.Second / time.Duration(s) }

// shifted returns the speed that many places faster, as far as there is one.
func (s speed) shifted(places int) speed {
	choices := s.choices()
	return choices[max(0, min(slices.Index(choices, s)+places, len(choices)-1))]
}

// choices is the usual speeds and this one, which a script may have set.
func (s speed) choices() []speed {
	return slices.Compact(slices.Sorted(slices.Values(append([]speed{s}, speeds...))))
}

// player is the current Subject as an Activity: it runs, pauses, steps and rewinds it.
type player struct {
	Subject
	// boardID tells the views when a board without an ID of its own is another one.
	boardID  int
	running  bool
	speed    speed
	lastTick time.Time
	// lastWanted is the speed that a script had set when the player last looked.
	lastWanted speed
	keys       holder
}

func (p *player) Wait() (time.Duration, bool) {
	return p.speed.interval() - time.Since(p.lastTick), p.running
}

// Tick takes one step of a running world. An error pauses it.
func (p *player) Tick(L *lua.LState) error {
	p.running, p.lastTick = false, time.Now()
	err := p.Step(L)
	p.running = err == nil && !p.finished()
	return err
}

func (p *player) finished() bool {
	finite, ok := p.Subject.(Finite)
	return ok && finite.Finished()
}

// position is the zero Position for a Subject that cannot be rewound.
func (p *player) position() (at Position, rewindable bool) {
	past, rewindable := p.Subject.(Rewindable)
	if rewindable {
		at = past.Position()
	}
	return at, rewindable
}

// seek goes as near to a step as the timeline reaches.
func (p *player) seek(L *lua.LState, step int) error {
	p.running = false
	if at, ok := p.position(); ok {
		return p.Subject.(Rewindable).Seek(L, max(at.First, min(step, at.Last)))
	}
	return nil
}

// back rewinds that many steps, or as far as the history goes. An unfinished step counts as one.
func (p *player) back(L *lua.LState, steps int, notify func(string)) error {
	p.running = false
	at, rewindable := p.position()
	now := at.Now
	if at.MidStep {
		now++
	}
	switch {
	case steps == 0:
		return nil
	case !rewindable:
		return errors.New("this world cannot be rewound. To start it again, use :reset")
	case at.NoHistory != nil:
		return at.NoHistory
	case at.First >= now:
		return fmt.Errorf("there is no earlier step to go back to: the history starts at step %d", at.Now)
	case now-steps < at.First:
		notify(fmt.Sprintf("The history starts at step %d, so that is as far back as it goes.", at.First))
	}
	return p.seek(L, now-steps)
}

func (p *player) Handle(L *lua.LState, event scene.Event) error {
	if event.Kind == scene.Seek {
		return p.seek(L, event.Step)
	}
	if event.Kind == scene.Key || event.Kind == scene.Click && event.Cell != nil && p.gameHasClicks() {
		return p.press(L, event)
	}
	if event.Kind != scene.Do {
		return p.Subject.Handle(L, event)
	}
	if (event.ID == RunAction || event.ID == stepAction) && p.finished() {
		if err := p.seek(L, 0); err != nil {
			return err
		}
	}
	switch event.ID {
	case RunAction:
		if p.running = !p.running && !p.finished(); p.running && p.keys == theViews {
			p.keys = undecided
		}
	case giveKeysAction:
		p.keys = theGame
	case takeKeysAction:
		p.keys, p.running = theViews, false
	case stepAction:
		p.running = false
		return p.Step(L)
	case backAction:
		return p.back(L, 1, nil)
	case slowerAction:
		p.speed = p.speed.shifted(-1)
	case fasterAction:
		p.speed = p.speed.shifted(+1)
	case speedPicker:
		if chosen := slices.IndexFunc(speeds, func(s speed) bool { return s.String() == event.Text }); chosen >= 0 {
			p.speed = speeds[chosen]
		}
	default:
		return p.Subject.Handle(L, event)
	}
	return nil
}

// Scene is the Subject's scene, with the controls before its own.
func (p *player) Scene() scene.Scene {
	present := p.Subject.Scene()
	if present.Board != nil && present.Board.ID == 0 {
		present.Board.ID = p.boardID
	}
	at, rewindable := p.position()
	if rewindable {
		present.Timeline = &at.Timeline
	}
	noSteps := at.First == at.Last && p.finished()
	actions := []scene.Action{
		{ID: RunAction, Label: "Run", Key: " ", Primary: true, Disabled: noSteps},
		{ID: stepAction, Label: "Step", Key: "s", Disabled: noSteps},
		{ID: backAction, Label: "Back", Key: "b", Disabled: at.First == at.Now && !at.MidStep},
		{ID: resetAction, Label: "Reset", Key: "r"},
		{ID: slowerAction, Label: "Slower", Key: "[", Disabled: p.speed == p.speed.shifted(-1)},
		{ID: fasterAction, Label: "Faster", Key: "]", Disabled: p.speed == p.speed.shifted(+1)},
	}
	for _, own := range present.Actions {
		if i := slices.IndexFunc(actions, func(a scene.Action) bool { return a.ID == own.ID }); i >= 0 {
			actions[i].Label = own.Label
		} else {
			actions = append(actions, own)
		}
	}
	if p.running {
		actions[0].Label, present.StepMillis = "Pause", int(p.speed.interval().Milliseconds())
	}
	picker := scene.Picker{ID: speedPicker, Label: "Speed", Chosen: p.speed.String()}
	for _, choice := range p.speed.choices() {
		picker.Options = append(picker.Options, choice.String())
	}
	present.Actions, present.Pickers = actions, append([]scene.Picker{picker}, present.Pickers...)
	p.showGame(&present)
	return present
}
