package classroom

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func TestTheReportInABrowser(t *testing.T) {
	right, wrong := jumpers(t)
	desk := harness.NewDesk(t)
	page := chromium.Start(t, desk, "--web")
	desk.Write("class.zip", zipped(t, map[string]string{
		"ada/jumper.lua":         right,
		"bob/jumper.lua":         wrong,
		"cy/jumper.lua":          strings.Replace(right, "+ Location.RIGHT", "- 90", 1),
		"<b>dee/jumper.lua":      jumperThat(`error("<script>document.title = 'taken'</script>")`),
		"eve/photo of code.jpeg": "",
	}))
	grade(t, desk, "jumper", "class.zip")
	address := "file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(desk.Dir, "out", "report.html")), "/")
	page.Do(chromedp.Navigate(address))

	contains(t, page.Text("#look"), "eve", "photo of code.jpeg")
	contains(t, page.Text("#mistakes article"), "2 students", "should face east (90), but it faces west (270)", "bob", "cy")
	contains(t, page.Text("#mistakes"), "<b>dee", "<script>")
	contains(t, page.Text("#failed li"), "turns right when it can do nothing else", "3")
	contains(t, page.Text("#alike"), "Same as the solution", "ada")
	page.WaitFor(`document.title.startsWith("Jumper") && document.scripts.length == 0`)
	page.WaitFor(`document.images.length == 4 && [...document.images].every(i => i.naturalWidth > 0 && i.clientWidth > 50)`)
	page.WaitFor(`document.querySelector("#spread li:last-child i").clientHeight > 50`)
	page.WaitFor(`performance.getEntriesByType("resource").length == 0`)

	// Bob's code, with the line of the wrong turn, and both runs.
	page.Do(chromedp.Click(`//tr[th/a="bob"]//a[.="code"]`))
	contains(t, page.Text(":target .failed"), "Location.LEFT")
	page.WaitFor(`[...document.querySelectorAll(":target .ran")].some(l => l.innerText.includes("can_land(near)")) &&
		![...document.querySelectorAll(":target .ran")].some(l => l.innerText.includes("move_to"))`)
	const showing = `[...document.querySelectorAll(":target .moment")].find(m =>
		Math.abs(m.getBoundingClientRect().x - m.closest(".screen").getBoundingClientRect().x) < 2)?.innerText`
	page.WaitFor(showing + ` == "After 1 step"`)
	page.WaitFor(showing + ` == "At the start"`)
	page.Do(chromedp.Click(`:target .buttons label:last-child`))
	page.WaitFor(showing + ` == "After 1 step" && document.querySelector(":target .strip").getAnimations().length == 0`)
	page.WaitFor(`[...document.querySelectorAll(":target .picture")].filter(p => p.clientWidth > 50 && p.clientHeight > 50).length == 4`)
	page.Do(chromedp.Click(`//tr[th/a="<b>dee"]//a[.="code"]`))
	contains(t, page.Text(":target .failed"), "<script>")

	page.Resize(380, 700)
	page.WaitFor(`document.documentElement.scrollWidth <= innerWidth`)
	page.WaitFor(`[...document.querySelectorAll("td > .name")].every(button => button.offsetWidth > button.offsetHeight)`)
}
