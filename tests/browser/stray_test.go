package browser_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
)

// placeRock adds an actor by hand, and steps once so that a reset would show.
func placeRock(page *chromium.Page) {
	page.ClickCell(2, 5)
	page.Press("Rock")
	page.WaitText("#inspector-title", "Rock")
	page.Press("Step")
	page.WaitText("#status", "step 1")
}

// ask runs Lua through the page, after all that the page has sent, and returns what it printed.
func ask(page *chromium.Page, expression string) string {
	mark := time.Now().Format("150405.000000")
	page.Click("#lua")
	page.Type(`print("` + mark + `" .. "=", ` + expression + ")\n")
	page.WaitText("#log", mark+"=")
	_, answer, _ := strings.Cut(page.Text("#log"), mark+"=\t")
	answer, _, _ = strings.Cut(answer, "\n")
	return answer
}

func wantAnswer(t *testing.T, page *chromium.Page, expression, want string) {
	t.Helper()
	if got := ask(page, expression); got != want {
		t.Fatalf("%s is %q, want %q. The page says:\n%s", expression, got, want, page.Text("body"))
	}
}

func TestStrayKeysAndClicks(t *testing.T) { chromium.InEachBrowser(t, strayKeysAndClicks) }

func strayKeysAndClicks(t *testing.T, start chromium.Starter) {
	page, desk := openLane(t, start)
	desk.Write("scripts/scenarios/others.lua", `for _, name in ipairs({ "back", "spiral", "woods" }) do
  scenario(name, function() return World() end)
end`)
	page.WaitText("#log", "others.lua")
	placeRock(page)
	const state = "world:steps(), #world:actors(Rock)"

	// A closed list passes keys on, whether the mouse or Tab left the focus there.
	pressOnList := func(cameByTab bool, keys ...string) {
		for _, key := range keys {
			chromium.Eval[bool](page, fmt.Sprintf(`(document.querySelector("[data-picker=scenario]").focus(), document.body.classList.toggle("tabbing", %t))`, cameByTab))
			page.Type(key)
		}
	}
	pressOnList(false, "s", "b", kb.End, kb.ArrowDown, "w")
	wantAnswer(t, page, state, "1\t1")
	pressOnList(true, "s", "b", "w")
	wantAnswer(t, page, state, "1\t1")

	// Anywhere in the console is as good as the Lua line.
	edge := chromium.Eval[[2]float64](page, `(box => [box.left + 3, box.top + 8])(document.querySelector(".lua-line").getBoundingClientRect())`)
	for _, click := range []func(){
		func() { page.ClickAt(edge[0], edge[1]) },
		func() { page.Press("Clear") },
		func() { page.Click("#console-title") },
	} {
		page.Type(kb.Escape)
		click()
		page.Type("print(world:rows() * 111)\n")
		page.WaitText("#log .entry:last-child", "333")
	}
	page.Press("Show cleared")
	page.WaitText("#log", "others.lua")

	// A word typed on the board presses no buttons.
	page.Type(kb.Escape + "print(world)")
	page.WaitText("#log", "Those keys did nothing")
	wantAnswer(t, page, state, "1\t1")

	// The second half of a double click or Enter would call a method of the new actor, or step the world.
	page.ClickCell(0, 7)
	page.DoubleClickAt(page.ButtonMiddle("Bug"))
	page.WaitText("#inspector-title", "Bug")
	page.Type(kb.ArrowRight + kb.ArrowRight)
	page.WaitText("#inspector-title", "(0, 9)")
	page.Type("\n\n")
	wantAnswer(t, page, "world:get(0, 7):direction(), world:get(0, 9)", "0\tnil")
	if log := page.Text("#log"); strings.Contains(log, "world:get(0, 7):act") || strings.Count(log, "world:add(Bug") != 1 {
		t.Errorf("the log is:\n%s", log)
	}

	// Step is meant twice.
	page.DoubleClickAt(page.ButtonMiddle("Step"))
	page.WaitText("#status", "step 3")

	// This comes last, since a test's keys cannot close Firefox's list.
	pressOnList(true, kb.ArrowDown)
	page.WaitFor(`document.querySelector("[data-picker=scenario]:open")?.value === "lane"`)
}

func TestAVerdictOutlastsADoublePress(t *testing.T) {
	page, _ := openLane(t, chromium.Start)
	page.Choose("[data-picker=play]", "24")
	page.WaitText("#message", "Use each card once")
	for verdict, finish := range map[string]func(){
		"Correct":  func() { page.Type("4*6*1*1\n\n") },
		"4*6":      func() { page.Type("4*6*1*1"); page.DoubleClickAt(page.ButtonMiddle("Enter")) },
		"answer: ": func() { page.DoubleClickAt(page.ButtonMiddle("Solve it for me")) },
	} {
		page.Type("cards 4 6 1 1\n")
		page.WaitText("#message", "Make 24 from")
		finish()
		ask(page, "1")
		if message := page.Text("#message"); !strings.Contains(message, verdict) {
			t.Errorf("want %q, but the message is %q", verdict, message)
		}
		page.Type(kb.Escape)
	}
	time.Sleep(chromium.DoubleTime)
	page.Type("\n")
	page.WaitText("#message", "Make 24 from")
}
