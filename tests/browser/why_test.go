package browser_test

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
)

// The planted bug: the Walker should turn after every third pace, but its helper asks for four.
const countingWalker = `local Walker = Bug:extend("Walker")
function Walker:init()
  Bug.init(self)
  self.paces = 0
  self:set_direction(90)
end
function Walker:is_tired()
  return self.paces > 3 -- <b>tired</b> after three
end
function Walker:act()
  if self:is_tired() then
    self:turn()
  else
    self.paces = self.paces + 1
    self:move()
  end
end
`

func TestFindingAPlantedBugWithWhy(t *testing.T) {
	page, desk := openLane(t, chromium.Start)
	desk.Write(walkerFile, countingWalker)
	page.WaitText("#log", "walker.lua")
	page.Prompt(":step 4")
	wantWalker(t, page, "east", 1, 4)
	page.ClickCell(1, 4)
	page.Press("Why?")
	page.WaitText("#listing h2", "walker.lua")
	ran := chromium.Eval[string](page, `[...document.querySelectorAll("#listing .ran")].map((li) => li.dataset.line).join()`)
	if ran != "7,8,10,11,14,15" || chromium.Eval[bool](page, `!!document.querySelector("#listing b")`) {
		t.Errorf("the marked lines are %s, or a comment became markup", ran)
	}

	page.Press("Next")
	page.WaitText("#listing .outcome", "Line 11: false")
	page.Press("Into")
	page.Press("Next")
	page.WaitText("#listing .outcome", "Line 8: returns false (self.paces is 3)")
	page.WaitText("#listing .fields", "self.paces\n3")
	page.Press("Out")
	page.WaitText("#listing [aria-current]", "self.paces = self.paces + 1")
	page.Press("Previous")
	page.WaitText("#listing [aria-current]", "self.paces > 3")

	page.Click(`#listing [data-line="15"]`)
	page.WaitText("#listing .outcome", "Walker moves from (1, 3) to (1, 4)")
	page.PointAt(1, 3)
	page.WaitText("#pointed", "Walker")
	page.Press("Next")
	page.PointAt(1, 4)
	page.WaitText("#pointed", "Walker")

	page.Click(`#listing [data-line="12"]`) // it did not run, so the world runs until it does
	page.WaitText("#title", "in step 5")
	page.WaitText("#listing .outcome", "turns from 90 to 135")

	desk.Write(walkerFile, strings.Replace(countingWalker, "> 3", ">= 3", 1))
	page.WaitFor(`document.getElementById("listing").hidden`)
	page.Prompt(":back 2")
	page.Prompt(":step")
	wantWalker(t, page, "south-east", 1, 3)
}
