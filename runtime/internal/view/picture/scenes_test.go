package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"terrarium/runtime/internal/view/scene"
)

func piece(look, color string, row, col int) scene.Piece {
	return scene.Piece{Cell: scene.Cell{Row: row, Col: col}, Appearance: scene.Appearance{Look: look, Sign: "x", Color: color}}
}

func grid(rows, cols int, pieces ...scene.Piece) scene.Scene {
	return scene.Scene{Title: "grid", Status: []string{"step 3"}, Board: &scene.Board{Rows: rows, Cols: cols, Pieces: pieces}}
}

func unbounded(pieces ...scene.Piece) scene.Scene {
	return scene.Scene{Title: "unbounded", Board: &scene.Board{Unbounded: true, Pieces: pieces}}
}

// dungeon is one walled room, lit on its left and dark on its right.
func dungeon(rows, cols int) scene.Scene {
	terrain := &scene.Terrain{Tiles: []scene.Appearance{
		{Look: "floor", Sign: ".", Color: "#8080a0"}, {Look: "wall", Sign: "#", Color: "#b09070"}, {Look: "key", Sign: "k", Color: "#ffd000"},
	}}
	for row := range rows {
		for col := range cols {
			tile := byte(0)
			if row == 0 || col == 0 || row == rows-1 || col == cols-1 {
				tile = 1
			} else if row == 2 && col == cols-2 {
				tile = 2
			}
			terrain.Cells = append(terrain.Cells, tile)
			terrain.Light = append(terrain.Light, byte(max(0, 255-col*400/cols)))
		}
	}
	s := grid(rows, cols, piece("hero", "#ff0000", 1, 1))
	s.Board.Terrain, s.Board.Marks = terrain, []scene.Mark{{Cell: scene.Cell{Row: 2, Col: 2}, Color: "#00ff00"}}
	return s
}

func hand(ranks ...string) scene.Scene {
	s := scene.Scene{Title: "Make 24"}
	for i, rank := range ranks {
		s.Cards = append(s.Cards, scene.Card{Rank: rank, Suit: []string{"spades", "hearts", "clubs", "diamonds"}[i%4]})
	}
	return s
}

func saved(t testing.TB, name string, film ...scene.Scene) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := Save(path, film, nil); err != nil {
		t.Fatal(err)
	}
	return must(os.ReadFile(path))
}

func pixels(t testing.TB, s scene.Scene) image.Image {
	return must(png.Decode(bytes.NewReader(saved(t, "a.png", s))))
}

// played returns what a viewer shows at each frame of a GIF.
func played(data []byte) []*image.RGBA {
	film := must(gif.DecodeAll(bytes.NewReader(data)))
	var screens []*image.RGBA
	for i, frame := range film.Image {
		screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
		if i > 0 {
			copy(screen.Pix, screens[i-1].Pix)
		}
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		screens = append(screens, screen)
	}
	return screens
}

// reddish returns the bounds of the clearly red pixels.
func reddish(picture image.Image) (area image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); c.R > 190 && c.G < 90 && c.B < 90 {
				area = area.Union(square(image.Pt(x, y), 1))
			}
		}
	}
	return area
}
