package charts

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

// In a race the hare starts late, and on the scale that they share the snail stays at the bottom.
const race = `
local Race = World:extend("Race")

function Race:act()
  local step = self:steps() + 1
  self:plot("snail", step, { chart = "Metres", color = "brown" })
  self:plot("cheers", step % 2)
  if step > 2 then
    self:plot("hare", 20 * (step - 2), { chart = "Metres", color = "#0000ff" })
  end
end

scenario("race", function() return Race() end)
`

const raceAtStep7 = "Metres:\n  snail: 7   ▁▁▁▁▁▁▁  (0 to 100)\n  hare: 100    ▂▄▅▇█  (0 to 100)\ncheers: 1  "

func raceDesk(t *testing.T) *harness.Desk {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/race.lua", race)
	return desk
}

func TestLinesShareAChartThroughRewindingSavingAndExport(t *testing.T) {
	desk := raceDesk(t)
	prompt := desk.Prompt()
	for _, entries := range [][]string{{":load race", ":step 7"}, {":back 6", ":step 6"}, {":save late", ":load late"}} {
		prompt.Ask(entries[0])
		if drawn := prompt.Ask(entries[1]); !strings.Contains(drawn, raceAtStep7) {
			t.Errorf("after %v:\n%s", entries, drawn)
		}
	}
	prompt.Ask(":export --charts race.svg", ":export race.csv", ":load race", ":step 4", ":export race.gif")
	wantAll(t, desk.Read("race.svg"), ">Metres<", ">snail<", ">hare<", "#0000ff")
	wantAll(t, desk.Read("race.csv"), "^step,snail,cheers,hare\n1,1,1,\n")
	if charts := strings.Count(desk.Read("race.svg"), ">step<"); charts != 2 {
		t.Errorf("the picture has %d charts", charts)
	}
}

func TestASharedChartOnATerminal(t *testing.T) {
	terminal := harness.StartTerminal(t, raceDesk(t).Command("--load", "race"), 100, 36)
	terminal.AwaitMatch(`\n>$`)
	terminal.Type(":view\r")
	terminal.Await("Space Run")
	terminal.Type("sssssss")
	terminal.AwaitMatch(`(?s)\* snail +7.*o hare +100.*100 +o.*\*\*\*`)
}

func TestASharedChartInThePage(t *testing.T) {
	page := chromium.Start(t, raceDesk(t), "--web", "--load", "race")
	page.Prompt(":step 7")
	page.WaitText(".chart.shared .curve-key", "100")
	page.Prompt(":back 6")
	page.WaitFor(`String([...document.querySelectorAll(".chart.shared .ahead")].map(line => line.points.length)) === "7,5"`)
}
