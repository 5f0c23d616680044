package text

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/view/scene"
)

func TestAWideGridNeverWraps(t *testing.T) {
	for cols := 1; cols <= drawnSide; cols++ {
		fox := scene.Piece{Cell: scene.Cell{Row: 1, Col: cols - 1}, Faces: true, Appearance: scene.Appearance{Name: "Fox", Sign: "%"}}
		world := scene.Scene{Board: &scene.Board{Rows: 3, Cols: cols, Pieces: []scene.Piece{fox}}}
		text := SceneWithin(world, false, 80)
		if strings.Count(text, "%") != 2 { // the actor, and the legend
			t.Fatalf("the fox is missing:\n%s", text)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if uniseg.StringWidth(line) > 80 {
				t.Fatalf("a line wraps:\n%s", text)
			}
		}
	}
}
