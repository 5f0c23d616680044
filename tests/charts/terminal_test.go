package charts

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func openView(desk *harness.Desk, scenario string) *harness.Terminal {
	terminal := desk.Terminal("--load", scenario)
	terminal.AwaitMatch(`(?m)^> *\s*\z`)
	terminal.Type(":view\r")
	terminal.Await("Leave", "step 0")
	return terminal
}

func TestAChartInTheTerminalMovesTheTimeline(t *testing.T) {
	terminal := openView(pondDesk(t), "pond")
	terminal.Type(strings.Repeat("s", 24))
	terminal.AwaitMatch(`depth +24`)
	x, y := terminal.Find("depth")
	const gutter = 3 // and then 28 columns hold 24 steps
	terminal.ClickAt(x+gutter+8, y+1)
	terminal.Await("step 7")
	terminal.AwaitMatch(`Days +7`)
	terminal.ClickAt(x+gutter+23, y+1) // the part that was rewound is still there to click
	terminal.AwaitMatch(`depth +20`)

	const shiftTab = "\x1b[Z"
	terminal.Type(strings.Repeat(shiftTab, 3) + harness.Left) // past Leave and Keys
	terminal.AwaitMatch(`depth +19`)
	terminal.Type(shiftTab + harness.Right + harness.Right + harness.Right + harness.Left)
	terminal.AwaitMatch(`Pond.rate +3`)
}

func TestTheTerminalShowsALargeModelWholeAndGroupsScenarios(t *testing.T) {
	desk := pondDesk(t)
	desk.Write("scripts/sea.lua", `scenario("sea", function() local world = World({ rows = 60, cols = 80 }) world:layer("salt"):fill(3) return world end)
		scenario("bare", function() return World() end)`)
	terminal := openView(desk, "sea")
	if screen := terminal.Await("scale 1:4", "salt", strings.Repeat("▀", 40)); strings.Contains(screen, "more") {
		t.Errorf("part of the board is out of sight:\n%s", screen)
	}
	terminal.Type("p")
	terminal.AwaitMatch(`(?s)Models.*pond.*> sea.*Actors.*bare`)
	terminal.Type(harness.Up + harness.Enter)
	terminal.Await("Pond.rate")
}
