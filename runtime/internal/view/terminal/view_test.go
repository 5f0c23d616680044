package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"terrarium/runtime/internal/view/scene"
)

func TestActionsAnswerKeysClicksAndTab(t *testing.T) {
	s := sit(t, meadow())
	s.press(" sSb")
	s.hasSent(did("run", ""), did("step", ""), did("step", ""))
	s.click("Step")
	s.click("Back")
	s.hasSent(did("step", ""))
	s.press(tcell.KeyTab, tcell.KeyTab, tcell.KeyEnter)
	s.hasSent(did("step", ""))
}

func TestASceneOfWordsAndButtonsIsAMenu(t *testing.T) {
	s := sit(t, scene.Scene{Message: []scene.Line{{Text: "Welcome"}}, Actions: meadow().Actions})
	runX, runY := s.find("Space Run")
	if stepX, stepY := s.find("s Step"); stepX != runX || stepY <= runY || runX < 30 {
		t.Errorf("the buttons are not listed in the middle:\n%s", s.text())
	}
	s.click("Step")
	s.hasSent(did("step", ""))
}

func TestAPickerNarrowsAsYouType(t *testing.T) {
	s := sit(t, meadow())
	s.press("p", tcell.KeyUp, tcell.KeyUp, tcell.KeyEnter, "pBUG", tcell.KeyEnter)
	s.hasSent(did("load", "box_bug"), did("load", "bug"))
	s.press("pq", tcell.KeyEnter)
	s.sees("Nothing has that name")
	s.press(tcell.KeyEscape)
	s.click("Scenario")
	s.click("box_bug")
	s.hasSent(did("load", "box_bug"))
	if s.done {
		t.Error("keys meant for the picker closed the view")
	}
}

func TestTheTimelineSeeks(t *testing.T) {
	seek := func(step int) scene.Event { return scene.Event{Kind: scene.Seek, Step: step} }
	s := sit(t, meadow())
	s.press(tcell.KeyHome, tcell.KeyEnd)
	s.hasSent(seek(0), seek(10))
	x, y := s.find("●")
	s.press(mouseAt(x, y, tcell.ButtonPrimary), mouseAt(79, 0, tcell.ButtonPrimary), mouseAt(79, 0, 0))
	s.hasSent(seek(4), seek(10))
	s.press(tcell.KeyTab, tcell.KeyTab, tcell.KeyTab, tcell.KeyTab, tcell.KeyLeft)
	s.hasSent(seek(3))
}

func TestCardsShrinkWithTheWindow(t *testing.T) {
	sit(t, hand()).sees("│10       │  │K        │", "│  ♥ ♥ ♥  │", "│░░░░░░░░░│", "1:15")
	startSession(t, newScreen(t, 40, 14, 256), hand()).sees("│  ♥  │  │  ♠  │", "24 =")
	startSession(t, newScreen(t, 24, 6, 256), hand()).sees("[10♥] [K♠] [A♣] [░░]", "24 =")
}

func TestAnInputLineTakesThePrintableKeys(t *testing.T) {
	s := sit(t, hand())
	s.press("qh?日", tcell.KeyLeft, tcell.KeyBackspace, tcell.KeyEnd)
	s.click(" * ")
	s.click("│K")
	s.press(tcell.KeyEnter)
	s.hasSent(scene.Event{Kind: scene.Submit, Text: "qh日*13"})
	s.seesNo("qh")
	s.press(tcell.KeyUp)
	s.press(tcell.NewEventKey(tcell.KeyRune, 'h', tcell.ModAlt), tcell.KeyTab, tcell.KeyTab, tcell.KeyEnter, "!")
	s.hasSent(did("hint", ""), did("skip", ""))

	next := hand()
	s.show(next)
	s.sees("24 = qh日*13!", "Alt-h Hint")
	next.Input = &scene.Input{ID: "round 2"}
	s.show(next)
	s.seesNo("qh")
	s.press(strings.Repeat("1+", 100) + "end")
	s.sees("1+end")
}

func TestAPasteIsNeverACommand(t *testing.T) {
	for _, shown := range []scene.Scene{meadow(), hand()} {
		s := sit(t, shown)
		s.press(tcell.NewEventPaste(true), "sq", tcell.KeyTab, tcell.KeyEnter, tcell.NewEventPaste(false))
		s.hasSent()
		if s.done {
			t.Error("a pasted q closed the view")
		}
	}
}

func TestRawKeysAllGoToTheScene(t *testing.T) {
	key := func(text string) scene.Event { return scene.Event{Kind: scene.Key, Text: text} }
	s := sit(t, cave(3))
	s.press("qk?", tcell.KeyUp, tcell.KeyEnter, tcell.KeyTab, tcell.KeyEnter, tcell.KeyEnter)
	s.hasSent(key("q"), key("k"), key("?"), key("up"), key("enter"), did("save", ""), key("enter"))
}

func TestHelpNamesTheKeysOfThisScene(t *testing.T) {
	s := sit(t, meadow())
	s.press("?")
	s.sees("Choose the scenario", "Zoom in", "q, Esc")
	s.press("s")
	s.hasSent()
	s.show(hand())
	s.press(tcell.KeyF1)
	s.sees("Send what you typed")
	s.seesNo("Zoom in")
}

func TestALongPageScrolls(t *testing.T) {
	shown := scene.Scene{Message: []scene.Line{{Text: "Best times"}}, Table: &scene.Table{Headings: []string{"Name", "Time"}}}
	for i := range 100 {
		shown.Table.Rows = append(shown.Table.Rows, []string{"李雷", fmt.Sprint(i, " s")}, []string{strings.Repeat("x", 200), "slow"})
	}
	s := sit(t, shown)
	s.sees("Best times", "x…  slow", "↓")
	headingX, _ := s.find("Time")
	if x, _ := s.find("0 s"); x != headingX {
		t.Errorf("a wide name shifts its row:\n%s", s.text())
	}
	s.press(tcell.KeyDown)
	s.seesNo("Best times")
	for range 12 {
		s.press(tcell.KeyPgDn)
	}
	s.sees("99 s")
}

func TestAnErrorIsShownWholeUntilItIsOld(t *testing.T) {
	problem := scene.Line{Tone: scene.Bad, Text: "jumper.lua:3: first\n2\n3\n4\n5\n6\nlast"}
	s := sit(t, meadow())
	s.show(meadow(), scene.Line{Text: "a print"}, problem)
	s.sees("jumper.lua:3: first", "last", "J→")
	log := slices.Concat([]scene.Line{{Text: "a print"}, problem}, slices.Repeat([]scene.Line{{Text: "chatter"}}, 5))
	s.show(meadow(), log...)
	s.sees("jumper.lua:3: first", "last", "chatter")
	s.show(meadow(), append(log, scene.Line{Tone: scene.Good, Text: "Reloaded"})...)
	s.sees("Reloaded")
	s.seesNo("jumper.lua")
	s.press("l")
	s.sees("a print", "│ last")
}

func TestGoodNewsDoesNotHideAnErrorThatCameWithIt(t *testing.T) {
	s := sit(t, meadow())
	s.show(meadow(), scene.Line{Tone: scene.Bad, Text: "a.lua:1: broken"}, scene.Line{Tone: scene.Good, Text: "Reloaded b.lua"})
	s.sees("a.lua:1: broken", "Reloaded b.lua")
}

// playback is a source of fixed frames.
type playback struct {
	frames  chan scene.Frame
	sent    []scene.Event
	stopped bool
}

func (p *playback) Send(event scene.Event) { p.sent = append(p.sent, event) }
func (p *playback) Watch() (<-chan scene.Frame, func()) {
	return p.frames, func() { p.stopped = true }
}

func TestWaysToLeave(t *testing.T) {
	for name, test := range map[string]struct {
		scenes []scene.Scene
		keys   []tcell.Event
		sent   string
	}{
		"q":      {[]scene.Scene{meadow()}, []tcell.Event{tcell.NewEventKey(tcell.KeyRune, 's', 0), tcell.NewEventKey(tcell.KeyRune, 'q', 0)}, "do"},
		"escape": {[]scene.Scene{hand()}, []tcell.Event{tcell.NewEventKey(tcell.KeyEscape, 0, 0)}, ""},
		"ctrl-c": {[]scene.Scene{cave(3)}, []tcell.Event{tcell.NewEventKey(tcell.KeyCtrlC, 0, 0)}, "stop"},
		"hangup": {[]scene.Scene{cave(3)}, []tcell.Event{tcell.NewEventError(fmt.Errorf("gone"))}, ""},
		"stuck":  {nil, []tcell.Event{tcell.NewEventKey(tcell.KeyCtrlC, 0, 0)}, "stop"},
		"ended":  {[]scene.Scene{hand(), {Ended: true}}, nil, ""},
	} {
		screen, source := newScreen(t, 80, 24, 256), &playback{frames: make(chan scene.Frame, 2)}
		for _, shown := range test.scenes {
			source.frames <- scene.Frame{Scene: shown}
		}
		for _, key := range test.keys {
			screen.PostEvent(key)
		}
		err, sent := Show(screen, source), ""
		for _, event := range source.sent {
			sent += string(event.Kind)
		}
		if err != nil || sent != test.sent || !source.stopped {
			t.Errorf("%s: error %v, sent %q, stopped watching: %t", name, err, sent, source.stopped)
		}
	}
}

var nastyText = rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
	"", "\x1b]0;title\a", "日本語の長い名前", "e\u0301\u200b\u202e", "👩‍👩‍👧", "a\tb\r\nc", "\xff\x9b", strings.Repeat("long ", 500),
}))

func anyScene(t *rapid.T) scene.Scene {
	text := func() string { return nastyText.Draw(t, "text") }
	shown := []scene.Scene{meadow(), cave(5), hand(), {}}[rapid.IntRange(0, 3).Draw(t, "scene")]
	for _, part := range rapid.SliceOfN(rapid.IntRange(0, 7), 0, 4).Draw(t, "parts") {
		switch part {
		case 0:
			shown.Title, shown.Status = text(), []string{text(), text()}
		case 1:
			shown.Message = []scene.Line{{Text: text()}}
			shown.Table = &scene.Table{Headings: []string{text()}, Rows: [][]string{{}, {text(), text()}}}
		case 2:
			shown.Cards = append(shown.Cards, scene.Card{Rank: text(), Suit: text(), Token: text()})
		case 3:
			shown.Input = &scene.Input{Prompt: text(), Keypad: []string{text()}}
		case 4:
			shown.Inspector = &scene.Inspector{Title: text(), Fields: []scene.Field{{Name: text(), Value: text()}},
				Actions: []scene.Action{{Label: text(), Asks: text()}}}
		case 5:
			shown.Pickers = []scene.Picker{{Label: text(), Options: rapid.SliceOfN(nastyText, 0, 3).Draw(t, "options")}}
		case 6:
			shown.Timeline, shown.Countdown = &scene.Timeline{}, &scene.Countdown{}
		case 7:
			shown.Board = &scene.Board{
				Rows: rapid.IntRange(1, 1e9).Draw(t, "rows"), Cols: 10, Unbounded: rapid.Bool().Draw(t, "unbounded"),
				Pieces: []scene.Piece{{Appearance: scene.Appearance{Name: text(), Sign: text(), Color: text()}, Direction: -725, Faces: true}},
			}
		}
	}
	return shown
}

func TestAnyUseOfAnySceneInAnyWindowIsSafe(t *testing.T) {
	keys := []any{"p", "?", "l", "n", "-", "+", "0", "日", tcell.KeyTab, tcell.KeyBacktab, tcell.KeyEnter, tcell.KeyUp,
		tcell.KeyLeft, tcell.KeyPgDn, tcell.KeyBackspace, tcell.KeyHome, tcell.KeyEscape, tcell.KeyF1}
	buttons := []tcell.ButtonMask{0, tcell.ButtonPrimary, tcell.WheelDown}
	across, down := rapid.IntRange(0, 90), rapid.IntRange(0, 26)
	rapid.Check(t, func(t *rapid.T) {
		colors := rapid.SampledFrom([]int{0, 8, 256}).Draw(t, "colors")
		screen := newScreen(t, across.Draw(t, "width"), down.Draw(t, "height"), colors)
		s := startSession(t, screen, anyScene(t))
		t.Repeat(map[string]func(*rapid.T){
			"key": func(t *rapid.T) { s.press(rapid.SliceOfN(rapid.SampledFrom(keys), 1, 3).Draw(t, "keys")...) },
			"mouse": func(t *rapid.T) {
				s.press(mouseAt(across.Draw(t, "x"), down.Draw(t, "y"), rapid.SampledFrom(buttons).Draw(t, "buttons")))
			},
			"scene": func(t *rapid.T) { s.show(anyScene(t), scene.Line{Text: nastyText.Draw(t, "log")}) },
			"resize": func(t *rapid.T) {
				screen.SetSize(across.Draw(t, "width"), down.Draw(t, "height"))
				s.draw()
			},
			"": func(t *rapid.T) {
				if strings.ContainsFunc(s.text(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
					t.Fatalf("a control character reached the screen: %q", s.text())
				}
			},
		})
	})
}
