// Package charts tests what a world shows beside its board: facts, charts, sliders and shaded layers.
package charts

import (
	"bytes"
	"image/color"
	"image/gif"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

// pond fills by its rate at each step, so that its depth tells every rate that it has had.
const pond = `
local Pond = World:extend("Pond")
Pond.rate = 1
slider(Pond, "rate", 0, 10)

function Pond:init()
  World.init(self, { rows = 3, cols = 4 })
  self.first_rate = Pond.rate
  self:layer("water", { color = "#0000ff" })
end

function Pond:act()
  self:layer("water"):add(1, 2, self.rate)
  self:plot("depth", self:layer("water"):sum())
  self:show("Days", self:steps() + 1)
end

scenario("pond", function() return Pond() end)
`

func pondDesk(t *testing.T) *harness.Desk {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/pond.lua", pond)
	return desk
}

func wantAll(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			t.Errorf("no %s in:\n%s", pattern, text)
		}
	}
}

func TestFactsAndSeriesRewind(t *testing.T) {
	prompt := pondDesk(t).Prompt("--load", "pond")
	wantAll(t, prompt.Ask(":step 150"), `Days: 150`, `depth: 150 +▁.*█ +\(0 to 150\)`, `(?m)^1 +\. +\. +█ +\.$`, `█ = water, from 0 to 150`)
	wantAll(t, prompt.Ask(":back 90"), `Days: 60\n`, `depth: 60 `)
	prompt.Ask("Pond.rate = 2", ":step 10")
	prompt.Expect(`#world:series("depth"), world:series("depth")[60], world:series("depth")[70]`, "70\t60\t80")
	if start := prompt.Ask(":back 70"); strings.Contains(start, "Days") || strings.Contains(start, "depth") {
		t.Errorf("step 0 shows what came later:\n%s", start)
	}
}

func TestAFailedActTakesItsPointBack(t *testing.T) {
	desk := pondDesk(t)
	desk.Write("scripts/pond.lua", strings.Replace(pond, `self:show(`, `assert(not broken) self:show(`, 1))
	prompt := desk.Prompt("--load", "pond")
	prompt.Ask(":step", "broken = true", ":step", "broken = false", ":step")
	prompt.AwaitError("assertion failed")
	prompt.Expect(`table.concat(world:series("depth"), " ")`, "1 2")
}

func TestSaveKeepsFactsChartsAndSliders(t *testing.T) {
	desk := pondDesk(t)
	desk.Pipe(":load pond\n:step 2\nPond.rate = 2.5\n:step\nworld:plot('odd', 7)\n:step 2\nworld:plot('odd', -1e-9)\n:save kept\n:export before.csv\n").OK()
	shown := desk.Pipe(":load kept\n:export after.csv\nPond.rate = 4\n:reset\n:list\n").OK()
	wantAll(t, shown, `(?s)Days: 5\nPond.rate = 2.5 .*Days: 5\nPond.rate = 4 `, `Saved worlds: kept`)
	const want = "step,depth,odd\n1,1,\n2,2,\n3,4.5,7\n4,7,\n5,9.5,-1e-09\n"
	if before, after := desk.Read("before.csv"), desk.Read("after.csv"); before != want || after != want {
		t.Errorf("before the save:\n%s\nafter it:\n%s\nwant:\n%s", before, after, want)
	}
}

func TestSaveSaysWhatItLeavesOutOfALongChart(t *testing.T) {
	desk := pondDesk(t)
	saved := desk.Pipe(":load pond\nfor i = 1, 20000 do world:plot('many', i / 7) end\n:save kept\n")
	wantAll(t, saved.Out+saved.Err, `first 8000 points of the chart "many"`)
	wantAll(t, desk.Pipe(":load kept\n#world:series('many'), world:series('many')[12000] == 20000 / 7\n").OK(), "12000\ttrue")
}

func TestPicturesShowLayersAndCharts(t *testing.T) {
	desk := pondDesk(t)
	for _, file := range []string{"pond.png", "pond.gif", "pond.svg"} {
		desk.Run("show", "pond", "--steps", "12", "--out", file).OK()
	}
	desk.Run("show", "pond", "--steps", "12", "--charts", "--out", "charts.png").OK()
	count := func(file string, wanted func(color.NRGBA) bool) (pixels int) {
		picture, err := png.Decode(strings.NewReader(desk.Read(file)))
		if err != nil {
			t.Fatal(err)
		}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if wanted(color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)) {
					pixels++
				}
			}
		}
		return pixels
	}
	water := func(c color.NRGBA) bool { return c.B > 240 && c.R < 30 && c.G < 30 }
	line := func(c color.NRGBA) bool { return c == color.NRGBA{0x1f, 0x77, 0xc4, 255} }
	if cell := 48 * 48; count("pond.png", water) < cell || count("pond.png", water) > cell+300 || count("charts.png", water) > 0 {
		t.Errorf("%d pixels of water with the board, and %d without; want one cell and none", count("pond.png", water), count("charts.png", water))
	}
	if beside, alone := count("pond.png", line), count("charts.png", line); beside < 100 || alone < 2*beside-100 {
		t.Errorf("the line has %d pixels beside the board, and %d alone", beside, alone)
	}
	wantAll(t, desk.Read("pond.svg"), `<polyline points="([\d.]+,[\d.]+ ){11}[\d.]+,[\d.]+"`, `>Days<`, `>water<`, `>Pond.rate<`, `<image `)
	if film, err := gif.DecodeAll(bytes.NewReader([]byte(desk.Read("pond.gif")))); err != nil || len(film.Image) != 13 {
		t.Errorf("the GIF: %v", err)
	}
}
