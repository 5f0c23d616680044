package games_test

import (
	"bytes"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

var (
	red  = color.NRGBA{255, 0, 0, 255}
	blue = color.NRGBA{0, 0, 255, 255}
)

func pngOf(picture draw.Image, paint color.Color) string {
	draw.Draw(picture, picture.Bounds(), image.NewUniform(paint), image.Point{}, draw.Src)
	var data bytes.Buffer
	_ = png.Encode(&data, picture)
	return data.String()
}

func plainPNG(side int, paint color.Color) string {
	return pngOf(image.NewNRGBA(image.Rect(0, 0, side, side)), paint)
}

// areaOf returns the smallest rectangle that holds a PNG file's pixels of one colour.
func areaOf(t *testing.T, file string, paint color.NRGBA) (area image.Rectangle) {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.NRGBAModel.Convert(picture.At(x, y)) == paint {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

const wearer = "world = World({ rows = 1, cols = 1 })\nworld:add(Rock(), 0, 0):set_look(\"hero\")\n"

func TestAPNGIsALookHoweverItWasSaved(t *testing.T) {
	square := image.Rect(0, 0, 16, 16)
	for name, file := range map[string]string{
		"hero.png":          plainPNG(1, red),
		"art/Hero.PNG":      pngOf(image.NewPaletted(square, palette.WebSafe), red),
		"art/deep/hero.png": pngOf(image.NewNRGBA64(square), red),
		"big/hero.png":      plainPNG(1024, red),
	} {
		desk := harness.NewDesk(t)
		desk.Write("scripts/"+name, file)
		desk.Write("main.lua", wearer)
		desk.Run("show", "main.lua", "--out", "out.png").OK()
		if size := areaOf(t, desk.Read("out.png"), red).Size(); size != image.Pt(48, 48) {
			t.Errorf("%s covers %v, not its cell", name, size)
		}
	}
}

func TestAFileThatCannotBeALookIsExplainedAtTheLineThatWearsIt(t *testing.T) {
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	whole := plainPNG(64, red)
	for _, c := range []struct{ name, file, want string }{
		{"hero.png", whole[:len(whole)/2], "damaged"},
		{"hero.png", "", "empty"},
		{"hero.png", photo.String(), "a JPEG picture"},
		{"hero.png", pngOf(image.NewGray(image.Rect(0, 0, 1025, 3)), red), "1025 by 3 pixels"},
		{"hero.png", whole + strings.Repeat("x", 2<<20), "2 MiB at most"},
	} {
		desk := harness.NewDesk(t)
		desk.Write("scripts/"+c.name, c.file)
		if result := desk.Lua(wearer); result.Status != 1 || !strings.Contains(result.Err, "main.lua:2") || !strings.Contains(result.Err, c.want) {
			t.Errorf("want %q, got status %d: %s", c.want, result.Status, result.Err)
		}
		if result := desk.Lua(`local Ghost = Rock:extend("Ghost") Ghost.look = "hero.png"`); !strings.Contains(result.Err, c.want) {
			t.Errorf("a class's look should warn of %q: %s", c.want, result.Err)
		}
		if result := desk.Pipe(":list\n"); result.Err != "" {
			t.Errorf("a picture that nobody wears earned %s", result.Err)
		}
	}
}

func TestALookThatNoOnePNGHasIsExplained(t *testing.T) {
	desk := harness.NewDesk(t)
	for _, name := range []string{"ship.jpg", "a/alien.png", "b/alien.png", "rocket.png"} {
		desk.Write("scripts/"+name, plainPNG(1, red))
	}
	for look, want := range map[string]string{"ship": "only PNG files", "alien": "Rename one", "roket": `Did you mean "rocket"`, "b/alien": "", "rocket.png": ""} {
		if result := desk.Lua(`Rock():set_look("` + look + `")`); !strings.Contains(result.Err, want) || (want == "") != (result.Status == 0) {
			t.Errorf("%s: want %q, got %q", look, want, result.Err)
		}
	}
}

func TestAPNGReloadsOnSaveAndKeepsItsLastGoodVersion(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/hero.png", plainPNG(4, red))
	desk.Write("scripts/hero.lua", `local Hero = Rock:extend("Hero")
local acts = 0
function Hero:act() acts = acts + 1 self:set_look("hero") self:set_label(acts) end`)
	prompt := desk.Prompt()
	prompt.Ask("world = World({ rows = 1, cols = 1 })", "world:add(Hero())", ":step 2")
	shows := func(paint color.NRGBA) {
		t.Helper()
		if prompt.Ask(":export now.png"); areaOf(t, desk.Read("now.png"), paint).Empty() {
			t.Errorf("the picture lacks %v\n%s", paint, prompt.Errors())
		}
	}
	shows(red)
	desk.Write("scripts/hero.png", plainPNG(5, blue))
	prompt.AwaitError("Reloaded scripts/hero.png")
	shows(blue)
	desk.Write("scripts/hero.png", "\x89PNG half")
	prompt.AwaitError("damaged")
	shows(blue)
	if drawn := prompt.Ask(":step"); !strings.Contains(drawn, "H3") {
		t.Errorf("saving a picture started the file's variables again:\n%s", drawn)
	}
	if err := os.Remove(filepath.Join(desk.Dir, "scripts", "hero.png")); err != nil {
		t.Fatal(err)
	}
	prompt.AwaitError("Unloaded scripts/hero.png")
	if drawn := prompt.Ask(":back"); !strings.Contains(drawn, "H2") {
		t.Errorf("the past needs the deleted picture:\n%s\n%s", drawn, prompt.Errors())
	}
}

func TestASpriteIsTheSameInAnyMarginsAndTurnsWithItsActor(t *testing.T) {
	draw := func(drawing, settings string, direction string) string {
		desk := harness.NewDesk(t)
		desk.Write("scripts/art.lua", `sprite("hero", `+drawing+`, { r = "red", [1] = "blue" }`+settings+`)`)
		desk.Write("main.lua", `local Hero = Rock:extend("Hero")
			Hero.look = "hero"
			world = World({ rows = 1, cols = 1 })
			world:add(Hero()):set_direction(`+direction+`)`)
		if result := desk.Run("show", "main.lua", "--out", "out.png"); result.OK()+result.Err != "" {
			t.Error(result.Err)
		}
		return desk.Read("out.png")
	}
	upright := draw(`"rr\n1."`, "", "0")
	top, foot := areaOf(t, upright, red), areaOf(t, upright, blue)
	if top.Size() != image.Pt(48, 24) || foot != image.Rect(0, 24, 24, 48).Add(top.Min) {
		t.Fatalf("red at %v, blue at %v", top, foot)
	}
	for _, drawing := range []string{"[[\n\trr\r\n\t1.\r\n]]", "[[\n  r r\n  1 .\n  ]]", "[[\n\n   rr  \n   1\n]]"} {
		if draw(drawing, "", "0") != upright {
			t.Errorf("%s is drawn otherwise", drawing)
		}
	}
	if got := areaOf(t, draw(`"rr\n1."`, "", "90"), red); got != image.Rect(24, 0, 48, 48).Add(top.Min) {
		t.Errorf("facing east, red is at %v", got.Sub(top.Min))
	}
	if draw(`"rr\n1."`, ", { turns = false }", "90") != upright {
		t.Error("it turned although turns is false")
	}
}

func TestACharacterThatTheFontLacksIsNeverAnEmptyBox(t *testing.T) {
	draw := func(sign, label string) string {
		desk := harness.NewDesk(t)
		desk.Write("main.lua", `local Snake = Rock:extend("Snake")
			Snake.look, Snake.sign = "", "`+sign+`"
			world = World({ rows = 1, cols = 1 })
			world:add(Snake()):set_label("`+label+`")`)
		desk.Run("show", "main.lua", "--out", "out.png").OK()
		return desk.Read("out.png")
	}
	if draw("🐍", "") != draw("S", "") {
		t.Error("the class's initial does not stand in for its sign")
	}
	if draw("S", "蛇ệ❤️") != draw("S", "?e♥") {
		t.Error("a label's characters have no stand-ins")
	}
}

func TestADungeonsTileCanWearASprite(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("main.lua", rubyRoom)
	if result := desk.Run("show", "main.lua", "--out", "out.png"); result.OK()+result.Err != "" || areaOf(t, desk.Read("out.png"), red).Empty() {
		t.Errorf("the ruby is not drawn: %s", result.Err)
	}
}

const rubyRoom = `tile("ruby", { sign = "r", look = "ruby", color = "blue" })
sprite("ruby", "r", { r = "red" })
world = dungeon.generate({ seed = 1, width = 20, height = 12, rules = {} })
world:set(world:farthest_spot(world:avatar()), "ruby")`

func TestAPNGSavedUnderTheNameOfAClassesBuiltInLookSaysHowToWearIt(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/hopper.lua", `local Hopper = Rock:extend("Hopper") Hopper.look = "frog"`)
	prompt := desk.Prompt()
	prompt.Ask("world = World()", "world:add(Hopper())", ":show")
	desk.Write("scripts/frog.png", plainPNG(4, red))
	prompt.AwaitError(`write look = "frog.png"`)
}
