package twentyfour

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/twentyfour"
)

const revealed = "Terrarium's answer: 8/(3-8/3) = 24"

func TestCardsLieFaceDownUntilTheStart(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.wait(100)
	if s := tb.Scene(); len(s.Cards) != 4 || s.Cards[0].Rank != "" || s.Countdown != nil {
		t.Errorf("got %+v", s)
	}
	tb.press("Start")
	tb.now = tb.now.Add(300 * time.Millisecond)
	if wait, _ := tb.Wait(); tb.Scene().Countdown.Seconds != 60 || wait != 700*time.Millisecond || tb.Scene().Cards[0].Rank == "" {
		t.Errorf("got %+v, and the next tick in %v", tb.Scene(), wait)
	}
	tb.recorded()
}

func TestAWonRoundIsRecordedAtOnceAndCanBeReturnedTo(t *testing.T) {
	tb := sit(t, t.TempDir())
	start := tb.now
	tb.enter("3 3 8 8", "8+8+3+3")
	tb.sees("makes 22, not 24")
	tb.wait(12)
	tb.enter("8÷(3−8÷3)")
	tb.sees("Correct, in 12.0 s", revealed)
	if r := tb.records()[0]; r.Player != "Ada" || r.Hand() != "3 3 8 8" || !r.Start.Equal(start) || !r.End.Equal(tb.now) ||
		r.Duration != 12*time.Second || r.Answer != "8÷(3−8÷3)" || r.Tries != 2 || !r.Entered {
		t.Errorf("recorded %+v", r)
	}
	tb.press("Return to this round")
	tb.enter("8/(3-8/3)")
	tb.sees("Correct too")
	tb.wait(48)
	tb.enter("return")
	tb.sees("No round is being played")
	tb.press("New round")
	tb.recorded(twentyfour.Won)
}

func TestRunningOutOfTimeShowsTheSolution(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("cards 3 3 8 8")
	tb.wait(59)
	if left := tb.Scene().Countdown.Seconds; left != 1 {
		t.Errorf("%d seconds left", left)
	}
	tb.wait(1)
	tb.sees("Time is up.", revealed)
	tb.recorded(twentyfour.TimedOut)
	if _, ticking := tb.Wait(); ticking {
		t.Error("it ticks on")
	}
}

func TestOnlyAButtonThatChangesTheRoundEmptiesTheLine(t *testing.T) {
	tb := sit(t, t.TempDir())
	for i, step := range []struct {
		move    func()
		empties bool
	}{
		{func() { tb.press("Start") }, true},
		{func() { tb.press("Hint") }, false},
		{func() { tb.press("Solve it for me") }, true},
		{func() { tb.enter("new", "1+2") }, false}, // keys typed ahead must survive
		{func() { tb.wait(60) }, false},
	} {
		before := tb.Scene().Input.ID
		if step.move(); (tb.Scene().Input.ID != before) != step.empties {
			t.Errorf("step %d: want %v", i, step.empties)
		}
	}
}

func TestAMoveJustAfterTheEndCannotHideIt(t *testing.T) {
	for _, move := range []string{"8/(3-8/3)", "pause", "hint"} {
		tb := sit(t, t.TempDir())
		tb.enter("cards 3 3 8 8")
		tb.now = tb.now.Add(time.Minute)
		tb.enter(move, move)
		tb.sees("Time is up.", revealed)
		tb.recorded(twentyfour.TimedOut)
	}
}

func TestOneTryAfterAPauseIsNotSpentOnATypoOrAnEmptyLine(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("cards 3 3 8 8")
	tb.press("Pause")
	tb.wait(600)
	if countdown := *tb.Scene().Countdown; countdown != (scene.Countdown{Seconds: 60, Total: 60, Paused: true}) {
		t.Errorf("got %+v", countdown)
	}
	tb.press("Resume")
	tb.enter("", "hnit")
	tb.sees(`no command "hnit"`)
	tb.enter("8*3")
	tb.sees("left out", "one try", revealed)
	tb.recorded(twentyfour.Lost)
}

func TestOwnCardsMayHaveNoSolution(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("a a a a")
	if s := tb.Scene(); slices.Contains(s.Status, "unsolvable") || len(slices.Compact(s.Cards)) != 4 || s.Cards[0].Rank != "A" {
		t.Errorf("got %+v", s)
	}
	tb.press("No solution")
	tb.sees("Correct")
	tb.enter("solve 1 1 1 2")
	tb.sees("There is no solution.")
	tb.enter("all 2 4 8 10")
	tb.sees("11 distinct solutions")
	tb.recorded(twentyfour.Won, twentyfour.GaveUp, twentyfour.GaveUp)
}

func TestEveryRoundIsRecordedHoweverItIsLeft(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("new", "player Bo", "hint", "new")
	for range 2 {
		if err := tb.Close(); err != nil {
			t.Error(err)
		}
	}
	tb.recorded(twentyfour.Left, twentyfour.Left)
	if r := tb.records(); r[0].Player != "Ada" || r[0].Hints != 1 || r[1].Player != "Bo" {
		t.Errorf("recorded %+v", r)
	}
}

func TestSettingsShapeTheNextDeal(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("size 5", "target 100", "level hard", "new")
	if p := tb.round.Puzzle(); len(p.Cards()) != 5 || p.Target() != 100 || p.Difficulty(nil) != twentyfour.Hard {
		t.Errorf("dealt %s to %d", p, p.Target())
	}
	for text, want := range map[string]string{
		"size 9": "4, 5 or 6", "target x": "whole number", "level x": "no level", "player": "1 to 40",
		"opponent x": "bluffer, borrower", "cards 1 2 z": "not a card", "older": "history",
	} {
		tb.enter(text)
		tb.sees(want)
	}
	tb.recorded()
}

func TestOpponents(t *testing.T) {
	for name, c := range map[string]struct {
		news   string
		result twentyfour.Result
	}{
		"borrower": {"borrower was quicker: 8/(3-8/3)", twentyfour.Beaten},
		"bluffer":  {"bluffer is out: 3+3+8+8 makes 22", twentyfour.Won},
		"quitter":  {"quitter gives up", twentyfour.Won},
		"crasher":  {"Make 24", twentyfour.Won},
	} {
		tb := sit(t, t.TempDir())
		tb.enter("opponent "+name, "3 3 8 8")
		tb.wait(7)
		tb.sees("Make 24")
		tb.wait(30)
		tb.sees(c.news)
		tb.enter("8/(3-8/3)")
		tb.recorded(c.result)
		if tb.records()[0].Opponent != name || strings.Contains(tb.said, "mine.lua:5") != (name == "crasher") {
			t.Errorf("%s: recorded %+v, said %q", name, tb.records(), tb.said)
		}
	}
}

func TestTheHistoryPagesFiltersExportsAndClears(t *testing.T) {
	t.Chdir(t.TempDir())
	tb := sit(t, t.TempDir())
	for range roundsOnPage {
		tb.enter("new", "solve")
	}
	tb.enter("player Bo", "3 3 8 8", "8/(3-8/3)")
	tb.press("History")
	tb.press("Older")
	tb.sees("Rounds 13 to 13")
	tb.enter("whose bo")
	tb.press("Export CSV")
	tb.press("Export CSV")
	if data, _ := os.ReadFile("24-history-2.csv"); strings.Count(string(data), "\n") != 2 || !strings.Contains(string(data), "Bo,3 3 8 8") {
		t.Errorf("exported %q", data)
	}
	tb.enter("whose everyone", "result gave-up", "clear", "no", "yes", "clear", "8*3", "history", "yes")
	if len(tb.records()) != 13 {
		t.Fatal("rounds were deleted without a yes to the question")
	}
	tb.enter("result gave-up")
	tb.press("Clear history")
	tb.sees("Delete 12 rounds")
	tb.press("Yes, delete")
	tb.recorded(twentyfour.Won)
}

func TestAPageGivesTheTableBackAsItWas(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("3 3 8 8", "hint", "about")
	tb.sees("Terrarium 1.2.3", "MIT")
	tb.enter("leaderboard", "back")
	tb.sees("Hint 1")
	tb.enter("help")
	tb.wait(60)
	tb.enter("history", "back")
	tb.sees("Time is up.", revealed)
}

func TestTheGameGoesOnWithoutItsRecordsAndCatchesUp(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "twentyfour.db")
	if err := os.WriteFile(path, []byte("not records"), 0o644); err != nil {
		t.Fatal(err)
	}
	tb := sit(t, home)
	tb.enter("3 3 8 8", "8/(3-8/3)")
	tb.sees("Correct")
	tb.enter("new", "solve", "history")
	tb.sees("damaged")
	if strings.Count(tb.said, path) != 1 || os.Remove(path) != nil {
		t.Errorf("said %q", tb.said)
	}
	tb.enter("new", "solve")
	tb.recorded(twentyfour.Won, twentyfour.GaveUp, twentyfour.GaveUp)
}

func TestAnyMovesRecordEachRoundOnce(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "24"), flag.Set("rapid.checks", "40")); err != nil {
		t.Fatal(err)
	}
	moves := []string{
		"", "new", "cards 3 3 8 8", "1 1 1 1", "8/(3-8/3)", "8*3", "none", "pause", "resume", "hint", "solve", "all",
		"history", "older", "newer", "leaderboard", "back", "opponent borrower", "opponent bluffer",
	}
	rapid.Check(t, func(r *rapid.T) {
		tb, rounds := sit(t, t.TempDir()), map[*round]bool{nil: true}
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(moves), 10, 30).Draw(r, "moves") {
			tb.enter(move)
			tb.wait(rapid.IntRange(0, 25).Draw(r, "seconds"))
			rounds[tb.round] = true
			keys := map[string]bool{}
			for _, action := range tb.Scene().Actions {
				if _, known := findCommand(action.ID); !known || keys[action.Key] {
					r.Fatalf("bad button %+v", action)
				}
				keys[action.Key] = true
			}
		}
		if tb.Close() != nil || len(tb.records()) != len(rounds)-1 {
			r.Fatalf("%d rounds, %d records", len(rounds)-1, len(tb.records()))
		}
	})
}

func TestHintsStayForTheRound(t *testing.T) {
	tb := sit(t, t.TempDir())
	tb.enter("3 3 8 8", "hint", "hint", "8+8+3+3")
	tb.sees("makes 22", "Hint 1", "Hint 2")
	tb.enter("pause", "resume")
	tb.sees("one try", "Hint 2")
	if tb.enter("8+8+3+3"); strings.Contains(tb.message(), "Hint") {
		t.Errorf("the round is over, and the message is:\n%s", tb.message())
	}
}

func TestTheRateOfWinsIsRounded(t *testing.T) {
	if row := LeaderboardTable([]records.Standing{{Won: 2, Rounds: 3}}).Rows[0]; row[4] != "67%" {
		t.Errorf("two of three is %s", row[4])
	}
}
