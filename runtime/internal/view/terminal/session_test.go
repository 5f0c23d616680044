package terminal

import (
	"flag"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/view/scene"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// session is a user in front of a view on a simulated screen.
type session struct {
	*view
	t    failer
	sent []scene.Event
}

// colorScreen is a simulated screen with a chosen number of colours.
type colorScreen struct {
	tcell.SimulationScreen
	colors int
}

func (s colorScreen) Colors() int { return s.colors }

func newScreen(t failer, width, height, colors int) colorScreen {
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatalf("%v", err)
	}
	screen.SetSize(width, height)
	return colorScreen{screen, colors}
}

func startSession(t failer, screen tcell.Screen, first scene.Scene) *session {
	s := &session{t: t}
	s.view = newView(screen, func(event scene.Event) { s.sent = append(s.sent, event) })
	s.show(first)
	return s
}

func sit(t *testing.T, first scene.Scene) *session {
	return startSession(t, newScreen(t, 80, 24, 1<<24), first)
}

func (s *session) show(next scene.Scene, log ...scene.Line) {
	frame := scene.Frame{Scene: next}
	for i, line := range log {
		frame.Log = append(frame.Log, scene.LogEntry{Number: i + 1, Line: line})
	}
	s.setFrame(frame)
	s.draw()
}

// press takes text to type, special keys, and whole events.
func (s *session) press(keys ...any) {
	for _, key := range keys {
		switch key := key.(type) {
		case string:
			for _, r := range key {
				s.handle(tcell.NewEventKey(tcell.KeyRune, r, 0))
			}
		case tcell.Key:
			s.handle(tcell.NewEventKey(key, 0, 0))
		case tcell.Event:
			s.handle(key)
		}
	}
	s.draw()
}

func mouseAt(x, y int, buttons tcell.ButtonMask) tcell.Event {
	return tcell.NewEventMouse(x, y, buttons, 0)
}

func (s *session) click(text string) {
	s.t.Helper()
	x, y := s.find(text)
	s.press(mouseAt(x, y, tcell.ButtonPrimary), mouseAt(x, y, 0))
}

func (s *session) text() string {
	var text strings.Builder
	width, height := s.screen.Size()
	for y := range height {
		line := ""
		for x := 0; x < width; {
			character, _, taken := s.screen.Get(x, y)
			line, x = line+character, x+max(1, taken)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

func (s *session) find(text string) (x, y int) {
	s.t.Helper()
	above, _, found := strings.Cut(s.text(), text)
	if !found {
		s.t.Fatalf("no %q on the screen:\n%s", text, s.text())
	}
	return uniseg.StringWidth(above[strings.LastIndex(above, "\n")+1:]), strings.Count(above, "\n")
}

func (s *session) sees(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		s.find(text)
	}
}

func (s *session) seesNo(text string) {
	s.t.Helper()
	if strings.Contains(s.text(), text) {
		s.t.Fatalf("%q is on the screen:\n%s", text, s.text())
	}
}

// hasSent checks the events since it was last called.
func (s *session) hasSent(want ...scene.Event) {
	s.t.Helper()
	if diff := cmp.Diff(want, s.sent); diff != "" {
		s.t.Fatalf("events (-want +got):\n%s\n%s", diff, s.text())
	}
	s.sent = nil
}

func did(id, text string) scene.Event { return scene.Event{Kind: scene.Do, ID: id, Text: text} }

func onCell(kind scene.EventKind, row, col int) scene.Event {
	return scene.Event{Kind: kind, Cell: &scene.Cell{Row: row, Col: col}}
}

func piece(name, color string, row, col int) scene.Piece {
	return scene.Piece{
		Cell: scene.Cell{Row: row, Col: col}, Faces: name == "Jumper", Direction: 90,
		Appearance: scene.Appearance{Name: name, Look: strings.ToLower(name), Sign: name[:1], Color: color},
	}
}

func meadow() scene.Scene {
	return scene.Scene{
		Title: "meadow", Status: []string{"step 4"},
		Board: &scene.Board{Rows: 8, Cols: 10, Pieces: []scene.Piece{
			piece("Rock", "#000000", 1, 1), piece("Jumper", "#ff0000", 2, 3), piece("Flower", "#ffffff", 7, 9),
		}},
		Timeline: &scene.Timeline{First: 0, Now: 4, Last: 10},
		Actions: []scene.Action{
			{ID: "run", Label: "Run", Key: " ", Primary: true}, {ID: "step", Label: "Step", Key: "s"},
			{ID: "back", Label: "Back", Key: "b", Disabled: true},
		},
		Pickers: []scene.Picker{{ID: "load", Label: "Scenario", Options: []string{"box_bug", "bug", "meadow"}, Chosen: "meadow"}},
	}
}

// cave is a lit map of 80 by 30, with the hero at a row and darkness in its last column.
func cave(heroRow int) scene.Scene {
	terrain := &scene.Terrain{Tiles: []scene.Appearance{
		{Name: "floor", Sign: ".", Color: "#808080"}, {Name: "wall", Look: "wall", Sign: "#", Color: "#806040"},
	}}
	for at := range 80 * 30 {
		tile, light := byte(0), byte(255)
		if at < 80 || at >= 80*29 {
			tile = 1
		}
		if at%80 == 79 && tile == 0 {
			light = 0
		}
		terrain.Cells, terrain.Light = append(terrain.Cells, tile), append(terrain.Light, light)
	}
	hero := piece("@ hero", "#ffffff", heroRow, 40)
	return scene.Scene{
		Title: "Dungeon", RawKeys: true, Actions: []scene.Action{{ID: "save", Label: "Save", Key: "k"}},
		Board: &scene.Board{Rows: 30, Cols: 80, Terrain: terrain, Pieces: []scene.Piece{hero}, Focus: &hero.Cell},
	}
}

func hand() scene.Scene {
	return scene.Scene{
		Title: "Twenty-four", Countdown: &scene.Countdown{Seconds: 75, Total: 120},
		Cards: []scene.Card{
			{Rank: "10", Suit: "hearts", Token: "10"}, {Rank: "K", Suit: "spades", Token: "13"},
			{Rank: "A", Suit: "clubs", Token: "1"}, {},
		},
		Input:   &scene.Input{ID: "round 1", Prompt: "24 =", Keypad: []string{"+", "*"}},
		Actions: []scene.Action{{ID: "hint", Label: "Hint", Key: "h"}, {ID: "skip", Label: "Skip", Key: "s"}},
	}
}
