//go:build unix

package twentyfour

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestARoundOnATerminal(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	term := desk.Terminal("24", "--player", "Ada")
	term.Await("Use each card once")
	term.Type(harness.Enter)
	cards := term.AwaitMatch(`Make 24 from ([\d ]+)\.`)[1]
	term.Type("24" + harness.Enter)
	term.Await("24 is not among the cards")
	term.Click("Pause")
	term.Await("one try only")
	answer := strings.TrimSpace(desk.Run("24", "solve", cards).OK())
	term.Type(answer + harness.Enter + harness.Enter) // a double Enter does not deal again
	term.Await("Correct", "Terrarium's answer")
	term.Click("History")
	term.Await("won")
	term.Click("Back")
	term.Await("New round")
	term.Type("quit" + harness.Enter)
	if status := term.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	if rounds := history(t, desk); len(rounds) != 1 || rounds[0].Result != "won" || rounds[0].Answer != answer || !rounds[0].Paused {
		t.Errorf("recorded %+v", rounds)
	}
}

func TestLeavingTheTerminalRecordsTheRound(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	term := desk.Terminal("24", "--cards", "3 3 8 8")
	term.Await("Make 24")
	term.Type("\x03")
	term.Wait()
	if rounds := history(t, desk); len(rounds) != 1 || rounds[0].Result != "left" {
		t.Errorf("recorded %+v", rounds)
	}
}

func TestASavedStrategyCanBeTheOpponent(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/mine.lua", `strategy("mine", function() error("first version") end)`)
	term := desk.Terminal("24", "--opponent", "mine", "--cards", "3 3 8 8")
	term.Await("mine is out")
	desk.Write("scripts/mine.lua", `strategy("mine", twentyfour.solve)`)
	term.AwaitMatch(`(?i)reloaded`)
	term.Type("new" + harness.Enter)
	term.Await("mine is thinking")
}
