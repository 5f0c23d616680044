package live

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
)

// Playable is a Subject whose scripts may take keys, and choose how fast it runs.
type Playable interface {
	Keyboard() Keyboard
	// Press queues a Key or a Click event for the next step.
	Press(L *lua.LState, event scene.Event)
	// Speed is steps in a second, or 0 for a game that takes one step at each key.
	Speed() int
	Finite
}

// IsOver reports whether a script has finished a Subject's run. Another Finite one may start over at a step.
func IsOver(subject Subject) bool {
	game, ok := subject.(Playable)
	return ok && game.Finished()
}

// Keyboard is what a world's scripts want of the keys.
type Keyboard struct {
	Wanted bool
	// Clicks says that clicks on the board go wherever the keys do; OnlyClicks, that no key is used.
	Clicks, OnlyClicks bool
	// Doubtful says that they may mean something else, so the views keep their keys until the user hands them over.
	Doubtful bool
	// Named is keys, other than the arrows and the space bar, that they seem to use.
	Named []string
}

const (
	giveKeysAction = "give-keys"
	takeKeysAction = "take-keys"
)

// holder is who has the keys.
type holder int

const (
	undecided holder = iota
	theGame
	theViews
)

// gameHasKeys also holds once the last on_key has left a game, so that a key meant for the hero who
// has just been eaten does not press Reset.
func (p *player) gameHasKeys(keyboard Keyboard) bool {
	return p.keys == theGame || p.keys == undecided && keyboard.Wanted && !keyboard.Doubtful
}

func (p *player) keyboard() Keyboard {
	if game, ok := p.Subject.(Playable); ok {
		return game.Keyboard()
	}
	return Keyboard{}
}

func (p *player) wantedSpeed() speed {
	if game, ok := p.Subject.(Playable); ok {
		return speed(game.Speed())
	}
	return 0
}

// followSpeed takes up a speed that a script has just set. After that the user may change it.
func (p *player) followSpeed() {
	wanted := p.wantedSpeed()
	switch {
	case wanted == p.lastWanted:
	case wanted == 0:
		p.speed, p.running = usualSpeed, false
	default:
		p.speed = wanted
	}
	p.lastWanted = wanted
}

// gameHasClicks reports whether a click on a cell is a move in the game, and inspects nothing.
func (p *player) gameHasClicks() bool {
	keyboard := p.keyboard()
	return keyboard.Clicks && p.gameHasKeys(keyboard)
}

// press gives a key or a click to the world. If that is paused, it starts it, or takes one step.
func (p *player) press(L *lua.LState, event scene.Event) error {
	game, ok := p.Subject.(Playable)
	if !ok {
		return p.Subject.Handle(L, event)
	}
	switch {
	case p.finished() && event.Text == backKeyAtEnd:
		return p.back(L, 1, nil)
	case p.finished(), p.keys != theGame && !game.Keyboard().Wanted:
		return nil
	case event.Kind == scene.Key && game.Keyboard().OnlyClicks: // nothing listens, so a key must not cost a step
		if event.Text == " " {
			return p.Handle(L, scene.Event{Kind: scene.Do, ID: RunAction})
		}
		return nil
	}
	if p.keys == undecided {
		p.keys = theGame
	}
	if game.Press(L, event); p.running {
		return nil
	}
	if game.Speed() > 0 {
		return p.Tick(L)
	}
	return p.Step(L)
}

// The only keys that work in a game that is over. A player who is still hammering at the others gets to read how it ended.
const againKeyAtEnd, backKeyAtEnd = "enter", "backspace"

// asksForAgain reports whether an event is the key that starts a finished game afresh.
func (p *player) asksForAgain(event scene.Event) bool {
	return event.Kind == scene.Key && event.Text == againKeyAtEnd && IsOver(p.Subject)
}

// pressReset answers Reset and Again. After Again, :restore still works, but no alert stands over the new game.
func (s *Session) pressReset() {
	again := IsOver(s.player.Subject) && !s.handwork.changed
	// Only a game gets new chances. A model is run again to compare it under other settings.
	if again && s.origin != "" && (s.player.keys != undecided || s.player.keyboard().Wanted) {
		again = s.loadRound(s.origin, s.round+1)
	} else {
		again = s.reset() && again
	}
	if again {
		s.offer = scene.Alert{}
		if s.player.keys == theViews {
			s.player.keys = undecided
		}
	}
}

// showGame turns the player's controls into those of a finished run, and of a world that takes keys.
func (p *player) showGame(present *scene.Scene) {
	action := func(id string) *scene.Action {
		return &present.Actions[slices.IndexFunc(present.Actions, func(a scene.Action) bool { return a.ID == id })]
	}
	run, back, reset := action(RunAction), action(backAction), action(resetAction)
	over := present.Ending != ""
	if over {
		run.Label, run.Primary, action(stepAction).Disabled = "Replay", false, true
		reset.Label, reset.Primary = "Again", true
	}
	keyboard := p.keyboard()
	if !keyboard.Wanted && p.keys == undecided {
		return
	}
	present.Keys = &scene.Keys{Pad: append([]string{" "}, keyboard.Named...), OnlyClicks: keyboard.OnlyClicks}
	if !p.gameHasKeys(keyboard) {
		present.Keys.Hint = "The keys are the view's. K gives them to the game."
		present.Actions = append(present.Actions, scene.Action{ID: giveKeysAction, Label: "Play", Key: "k"})
		return
	}
	present.RawKeys, present.Keys.Clicks = true, keyboard.Clicks
	switch {
	case over:
		present.Keys.Hint, reset.Key, back.Key = "Enter plays again, Backspace goes back. Esc gives the keys to the view.", againKeyAtEnd, backKeyAtEnd
	case keyboard.OnlyClicks:
		present.Keys.Hint, run.Primary = "Click a cell to play. Space runs or pauses. Esc gives the clicks to the view.", p.wantedSpeed() > 0
	case p.running:
		present.Keys.Hint = "The keys are the game's. Esc pauses, and gives them to the view."
	case p.wantedSpeed() > 0:
		present.Keys.Hint = "Press a key to play. Esc gives the keys to the view."
	default:
		present.Keys.Hint, run.Primary = "Each key takes a step, Alt-B undoes it. Esc gives the keys to the view.", false
	}
	present.Actions = append(present.Actions, scene.Action{ID: takeKeysAction, Label: "View's keys", Key: scene.Escape})
}
