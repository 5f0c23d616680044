package twentyfour

import (
	"fmt"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

func TestARoundClickedTogetherInABrowser(t *testing.T) {
	t.Parallel()
	chromium.InEachBrowser(t, clickARoundTogether)
}

func clickARoundTogether(t *testing.T, start chromium.Starter) {
	desk := harness.NewDesk(t)
	page := start(t, desk, "24", "--web", "--player", "<b>Ada</b>")
	page.WaitText("#message", "Use each card once")
	page.Type("3 3 8 8\n")
	page.WaitText("#message", "Make 24 from 3 3 8 8")
	page.Type("8+8+3+3\n")
	page.WaitText("#message", "makes 22")

	for _, click := range []any{3, "÷", "(", 1, "-", 4, "÷", 2, ")"} {
		if place, isCard := click.(int); isCard {
			page.Click(fmt.Sprintf("#cards button:nth-of-type(%d)", place))
		} else {
			page.Click(fmt.Sprintf("[data-key=%q]", click))
		}
	}
	page.Type("\n")
	page.WaitText("#message", "Correct")

	page.Press("Leaderboard")
	page.WaitText("#table", "<b>Ada</b>")
	page.Press("Back")
	page.WaitText("#message", "Correct")
	page.Press("History")
	page.WaitText("#table", "8÷(3-8÷3)")
	page.Press("Clear history")
	page.WaitText("#message", "Delete 1 round")
	page.Press("No")
	page.WaitText("#table", "8÷(3-8÷3)")
	page.Press("Clear history")
	page.Press("Yes, delete")
	page.WaitText("#message", "Deleted 1 round")
	if rounds := history(t, desk); len(rounds) != 0 {
		t.Errorf("%+v are left", rounds)
	}
}
