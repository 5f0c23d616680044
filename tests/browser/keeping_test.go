package browser_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
)

func TestAWorldBuiltByHandIsKept(t *testing.T) { chromium.InEachBrowser(t, keepAWorld) }

func keepAWorld(t *testing.T, start chromium.Starter) {
	page, desk := openLane(t, start)
	placeRock(page)
	page.DoubleClickAt(page.ButtonMiddle("Reset"))
	page.WaitText("#alerts", "1 actor placed by hand")
	page.Type("u")
	page.WaitText("#status", "step 1")

	page.Choose("[data-picker=scenario]", "empty world")
	page.Press("Size")
	page.Type("4, 6\n")
	page.WaitFor(`document.getElementById("board").ariaLabel.startsWith("4 rows by 6")`)
	page.Press("Undo")
	wantAnswer(t, page, "world:get(2, 5):class_name()", "Rock")

	page.Press("Save")
	page.Type("mine\n")
	page.WaitText("#log", "mine.lua")
	if saved := desk.Read("scripts/scenarios/mine.lua"); !strings.Contains(saved, "Rock") {
		t.Errorf("the saved world is:\n%s", saved)
	}
}

func TestAFormActsOnItsOwnActor(t *testing.T) {
	page, _ := openLane(t, chromium.Start)
	page.ClickCell(1, 0)
	page.Press("set_direction")
	// While the form is open, another actor takes the place of its own.
	page.Prompt("walker = world:get(1, 0) walker:remove() world:add(Bug(), 1, 0)")
	page.WaitText("#inspector-title", "The Walker is gone")
	page.Type("180\n")
	page.WaitFor(`document.querySelector("#log [data-tone=bad]")`)
	wantAnswer(t, page, "world:get(1, 0):direction()", "0")
}

func TestErrorsStayInSight(t *testing.T) {
	page, desk := openLane(t, chromium.Start)
	desk.Write("scripts/broken.lua", "speed = = 1")
	page.WaitText("#alerts", "broken.lua:1")
	page.Prompt(`for line = 1, 600 do print("la", line) end`)
	page.WaitText("#log", "la\t600")
	page.ClickCell(1, 0)
	page.WaitText("#inspector-title", "Walker")
	wantInSight(t, page, "#alerts summary", "#board", "#inspector-title")
	page.Click("#alerts summary")
	page.WaitText("#alerts .source", "speed = = 1")
	page.Click("#alerts summary")

	page.Choose("[data-picker=play]", "24")
	page.WaitText("#message", "Use each card once")
	page.Type(kb.Escape + "\n")
	page.WaitText("#message", "Make 24")
	wantInSight(t, page, "#alerts summary", "#cards button", "#keypad-row button")
	page.Press("Quit")

	desk.Write("scripts/broken.lua", "speed = 1")
	page.WaitFor(`document.getElementById("alerts").hidden`)

	// A repeated error is one entry.
	desk.Write(walkerFile, walker(`error("ouch")`))
	page.WaitText("#log", "walker.lua")
	page.Type("sss")
	ask(page, "1")
	if log := page.Text("#log"); strings.Count(log, "walker.lua:9") != 1 || !strings.Contains(log, "3 times") {
		t.Errorf("the console says:\n%s", log)
	}

	desk.Write("scripts/scenarios/lane.lua", `scenario("lane", function() return World({ rows = 2, cols = 2 }) end)`)
	page.Click("#alerts [data-action=reset]")
	page.WaitText("#status", "0 actors")
}
