package charts

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
)

func TestThePageShowsAModel(t *testing.T) {
	desk := pondDesk(t)
	desk.Write("scripts/bare.lua", `scenario("bare", function() return World() end)`)
	page := chromium.Start(t, desk, "--web", "--load", "pond")
	page.Prompt(`world:show("<b>name", "<i>value")`)
	page.Prompt(":step 20")
	page.WaitText(".chart b", "20")
	page.WaitText(".facts", "<b>name")
	page.WaitText(".facts", "<i>value")
	page.WaitText(".shading-key", "water")
	page.WaitFor(`document.querySelector("optgroup[label=Models] option").value === "pond"`)
	x, y := page.CellMiddle(1, 2)
	page.WaitFor(fmt.Sprintf(`(board => (box => (([r, g, b]) => b > 230 && r + g < 60)(
			board.getContext("2d").getImageData((%v - box.x) * devicePixelRatio, (%v - box.y) * devicePixelRatio, 1, 1).data))
			(board.getBoundingClientRect()))(document.querySelector("#board"))`, x, y))

	pressRightOn := func(selector string) {
		chromium.Eval[bool](page, fmt.Sprintf("document.querySelector(%q).focus(), true", selector))
		page.Type(kb.ArrowRight)
	}
	page.Click(".plot")
	page.WaitText("#status", "step 10")
	page.WaitFor(`document.querySelector(".plot .ahead").points.length === 11 && document.querySelector(".plot .past").points.length === 10`)
	pressRightOn(".plot input")
	page.WaitText("#status", "step 11")

	page.Click(".slider input")
	page.WaitText(".slider b", "5")
	pressRightOn(".slider input")
	page.WaitText(".slider b", "6")
	page.Press("Step")
	page.WaitText(".chart b", "17")

	chromium.Eval[bool](page, `(URL.createObjectURL = blob => { blob.text().then(text => window.downloaded = text); return "#"; },
			HTMLAnchorElement.prototype.click = function () { window.downloadName = this.download; }, true)`)
	page.Click(".downloads button")
	page.WaitFor(`window.downloadName === "pond.csv" && window.downloaded !== undefined`)
	if table := chromium.Eval[string](page, "window.downloaded"); !strings.HasPrefix(table, "step,depth\n1,1\n") || !strings.HasSuffix(table, "\n11,11\n12,17\n") {
		t.Errorf("the download holds:\n%s", table)
	}

	for _, size := range [][2]int64{{700, 650}, {1366, 625}} {
		page.Resize(size[0], size[1])
		page.Settle()
		if !chromium.Eval[bool](page, `(model => model.scrollHeight <= model.clientHeight && document.querySelector("#board").getBoundingClientRect().right <= model.getBoundingClientRect().left + 1)
				(document.querySelector("#model"))`) {
			t.Errorf("at %v the panel is cut off, or lies over the board", size)
		}
	}
}
