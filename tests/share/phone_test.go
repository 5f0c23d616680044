package share_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
)

const chase = `local Hero = Actor:extend("Hero")
function Hero:on_key(key)
  if key == "right" then self:move_to(0, self:location().col + 1) end
  if self:location().col == 2 then self:world():finish("Home at last") end
end
scenario("chase", function()
  local world = World({ rows = 1, cols = 3 })
  world:add(Hero(), 0, 0):set_look("dot")
  return world
end)`

func TestASharedGameIsReadyToPlayByKeyAndByTouch(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/chase.lua", chase)
	desk.Write("scripts/looks/dot.png", picture(t))
	page := chromium.Open(t, write(desk, "chase.html", "share", "chase"))
	page.WaitText("#title", "chase")
	page.Type(kb.ArrowRight)
	page.WaitText("#status", "step 1")
	page.BecomePhone()
	page.TapAt(page.Middle("#arrows [data-key=right]"))
	page.WaitText("#ending", "Home at last")
	if log := page.Text("#log"); log != "" {
		t.Errorf("the console says %q", log)
	}
	if !chromium.Eval[bool](page, "scrollY === 0 && document.documentElement.scrollWidth <= innerWidth") {
		t.Error("the game does not fit the phone")
	}

	page = page.Visit(t, write(desk, "24.html", "share", "24"))
	page.TapAt(page.ButtonMiddle("Start"))
	page.WaitText("#countdown-time", "5")
}
