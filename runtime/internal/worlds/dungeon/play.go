// Package dungeon is dungeons as the user meets them: the game, a map with the stages of its making,
// and their shell commands.
package dungeon

import (
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/stdlib/dungeon"
)

const (
	walkPace      = 55 * time.Millisecond
	replayPace    = 90 * time.Millisecond
	longestReplay = 40 * time.Second // a long game is replayed faster

	generatorPicker = "generator"
	slotPicker      = "slot"
)

// Play is the game as a live.Activity. It turns events into keys for the session, and holds no rule.
type Play struct {
	session *dungeon.Session
	scripts *engine.Engine
	say     func(scene.Line)

	preview *preview         // shown in place of the menu; usually nil
	refusal string           // why the last key did nothing
	slots   []int            // that the menu offers
	saved   map[int][]string // the menu's description of the game in a slot
	drawn   drawnFloor
	last    lastTurn
}

// NewPlay shows a session that is at its menu.
func NewPlay(session *dungeon.Session, scripts *engine.Engine, say func(scene.Line)) *Play {
	p := &Play{session: session, scripts: scripts, say: say}
	session.StayOpen = true
	p.readSlots()
	return p
}

// Close says how the game ended, once the full screen is gone.
func (p *Play) Close() error {
	err := p.session.Leave()
	if farewell := p.session.Farewell; farewell != "" {
		p.say(scene.Line{Text: farewell, Tone: scene.Notice})
	}
	return err
}

// Handle answers keys, buttons and clicks.
func (p *Play) Handle(L *lua.LState, event scene.Event) error {
	s := p.session
	switch {
	case p.preview != nil:
		return p.handlePreview(L, event)
	case p.asksForPreview(event):
		p.openPreview(L)
	case event.Kind == scene.Key:
		if key, ok := p.keyFor(event.Text); ok {
			p.press(L, key)
		}
	case event.Kind == scene.Do && event.ID == generatorPicker:
		s.Recipe.Generator = event.Text
	case event.Kind == scene.Do && event.ID == slotPicker && s.Screen == dungeon.Menu:
		if slot, err := strconv.Atoi(event.Text); err == nil && slices.Contains(p.slots, slot) {
			s.Slot = slot
			p.readSlots()
		}
	case event.Kind == scene.Do && p.offers(event.ID):
		s.Colon = false
		for _, key := range event.ID {
			p.press(L, key)
		}
	case event.Kind == scene.Click && event.Cell != nil && s.Game != nil:
		p.refusal = ""
		s.WalkTo(drawing.PointOf(s.Game.Map, *event.Cell))
	}
	return nil
}

// offers guards against a button of an earlier screen, pressed just as the screen changed.
func (p *Play) offers(id string) bool {
	return slices.ContainsFunc(p.actions(), func(action scene.Action) bool { return action.ID == id })
}

var (
	arrowKeys = map[string]rune{"up": 'W', "left": 'A', "down": 'S', "right": 'D'}
	namedKeys = map[string]rune{"enter": dungeon.Enter, "backspace": dungeon.Backspace}
)

func (p *Play) keyFor(name string) (rune, bool) {
	if key, ok := arrowKeys[name]; ok {
		return key, p.session.Screen == dungeon.Playing || p.session.Screen == dungeon.Replaying
	}
	if key, ok := namedKeys[name]; ok {
		return key, true
	}
	key, size := utf8.DecodeRuneInString(name)
	return key, size > 0 && size == len(name)
}

func (p *Play) press(L *lua.LState, key rune) {
	s := p.session
	screen := s.Screen
	p.refusal = ""
	dungeons := p.noteTurn(L)
	if err := s.Press(dungeons, key); err != nil {
		p.refusal = err.Error()
	}
	if s.Screen == dungeon.Closed && screen != dungeon.Closed {
		// At once, so that the last scene says where an unsaved game is.
		if err := s.Leave(); err != nil {
			p.say(scene.Line{Text: err.Error(), Tone: scene.Bad})
		}
	}
	if s.Screen == dungeon.Menu && screen != dungeon.Menu {
		p.readSlots()
	}
	p.noteFloor(L, dungeons)
}

// Wait paces a replay or a walk.
func (p *Play) Wait() (time.Duration, bool) {
	if p.preview != nil {
		return p.preview.Wait()
	}
	if p.session.Screen == dungeon.Replaying {
		_, turns := p.session.Game.Replayed()
		return min(replayPace, longestReplay/time.Duration(turns)), true
	}
	return walkPace, p.session.Moving()
}

// Tick takes the next step of a replay or a walk.
func (p *Play) Tick(L *lua.LState) error {
	if p.preview != nil {
		return p.preview.Tick(L)
	}
	dungeons := p.noteTurn(L)
	p.session.Advance(dungeons)
	p.noteFloor(L, dungeons)
	return nil
}
