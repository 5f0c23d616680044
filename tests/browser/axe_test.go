package browser_test

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
)

const seriousFaults = `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
	.filter(({impact}) => impact === "serious" || impact === "critical")
	.flatMap(({id, nodes}) => nodes.map(({target, failureSummary}) => id + " at " + target + ": " + failureSummary)))`

// auditor returns a function that has axe-core look at the page as it stands, light and dark.
func auditor(t *testing.T, open func() *chromium.Page) (*chromium.Page, func(state string)) {
	axe, err := os.ReadFile("../../runtime/internal/view/web/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Skip("no axe-core: run npm ci in runtime/internal/view/web")
	}
	page := open()
	chromium.Eval[bool](page, string(axe)+";true")
	page.Prefer("prefers-reduced-motion", "reduce") // or a colour would be judged halfway through its change
	return page, func(state string) {
		for _, theme := range []string{"dark", "light"} {
			chromium.Eval[string](page, `document.documentElement.dataset.theme = "`+theme+`"`)
			for _, fault := range chromium.Eval[[]string](page, seriousFaults) {
				t.Errorf("%s, %s: %s", state, theme, fault)
			}
		}
	}
}

func TestAxeFindsNoSeriousFaultInTheEditor(t *testing.T) {
	page, audit := auditor(t, func() *chromium.Page { page, _ := openLane(t, chromium.Start); return page })
	page.Prompt("print(1) print(nil + 1)")
	page.Press("Step")
	page.ClickCell(1, 1)
	page.WaitText("#inspector", "Walker")
	audit("the world")

	page.Press("Edit")
	page.WaitText("#files", "walker.lua")
	audit("the files")
	page.Press("New")
	audit("a new file")
	page.Press("Cancel")

	openInEditor(page, "actors/walker.lua")
	page.Press("Why")
	page.WaitText(".mirror .current", "act")
	audit("a walk")

	page.Click(code)
	page.Type(kb.End, ctrl)
	page.Type("print(1 != 'a') -- no\n")
	page.WaitText("#problems", "!=")
	page.Type("math.")
	page.WaitText("#completion", "abs")
	audit("typing")
}

func TestAxeFindsNoSeriousFaultInAnAssignment(t *testing.T) {
	page, audit := auditor(t, func() *chromium.Page { page, _ := openJumper(t); return page })
	audit("the task")
	paste(page, walkingJumper)
	saveFile(page)
	page.WaitText(".explanation", "but it is at (1, 0)")
	page.Resize(700, 650)
	audit("the checks")
}
