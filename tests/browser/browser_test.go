// Package browser_test uses the browser view of the real binary, in a real Chromium and Firefox.
package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const walkerFile = "scripts/actors/walker.lua"

// walker is a class whose act ends with a line of the test's choice, on line 9.
func walker(lastLine string) string {
	return `local Walker = Bug:extend("Walker")
function Walker:init(paces)
  Bug.init(self)
  self.paces = paces or 0
  self:set_direction(90)
end
function Walker:act()
  self.paces = self.paces + 1
  ` + lastLine + `
end
`
}

// openLane shows a board of 3 by 12, with a Walker that starts at row 1, column 0 and walks east.
func openLane(t *testing.T, start chromium.Starter) (*chromium.Page, *harness.Desk) {
	desk := harness.NewDesk(t)
	desk.Write(walkerFile, walker("self:move()"))
	desk.Write("scripts/scenarios/lane.lua", `scenario("lane", function()
  local world = World({ rows = 3, cols = 12 })
  world:add(Walker(), 1, 0)
  return world
end)`)
	page := start(t, desk, "--web")
	page.Choose("[data-picker=scenario]", "lane")
	wantWalker(t, page, "east", 1, 0)
	return page, desk
}

// wantWalker points at a cell, and waits for the page to say that the Walker is there.
func wantWalker(t *testing.T, page *chromium.Page, facing string, row, col int) {
	t.Helper()
	page.WaitText("#title", "lane")
	page.PointAt(row, col)
	page.WaitText("#pointed", fmt.Sprintf("Walker facing %s · row %d, column %d", facing, row, col))
}

func TestSteppingAndScrubbing(t *testing.T) { chromium.InEachBrowser(t, steppingAndScrubbing) }

func steppingAndScrubbing(t *testing.T, start chromium.Starter) {
	page, _ := openLane(t, start)
	page.Press("Step")
	wantWalker(t, page, "east", 1, 1)
	page.Prompt(":step 7")
	wantWalker(t, page, "east", 1, 8)
	page.Click("#timeline")
	wantWalker(t, page, "east", 1, 4)
	page.Press("Back")
	wantWalker(t, page, "east", 1, 3)

	page.Choose("[data-picker=speed]", "60 a second")
	page.Press("Run")
	page.WaitFor(`document.getElementById("timeline").valueAsNumber > 12`)
	page.Press("Pause")
	page.WaitText("[data-action=run]", "Run")
	page.Press("Reset")
	wantWalker(t, page, "east", 1, 0)
}

func TestPlacingAnActorAndCallingItsMethods(t *testing.T) {
	chromium.InEachBrowser(t, placingAnActorAndCallingItsMethods)
}

func placingAnActorAndCallingItsMethods(t *testing.T, start chromium.Starter) {
	page, _ := openLane(t, start)
	page.ClickCell(2, 5)
	page.Press("Walker")
	page.Type("40\n")
	page.WaitText("#fields", "40")
	page.Press("act")
	page.WaitText("#fields", "41")
	page.Press("move_to")
	page.Type("0, 9\n")
	wantWalker(t, page, "east", 0, 9)

	page.Prompt(`print("the prompt sees", world:get(0, 9).paces)`)
	page.WaitText("#log", "the prompt sees\t41")

	page.ClickCell(2, 2)
	page.DoubleClickAt(page.ButtonMiddle("Walker"))
	wantWalker(t, page, "east", 2, 2)
}

func TestSavingAScript(t *testing.T) { chromium.InEachBrowser(t, savingAScript) }

func savingAScript(t *testing.T, start chromium.Starter) {
	page, desk := openLane(t, start)
	desk.Write(walkerFile, walker("self:turn()"))
	page.WaitText("#log", "walker.lua")
	page.Press("Step")
	wantWalker(t, page, "south-east", 1, 0)

	const markup = `<img src=x onerror=alert(1)>`
	page.Press("Clear")
	desk.Write(walkerFile, walker(`print("`+markup+`") error("<b>ouch</b>")`))
	page.WaitText("#log", "walker.lua")
	page.Press("Side panel") // hidden, until an error brings it back
	page.Press("Step")
	page.WaitText("#log [data-tone=bad]", "walker.lua:9")
	page.WaitText("#log [data-tone=bad] .source", `error("<b>ouch</b>")`)
	page.WaitText("#log [data-tone=plain]", markup)
	page.Prompt(`Bug():mvoe()`)
	page.WaitText("#log .entry:last-child mark", "mvoe")
	if chromium.Eval[bool](page, `!!document.querySelector("#log img, #log b")`) {
		t.Error("a script's text became markup")
	}
}

func TestKeyboardAlone(t *testing.T) { chromium.InEachBrowser(t, keyboardAlone) }

func keyboardAlone(t *testing.T, start chromium.Starter) {
	page, _ := openLane(t, start)
	page.Type("sss")
	page.WaitText("#status", "step 3")
	page.Type("b")
	page.WaitText("#status", "step 2")

	// The cursor appears in the middle, at row 1, column 5.
	page.Type(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.ArrowLeft)
	page.WaitText("#board-speech", "Empty · row 0, column 4")
	page.WaitText("#inspector-title", "(0, 4)")
	page.Type("\n\t\t\n")
	page.WaitText("#inspector-title", "Rock")
	page.Type(kb.Escape + "t")
	page.WaitFor(`document.getElementById("inspector").hidden`)
	page.WaitText("#board-summary", "3 rows by 12 columns: 2 Flower")
	page.WaitText("#board-pieces", "Rock: row 0, column 4")
	page.Type("t")

	fitted, _ := page.CellMiddle(0, 0)
	page.Type("+")
	zoomed, _ := page.CellMiddle(0, 0)
	page.Type(kb.ArrowRight, chromedp.ModifierShift)
	panned, _ := page.CellMiddle(0, 0)
	page.Type("0")
	if again, _ := page.CellMiddle(0, 0); zoomed >= fitted || panned >= zoomed || again != fitted {
		t.Errorf("column 0 was at %v, zoomed at %v, panned at %v and fitted again at %v", fitted, zoomed, panned, again)
	}

	page.Type("?")
	page.WaitText("#keys", "Move the cursor")
	page.Type(kb.Escape + "/for n = 6, 7 do")
	page.Type("\n", chromedp.ModifierShift)
	page.Type("print(n * 111) end\n")
	page.WaitText("#log", "666\n777")
	page.Type("draft" + kb.ArrowUp)
	page.WaitText("#lua", "do\nprint")
	page.Type(kb.ArrowDown)
	page.WaitText("#lua", "draft")
}

func TestStoppingAnEndlessLoop(t *testing.T) {
	page := chromium.Start(t, harness.NewDesk(t), "--web", "--max-instructions", "0")
	page.Type("/while true do end\n")
	// A Stop that comes before the loop has begun finds nothing to stop.
	for deadline := time.Now().Add(harness.Patience); page.Text("#log [data-tone=bad]") == ""; page.Press("Stop") {
		if time.Now().After(deadline) {
			t.Fatal("the loop was not stopped")
		}
	}
	page.Type("print(6 * 7)\n")
	page.WaitText("#log", "42")
}

func TestReconnecting(t *testing.T) {
	direct, _ := openLane(t, chromium.Start)
	terrarium, err := url.Parse(direct.Address)
	if err != nil {
		t.Fatal(err)
	}
	// The page talks to Terrarium through a cable that the test can pull.
	var pulled atomic.Bool
	proxy := httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(&url.URL{Scheme: "http", Host: terrarium.Host})
		r.Out.Header.Del("Origin")
	}}
	cable := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if pulled.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	defer cable.Config.Close()

	page := direct.Visit(t, cable.URL+"/?"+terrarium.RawQuery)
	page.Prompt(`print("said once")`)
	page.WaitText("#log", "said once")
	pulled.Store(true)
	cable.CloseClientConnections()
	page.WaitText("#connection", "Reconnecting")
	page.Type("/print(6 * 7)\n")
	page.WaitText("#log", "not sent")
	page.Prompt(":step 5")

	pulled.Store(false)
	page.WaitText("#connection", "Live")
	wantWalker(t, page, "east", 1, 5)
	page.Type("\n")
	page.WaitText("#log", "42")
	if log := page.Text("#log"); strings.Count(log, "said once") != 1 {
		t.Errorf("the log is:\n%s", log)
	}

	if address := chromium.Eval[string](page, "location.href"); strings.Contains(address, "token") {
		t.Errorf("the address bar shows %s", address)
	}
	page.Do(chromedp.Reload())
	wantWalker(t, page, "east", 1, 5)
}
