package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/sprite"
)

func TestEveryKindOfSceneShowsItsRedThing(t *testing.T) {
	const billion = 1_000_000_000
	for name, s := range map[string]scene.Scene{
		"one cell":      grid(1, 1, piece("bug", "#ff0000", 0, 0)),
		"one row":       grid(1, 100, piece("ball", "#ff0000", 0, 99)),
		"unknown look":  grid(3, 3, piece("dragon", "#ff0000", 1, 1)),
		"huge":          grid(billion, billion, piece("bug", "#ff0000", billion-1, 5)),
		"widest":        grid(5000, 5000, piece("rock", "#000000", 0, 0), piece("bug", "#ff0000", 3, maxWindow-1)),
		"unbounded":     unbounded(piece("rock", "#000000", -40, 7), piece("crab", "#ff0000", -3, -9)),
		"dungeon":       dungeon(12, 20),
		"large dungeon": dungeon(40, 500),
		"cards":         hand("A", "10", "", "1000000"),
	} {
		t.Run(name, func(t *testing.T) {
			picture := pixels(t, s)
			if size := picture.Bounds().Size(); min(size.X, size.Y) < 200 || max(size.X, size.Y) > 2200 {
				t.Errorf("the size is %v", size)
			}
			if reddish(picture).Empty() {
				t.Error("nothing red was drawn")
			}
			for _, file := range []string{"a.png", "a.GIF", "a.svg"} {
				if first, second := saved(t, file, s), saved(t, file, s); !bytes.Equal(first, second) {
					t.Errorf("%s differs the second time", file)
				}
			}
		})
	}
}

func TestEmptyScenesStillMakeAPicture(t *testing.T) {
	for _, s := range []scene.Scene{{}, unbounded(), grid(0, 0), grid(1e9, 1e9)} {
		if size := pixels(t, s).Bounds().Size(); min(size.X, size.Y) < 200 {
			t.Errorf("%+v is only %v", s, size)
		}
	}
}

func TestPiecesLieInTheirCellsAndTurnClockwise(t *testing.T) {
	corner := reddish(pixels(t, grid(5, 5, piece("square", "#ff0000", 0, 0))))
	moved := reddish(pixels(t, grid(5, 5, piece("square", "#ff0000", 1, 3))))
	if got, want := moved.Min.Sub(corner.Min), image.Pt(3*largestCell, largestCell); got != want {
		t.Errorf("the piece moved by %v, want %v", got, want)
	}
	const side = 20
	north, east := newRaster(image.Pt(side, side)), newRaster(image.Pt(side, side))
	paintLook(north, north.image.Rect, scene.Appearance{Look: "arrow", Color: "#ff0000"}, 0)
	paintLook(east, east.image.Rect, scene.Appearance{Look: "arrow", Color: "#ff0000"}, -270)
	for i := range side * side {
		x, y := i%side, i/side
		if got, want := int(east.image.RGBAAt(side-1-y, x).R), int(north.image.RGBAAt(x, y).R); got < want-20 || got > want+20 {
			t.Fatalf("the arrow's pixel (%d, %d) is %d facing north and %d facing east", x, y, want, got)
		}
	}
}

func TestEveryLookShowsInAnyColourOnAnyGround(t *testing.T) {
	for _, look := range sprite.Names() {
		if fillsCell(look) {
			continue
		}
		for tint, under := range map[string]uint32{"#000000": 0x101018, "#ffffff": 0xf3f6ea} {
			r := newRaster(image.Pt(16, 16))
			r.box(r.image.Rect, 0, rgb(under))
			bare := [3]byte(r.image.Pix)
			paintLook(r, r.image.Rect, scene.Appearance{Look: look, Color: tint}, 0)
			clear := 0
			for pixel := range slices.Chunk(r.image.Pix, 4) {
				if distance([3]byte(pixel), bare) > 7*14*14 {
					clear++
				}
			}
			if clear < 25 {
				t.Errorf("only %d pixels of a %s %s stand out", clear, tint, look)
			}
		}
	}
}

func TestAGIFPlaysItsScenesFaithfully(t *testing.T) {
	for seed := range uint64(4) {
		random, looks := rand.New(rand.NewPCG(seed, 1)), sprite.Names()[:8]
		var film []scene.Scene
		var pieces []scene.Piece
		for range 6 {
			pieces = slices.Clone(pieces[random.IntN(len(pieces)/2+1):])
			for range random.IntN(6) {
				tint := fmt.Sprintf("#%06x", random.IntN(1<<24))
				pieces = append(pieces, piece(looks[random.IntN(len(looks))], tint, random.IntN(4), random.IntN(6)))
			}
			film = append(film, grid(4, 6, pieces...), grid(4, 6, pieces...))
		}
		screens := played(saved(t, "a.gif", film...))
		if len(screens) != len(film) {
			t.Fatalf("seed %d: %d frames for %d scenes", seed, len(screens), len(film))
		}
		for i, screen := range screens {
			want, worst := pixels(t, film[i]).(*image.RGBA), 0
			for at := 0; at < len(want.Pix); at += 4 {
				worst = max(worst, distance([3]byte(want.Pix[at:]), [3]byte(screen.Pix[at:])))
			}
			if worst > 7*25*25 || screen.RGBAAt(0, 0) != want.RGBAAt(0, 0) {
				t.Errorf("seed %d: a pixel of frame %d is off by %d", seed, i, worst)
			}
		}
	}
}

func TestAnUnboundedFilmKeepsOneFrame(t *testing.T) {
	fixed := piece("square", "#ff0000", 0, 0)
	screens := played(saved(t, "a.gif",
		unbounded(fixed), unbounded(fixed, piece("bug", "#0000ff", -12, -9)), unbounded(fixed, piece("bug", "#0000ff", 6, 8))))
	for _, screen := range screens {
		if got, want := reddish(screen), reddish(screens[0]); got != want || got.Empty() {
			t.Errorf("the fixed piece went from %v to %v", want, got)
		}
	}
}

func TestAGIFLoopsAndReportsProgress(t *testing.T) {
	path, calls := filepath.Join(t.TempDir(), "new", "a.gif"), 0
	if err := Save(path, []scene.Scene{grid(2, 2), hand("3"), dungeon(5, 9)}, func() { calls++ }); err != nil {
		t.Fatal(err)
	}
	film := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(path)))))
	if calls != 3 || film.LoopCount != 0 || !slices.Equal(film.Delay, []int{usualDelay, usualDelay, finalPause}) {
		t.Errorf("%d calls, loop count %d, delays %v", calls, film.LoopCount, film.Delay)
	}
}

// svgText returns the words of an SVG, and fails if it holds an element that a picture has no use for.
func svgText(t *testing.T, s scene.Scene) string {
	var data bytes.Buffer
	if err := SVG(&data, s); err != nil {
		t.Fatal(err)
	}
	var words strings.Builder
	for decoder := xml.NewDecoder(&data); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return words.String()
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			words.Write(token)
		case xml.StartElement:
			if !slices.Contains(strings.Fields("svg title g defs path use rect text image"), token.Name.Local) {
				t.Fatalf("the SVG holds a <%s>", token.Name.Local)
			}
		}
	}
}

func TestUsersTextStaysTextInSVG(t *testing.T) {
	odd := piece(`"><b>`, `"><i>`, 0, 0)
	odd.Sign = "<"
	s := grid(12, 12, odd)
	s.Title, s.Status = "<b>Tom & 小明</b>", []string{"bell\a \xff \uffff ]]>", strings.Repeat("long ", 1e5)}
	s.Cards = []scene.Card{{Rank: "<i>", Suit: "<u>"}}
	words := svgText(t, s)
	for _, want := range []string{s.Title, "]]>", "<i>", "…"} {
		if !strings.Contains(words, want) {
			t.Errorf("%q is missing from %q", want, words)
		}
	}
}

func TestACroppedPictureSaysSoAndNumbersItsCells(t *testing.T) {
	words := svgText(t, grid(100000, 5000, piece("bug", "#ff0000", 99999, 40)))
	for _, want := range []string{"part of a 100000 by 5000 grid", "\n99999\n", "\n40\n"} {
		if !strings.Contains(words, want) {
			t.Errorf("%q is missing from %q", want, words)
		}
	}
}

func TestUnlitTilesAreNotGivenAway(t *testing.T) {
	s := dungeon(6, 10)
	if bytes.Contains(saved(t, "a.svg", s), []byte("#key")) {
		t.Error("the key lies in the dark, yet it is in the file")
	}
	s.Board.Terrain.Light = nil
	if !bytes.Contains(saved(t, "a.svg", s), []byte("#key")) {
		t.Error("the key is missing in full light")
	}
}

func TestARefusalLeavesTheOldFileAlone(t *testing.T) {
	farApart := unbounded(piece("bug", "#ff0000", 0, 0), piece("bug", "#ff0000", 0, maxWindow))
	for _, refusal := range []struct {
		name, want string
		film       []scene.Scene
	}{
		{"a.jpg", "must end in .png, .gif or .svg", []scene.Scene{grid(1, 1)}},
		{"a.png", "nothing to draw", nil},
		{"a.png", "at most 2000 cells each way", []scene.Scene{farApart}},
		{"a.gif", "at most 2000 steps", make([]scene.Scene, MaxFrames+1)},
	} {
		path := filepath.Join(t.TempDir(), refusal.name)
		must(0, os.WriteFile(path, []byte("old"), 0o644))
		if err := Save(path, refusal.film, nil); err == nil || !strings.Contains(err.Error(), refusal.want) {
			t.Errorf("got %v, want %q", err, refusal.want)
		}
		if string(must(os.ReadFile(path))) != "old" {
			t.Errorf("the file changed after %q", refusal.want)
		}
	}
}

func TestASheetHoldsEveryScene(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sheet.png")
	scenes := append(slices.Repeat([]scene.Scene{grid(3, 3)}, 8), grid(3, 3, piece("square", "#ff0000", 2, 2)))
	must(0, SaveSheet(path, scenes))
	sheet := must(png.Decode(bytes.NewReader(must(os.ReadFile(path)))))
	if red, size := reddish(sheet), sheet.Bounds().Size(); red.Min.Y < size.Y*2/3 || size.X > 2*size.Y || size.Y > 2*size.X {
		t.Errorf("the last scene's piece is at %v on a sheet of %v", red, size)
	}
	if err := SaveSheet(path, slices.Repeat(scenes, 500)); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("a sheet of thousands gave %v", err)
	}
}

// BenchmarkFilm sets a GIF of 100 steps beside the baseline of a PNG for each step.
func BenchmarkFilm(b *testing.B) {
	var film []scene.Scene
	for step := range 100 {
		film = append(film, grid(10, 10, piece("bug", "#ff0000", step/10, step%10), piece("rock", "#000000", 4, 4)))
	}
	b.Run("gif", func(b *testing.B) {
		for b.Loop() {
			b.ReportMetric(float64(len(saved(b, "a.gif", film...))), "bytes")
		}
	})
	b.Run("pngs", func(b *testing.B) {
		for b.Loop() {
			size := 0
			for _, s := range film {
				size += len(saved(b, "a.png", s))
			}
			b.ReportMetric(float64(size), "bytes")
		}
	})
}
