package terminal

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"terrarium/runtime/internal/view/scene"
)

func TestABoardShowsItsPiecesAndWhatTheyAre(t *testing.T) {
	s := sit(t, meadow())
	s.sees("meadow · step 4", "J→", "Jumper 1", "Space Run", "s Step", "p Scenario: meadow")
	x, y := s.find("J→")
	s.press(mouseAt(x, y, 0))
	s.sees("(2, 3) Jumper facing east")
	s.hasSent()
}

func TestEveryColourOfPieceCanBeRead(t *testing.T) {
	least := map[int]float64{8: 1.25, 256: 2, 1 << 24: leastContrast} // rounding to a palette costs some
	rapid.Check(t, func(t *rapid.T) {
		color := fmt.Sprintf("#%06x", rapid.IntRange(0, 0xffffff).Draw(t, "color"))
		shown := rapid.SampledFrom([]func() scene.Scene{meadow, func() scene.Scene { return cave(3) }}).Draw(t, "scene")()
		drawn := piece(rapid.SampledFrom([]string{"Rock", "Jumper", "Flower"}).Draw(t, "name"), color, 3, 3)
		drawn.Sign = "§"
		shown.Board.Pieces, shown.Board.Focus = []scene.Piece{drawn}, &drawn.Cell
		colors := rapid.SampledFrom([]int{8, 256, 1 << 24}).Draw(t, "colors")
		s := startSession(t, newScreen(t, 50, 24, colors), shown)
		_, style, _ := s.screen.Get(s.find("§"))
		if ink, paper, _ := style.Decompose(); contrast(ink, paper) < least[colors] {
			t.Fatalf("%s on %s", ink.CSS(), paper.CSS())
		}
	})
}

func TestTheCursorSelectsCells(t *testing.T) {
	s := sit(t, meadow())
	s.press(tcell.KeyUp, tcell.KeyUp, tcell.KeyUp, tcell.KeyUp, tcell.KeyEnter, tcell.KeyBackspace)
	s.hasSent(onCell(scene.Select, 2, 3), onCell(scene.Select, 1, 3), onCell(scene.Select, 0, 3), onCell(scene.Select, 0, 3),
		onCell(scene.Select, 0, 3), onCell(scene.Click, 0, 3), scene.Event{Kind: scene.Select})
	s.click("J→")
	s.hasSent(onCell(scene.Select, 2, 3), onCell(scene.Click, 2, 3))
}

func TestTheCursorFollowsAnInspectedActorButNotALateAnswer(t *testing.T) {
	inspecting := func(row, col int) scene.Scene {
		shown := meadow()
		shown.Inspector = &scene.Inspector{Cell: scene.Cell{Row: row, Col: col}}
		return shown
	}
	s := sit(t, meadow())
	s.press(tcell.KeyDown, tcell.KeyDown)
	s.show(inspecting(2, 3))
	s.sees("(3, 3) empty")
	s.show(inspecting(3, 3))
	s.show(inspecting(1, 1))
	s.sees("(1, 1) Rock")
}

func TestTheInspectorOffersEveryMethod(t *testing.T) {
	shown := meadow()
	shown.Inspector = &scene.Inspector{Title: "Jumper at (2, 3)", Fields: []scene.Field{{Name: "jumps", Value: "12"}}}
	for i := range 60 {
		shown.Inspector.Actions = append(shown.Inspector.Actions, scene.Action{ID: fmt.Sprint(i), Label: fmt.Sprint("method_", i)})
	}
	shown.Inspector.Actions[0] = scene.Action{ID: "move_to", Label: "move_to", Asks: "row, col"}
	s := sit(t, shown)
	s.sees("Jumper at (2, 3)", "jumps 12")
	s.click("move_to")
	s.sees("Type row, col")
	s.press("4, q", tcell.KeyBackspace, "5", tcell.KeyEnter)
	s.hasSent(did("move_to", "4, 5"))
	s.seesNo("method_59")
	s.press(tcell.KeyBacktab, tcell.KeyBacktab, tcell.KeyBacktab, tcell.KeyBacktab)
	s.sees(">method_59<")
	s.press(tcell.KeyEnter)
	s.hasSent(did("59", ""))
}

func TestAHugeGridCanBeExplored(t *testing.T) {
	const side = 1_000_000_000
	shown := meadow()
	shown.Board = &scene.Board{Rows: side, Cols: side, Pieces: []scene.Piece{
		piece("Jumper", "#ff0000", 500, 500), piece("Jumper", "#ff0000", side-1, side-1),
	}}
	s := sit(t, shown)
	s.sees("J→", "more ↑ → ↓ ←")
	x, y := s.find("J→")
	s.press(mouseAt(x, y, tcell.ButtonPrimary), mouseAt(x-6, y-2, tcell.ButtonPrimary), mouseAt(x-6, y-2, 0))
	if newX, newY := s.find("J→"); newX != x-6 || newY != y-2 {
		t.Errorf("a drag moved the board by %d, %d", newX-x, newY-y)
	}
	s.hasSent()
	s.press(tcell.KeyPgDn)
	s.seesNo("J→")
	s.press("nn")
	s.sees("J→", "(999999999, 999999999) Jumper")
	s.press(strings.Repeat("-", 40))
	if count := strings.Count(s.text(), "J→"); count != 2 {
		t.Errorf("the overview shows %d Jumpers:\n%s", count, s.text())
	}
	s.sent = nil
	s.click("J→")
	s.hasSent(onCell(scene.Select, 500, 500), onCell(scene.Click, 500, 500))
}

func TestAnUnboundedGridKeepsALoneMoverInSight(t *testing.T) {
	s := sit(t, meadow())
	for col := 0; col > -80; col-- {
		shown := meadow()
		shown.Board = &scene.Board{ID: 1, Unbounded: true, Top: -7, Left: col, Rows: 2, Cols: 1 - col,
			Pieces: []scene.Piece{piece("Rock", "#000000", -6, 0), piece("Jumper", "#ff0000", -7, col)}}
		s.show(shown)
		s.sees("J→")
	}
}

func TestAMapFollowsItsHeroAndKeepsItsSecrets(t *testing.T) {
	s := sit(t, cave(1))
	wall := strings.Repeat("#", 80)
	s.sees(wall+"\n", "more ↓")
	for row := range 28 {
		s.show(cave(row + 1))
		s.sees(".@.")
	}
	s.sees("\n"+wall, "more ↑")
	x, y := s.find(".@.")
	s.press(mouseAt(x, y+1, 0))
	s.sees("wall")
	s.press(mouseAt(x, y, 0))
	s.sees("floor")
	s.press(mouseAt(79, y, 0))
	s.seesNo("floor")
}

func TestLightAndMarksShowWithAndWithoutColour(t *testing.T) {
	for _, colors := range []int{0, 8, 256} {
		shown := cave(2)
		shown.Board.Terrain.Light[2*80+41] = 60
		shown.Board.Marks = []scene.Mark{{Cell: scene.Cell{Row: 2, Col: 42}, Color: "#ff0000"}}
		s := startSession(t, newScreen(t, 80, 24, colors), shown)
		x, y := s.find("@...")
		styles := map[tcell.Style]bool{}
		for right := 1; right <= 3; right++ {
			_, style, _ := s.screen.Get(x+right, y)
			styles[style] = true
		}
		if len(styles) != 3 {
			t.Errorf("with %d colours, dim, marked and bright floor have %d looks", colors, len(styles))
		}
	}
}
