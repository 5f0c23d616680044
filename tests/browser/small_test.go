package browser_test

import (
	"fmt"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

// wantInSight requires that nothing covers or cuts off any of these, in either small window.
func wantInSight(t *testing.T, page *chromium.Page, selectors ...string) {
	t.Helper()
	for _, size := range [][2]int64{{700, 650}, {1366, 625}} {
		page.Resize(size[0], size[1])
		page.Settle()
		page.WaitFor("document.getAnimations().length === 0")
		for _, selector := range append(selectors, "#lua", "#actions button", "select") {
			unseen := chromium.Eval[[]string](page, fmt.Sprintf(`(all => all.length === 0 ? ["none"] : all.filter(e => {
				const box = e.getBoundingClientRect();
				return ![box.top + 2, box.bottom - 2].every(y => e.contains(document.elementFromPoint(box.x + box.width / 2, y)));
			}).map(e => e.outerHTML.slice(0, 100)))([...document.querySelectorAll(%q)])`, selector))
			if len(unseen) > 0 {
				t.Errorf("at %d by %d, out of sight of %s: %q", size[0], size[1], selector, unseen)
			}
		}
	}
}

func TestSmallWindowsShowEverything(t *testing.T) { chromium.InEachBrowser(t, smallWindows) }

func smallWindows(t *testing.T, start chromium.Starter) {
	page := start(t, harness.NewDesk(t), "--web")
	page.Prompt("world:add(BoxBug(3), 1, 1)")
	page.ClickCell(1, 1)
	page.WaitText("#inspector-title", "BoxBug")
	page.WaitText("#log", "BoxBug")
	wantInSight(t, page, "#board", "#timeline", "#fields div", "#inspector-actions button:first-child", "#log .entry:last-child")

	page.Choose("[data-picker=play]", "24")
	page.WaitText("#message", "Use each card once")
	wantInSight(t, page, "#answer", "#message")
	page.Click("#answer")
	page.Type("3 3 8 8\nhint\nhint\nhint\n8+8+3+3\n")
	page.WaitText("#message", "makes 22")
	page.WaitText("#message", "Hint 3")
	wantInSight(t, page, "#countdown", "#cards button", "#message p", "#answer", "#keypad-row button")

	page.Choose("[data-picker=play]", "dungeon")
	page.WaitText("#title", "Dungeon")
	page.Type("n1s?")
	page.WaitText("#legend", "key")
	wantInSight(t, page, "#board", "#status", "#legend li")
}
