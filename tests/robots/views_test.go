package robots_test

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

const counted = "for lap = 1, 3 do\nself:move() -- <b>on</b>\nend\nself:turn_left()"

func deskWithKarel(t *testing.T) *harness.Desk {
	desk := harness.NewDesk(t)
	desk.Write("scripts/s.lua", walk)
	desk.Write("scripts/ticker.lua", ticker("1"))
	desk.Write("scripts/karel.lua", karel(counted))
	return desk
}

func TestThePageFollowsTheProgramAndASave(t *testing.T) {
	desk := deskWithKarel(t)
	page := chromium.Start(t, desk, "--web", "--load", "s")
	page.WaitText("#listing .outcome", "starts at the next step")
	page.Press("Step")
	page.Press("Step")
	page.WaitText("#listing .fields", "2")
	page.WaitText("#listing [aria-current]", "self:move() -- <b>on</b>")
	page.Prompt(":step 2")
	page.WaitText("#listing [aria-current]", "self:turn_left()")
	page.Press("Back")
	page.WaitText("#listing [aria-current]", "self:move()")

	desk.Write("scripts/karel.lua", karel(strings.Replace(counted, "1, 3", "1, 2", 1)))
	page.WaitText("#listing [aria-current]", "self:turn_left()")
	page.WaitText("#listing .outcome", "Karel at (6, 4)")
}

func TestTheTerminalShowsTheLineInAnyWindow(t *testing.T) {
	terminal := harness.StartTerminal(t, deskWithKarel(t).Command("--load", "s"), 80, 24)
	terminal.Await("Karel starts at the next step.")
	terminal.Type(":view\r")
	terminal.Await("Leave", "step 0")
	terminal.Type("ss")
	terminal.Await("4 > self:move()", "lap = 2")
	terminal.Resize(40, 20)
	terminal.Type("ss")
	terminal.Await("karel.lua:6  self:turn_left()")
}
