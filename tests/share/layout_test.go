package share_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"terrarium/internal/chromium"
)

func TestAPuzzlesPickersLeaveRoomForItsTitle(t *testing.T) {
	page := chromium.Open(t, write(newDesk(t), "maze.html", "share", "maze"))
	page.WaitText("#title", "maze by a_star")
	for _, width := range []int64{1366, 1280, 1024} {
		page.Resize(width, 768)
		page.Settle()
		if chromium.Eval[bool](page, `(title => title.scrollWidth > title.clientWidth)(document.getElementById("title"))`) {
			t.Errorf("the title is cut in a window %d wide", width)
		}
	}
}

func TestAGameFitsAPhoneHeldSideways(t *testing.T) {
	page := chromium.Open(t, write(newDesk(t), "snake.html", "share", "snake"))
	for _, size := range [][2]int64{{915, 380}, {740, 360}} {
		page.Do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape))
		page.WaitText("#arrows", "↓")
		page.Settle()
		if !chromium.Eval[bool](page, `["board", "arrows", "actions"].map(id => document.getElementById(id).getBoundingClientRect())
			.every((box, i) => box.bottom <= innerHeight && box.right <= innerWidth && (i > 0 || box.height > innerHeight / 2))`) {
			t.Errorf("at %v, the board is small or the keys are out of sight", size)
		}
	}
	x, y := page.Middle("#arrows [data-key=down]")
	page.TapAt(x, y)
	page.WaitText("#ending", "You hit the wall")
	if _, after := page.Middle("#arrows [data-key=down]"); after != y {
		t.Errorf("at the ending the arrows moved from %v to %v, so a late tap would press another button", y, after)
	}
}
