package pictures

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

var update = flag.Bool("update", false, "remake the pictures in docs/images")

// docsImage is where a picture of the docs goes: into docs/images with -update, and otherwise nowhere
// that lasts, so that an ordinary run only proves that it can still be made.
func docsImage(t *testing.T, name string) string {
	if *update {
		return filepath.Join(harness.Root(), "docs", "images", name)
	}
	return filepath.Join(t.TempDir(), name)
}

func TestDocsFilm(t *testing.T) {
	desk, path := harness.NewDesk(t), docsImage(t, "demo.gif")
	desk.Run("show", "garden", "--steps", "24", "--out", path).OK()
	if size := len(readFile(t, path)); size > 1<<20 {
		t.Errorf("the README's film weighs %d bytes", size)
	}
}

func TestDocsLooks(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("looks.lua", readFile(t, "testdata/looks.lua"))
	if result := desk.Run("show", "looks.lua", "--out", docsImage(t, "looks.png")); result.Status != 0 || strings.Contains(result.Err, "warning") {
		t.Error(result.Err)
	}
}

func TestDocsBrowser(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	page := chromium.Start(t, desk, "--web")
	page.Prefer("prefers-color-scheme", "light")
	page.Resize(1440, 800)
	page.Prompt(":load ant_colony")
	page.Prompt(":step 200")
	page.WaitText("#status", "step 200")
	page.Prompt(":back 40")
	page.WaitText("#status", "step 160")
	chromium.Eval[string](page, `location.hash = "edit=models/ant_colony.lua:40"`)
	page.WaitFor(`document.getElementById("code-text").value.includes("Ant")`)
	page.Settle()
	page.Screenshot(docsImage(t, "browser.png"))
}

func TestDocsPrompt(t *testing.T) {
	const cols, rows = 76, 60
	desk := harness.NewDesk(t)
	desk.Run("init").OK()
	terminal := harness.StartTerminal(t, desk.Command(), cols, rows, "COLORTERM=truecolor")
	answered := func(text string) {
		t.Helper()
		terminal.AwaitMatch(`(?s)` + regexp.QuoteMeta(text) + `.*\n>$`)
	}
	answered("Terrarium")
	terminal.Type(":load jumper\r")
	answered("step 0")
	terminal.Type(":step\r")
	answered("step 1")
	terminal.Type("-- In an editor, make Jumper:jump drop a flower, and save.\r")
	answered("drop a flower")
	const jumper, jump = "scripts/actors/jumper.lua", "  self:move_to(self:location_ahead(2))\n"
	desk.Write(jumper, strings.Replace(desk.Read(jumper), jump,
		"  local from = self:location()\n"+jump+"  self:world():add(Flower(self:color()), from)\n", 1))
	answered("Reloaded")
	terminal.Type(":step 2\r")
	answered("step 3")

	svg := screenshot(terminal.Output(), cols, rows)
	if err := os.WriteFile(docsImage(t, "prompt.svg"), []byte(svg), 0o644); err != nil {
		t.Fatal(err)
	}
}
