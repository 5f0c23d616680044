package browser_test

import (
	"os"
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

const walkingJumper = `local Jumper = Actor:extend("Jumper")
function Jumper:act()
  self:move_to(self:location():adjacent(self:direction()))
end
`

func openJumper(t *testing.T) (*chromium.Page, *harness.Desk) {
	desk := harness.NewDesk(t)
	desk.Run("assignment", "start", "jumper", "my work").OK()
	page := chromium.Start(t, desk, "check", "my work", "--web")
	awaitFile(page, "jumper.lua")
	page.WaitText("#check-count", "0 of")
	return page, desk
}

func TestAnAssignmentInThePage(t *testing.T) {
	page, desk := openJumper(t)
	page.WaitText("#task table", "the place one ahead")
	paste(page, walkingJumper)
	saveFile(page)
	page.WaitText(".explanation", "should be at (0, 0), but it is at (1, 0)")
	wantText(t, strings.Join(strings.Fields(strings.ToLower(page.Text(".boards"))), " "), "before expected yours")
	if passed, _, _ := strings.Cut(page.Text("#check-summary"), ":"); !strings.Contains(desk.Run("check", "my work").Out, passed) {
		t.Errorf("the command does not say %q", passed)
	}

	page.Press("Play this world")
	page.WaitText("#step-now", "1")
	page.ClickCell(1, 0)
	page.Press("Why")
	page.WaitText(".mirror .current", "function Jumper:act()")

	solution, err := os.ReadFile("../../stdlib/assignments/jumper/solution/jumper.lua")
	if err != nil {
		t.Fatal(err)
	}
	desk.Write("my work/jumper.lua", string(solution)) // as another editor would
	page.WaitFor(`document.querySelector("#check-count[data-tone=good]")`)
	page.WaitText(code, string(solution))
}
