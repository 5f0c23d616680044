package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func TestAScriptAsksInThePage(t *testing.T) {
	page := chromium.Start(t, harness.NewDesk(t), "--web")
	page.Click("#lua")
	page.Type(`io.write("Your" .. " name? ") print("Hello " .. io.read()) print(io.read() * 2) io.read()` + kb.Enter)
	page.WaitText("#log", "Your name?")
	page.Type("Ada" + kb.Enter)
	page.WaitText("#log", "Hello Ada")
	page.Settle()
	page.Click("#answer")
	page.Type("21" + kb.Enter)
	page.WaitText("#log", "42")
	page.Press("Stop")
	page.WaitText("#log", "stopped: interrupted")
}
