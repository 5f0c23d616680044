//go:build unix

package twentyfour

import (
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

const halving = `
local function halve(n, times)
  if times == 0 then return "1*2*3*4" end
  local answer = halve(n / 2, times - 1)
  return answer
end
strategy("halving", function(cards) halve(Fraction(1), 1) return (halve(Fraction(3), 2)) end)
`

var watchHalving = []string{"24", "solve", "1", "2", "3", "4", "--strategy", "halving"}

func TestCallsOnATerminalFollowEdits(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/halving.lua", halving)
	term := desk.Terminal(append(watchHalving, "--watch")...)
	term.Await("Call 1 of 6", "halving({ 1, 2, 3, 4 })")
	term.Type("so")
	term.Await("Call 4 of 6", "halving.lua:2  halve with n = 3, times = 2")
	term.Type("s")
	term.Await("halve(3/2, 1)")
	desk.Write("scripts/halving.lua", strings.Replace(halving, "n / 2", "n / 5", 1))
	term.Await("Call 5 of 6", "halve(3/5, 1)")
	term.Type("a")
	term.Await("Solved: 1*2*3*4", "halve(3/25, 0)")
	term.Type(harness.Escape)
	if status := term.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestCallsAtThePrompt(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/halving.lua", halving)
	term := desk.Terminal()
	term.Await(":quit leaves")
	term.Type(`world = twentyfour.watch({ 1, 2, 3, 4 }, 24, "halving")` + harness.Enter + ":step 4" + harness.Enter)
	term.Await("Call 5 of 6", "halve(3/2, 1)")
	term.Type(":back 3" + harness.Enter)
	term.Await("Call 2 of 6")
}

func TestCallsInTheBrowser(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/halving.lua", halving)
	page := chromium.Start(t, desk, append(watchHalving, "--web")...)
	page.WaitText("#status", "Call 1 of 6")
	page.Press("Step")
	page.WaitText("#tree", "halve(1, 1)")
	page.Press("Answer")
	page.WaitText("#message", "Solved: 1*2*3*4")
	page.WaitText("#tree", "halve(3/4, 0)")
}
