package twentyfour

import (
	"testing"
	"time"
)

const right, wrong = "8/(3-8/3)", "8+8+3+3"

// clockedRound is a round whose clock moves only when told to.
type clockedRound struct {
	*Round
	t          *testing.T
	start, now time.Time
}

func startClocked(t *testing.T) *clockedRound {
	r := &clockedRound{t: t, start: time.Unix(1_800_000_000, 0)}
	r.now = r.start
	r.Round = StartRound(puzzle(t, "3 3 8 8", Target), func() time.Time { return r.now })
	return r
}

func (r *clockedRound) wait(seconds float64) {
	r.now = r.now.Add(time.Duration(seconds * float64(time.Second)))
}

func (r *clockedRound) try(answer string, want Verdict) {
	r.t.Helper()
	if verdict, _ := r.Answer(answer); verdict != want {
		r.t.Errorf("%s is %q, want %q", answer, verdict, want)
	}
}

// expect checks the result, the seconds on the countdown and by the clock, and whether it lasts.
func (r *clockedRound) expect(result Result, played, passed float64, lasts bool) {
	r.t.Helper()
	o := r.Outcome()
	if o.Result != result || o.Duration.Seconds() != played || o.End.Sub(r.start).Seconds() != passed || r.Lasts() != lasts {
		r.t.Errorf("got %+v, lasts %v", o, r.Lasts())
	}
}

func TestAnyNumberOfTriesWithinTheMinute(t *testing.T) {
	r := startClocked(t)
	for range 59 {
		r.wait(1)
		r.try(wrong, WrongValue)
	}
	r.wait(0.5)
	r.try(right, Correct)
	r.expect(Won, 59.5, 59.5, true)
	if o := r.Outcome(); o.Tries != 60 || o.Answer != right || o.Paused {
		t.Errorf("got %+v", o)
	}
}

func TestAnAnswerAtTheSixtiethSecondIsLate(t *testing.T) {
	r := startClocked(t)
	r.wait(60)
	r.try(right, "")
	r.expect(TimedOut, 60, 60, false)
}

func TestARoundEndsWhenTimeRanOutNotWhenThatIsNoticed(t *testing.T) {
	r := startClocked(t)
	r.wait(3600)
	r.Pause()
	r.GiveUp()
	r.expect(TimedOut, 60, 60, false)
	if r.Remaining() != 0 || r.Paused() {
		t.Errorf("%v remain, paused %v", r.Remaining(), r.Paused())
	}
}

func TestAPauseHoldsTheCountdown(t *testing.T) {
	r := startClocked(t)
	r.wait(10)
	r.Pause()
	r.wait(500)
	r.Pause()
	if r.Remaining() != 50*time.Second || !r.Paused() {
		t.Errorf("%v remain", r.Remaining())
	}
	r.Resume()
	r.wait(50)
	r.expect(TimedOut, 60, 560, false)
}

func TestOneTryAfterAPause(t *testing.T) {
	for _, resume := range []bool{false, true} {
		for answer, want := range map[string]Result{right: Won, wrong: Lost, "8/(": Lost, "no solution": Lost} {
			r := startClocked(t)
			r.wait(5)
			r.Pause()
			r.wait(20)
			if resume {
				r.Resume()
			}
			r.Answer(answer)
			r.try(right, "")
			r.expect(want, 5, 25, false)
		}
	}
}

func TestReturningToAWonRoundChangesNothing(t *testing.T) {
	r := startClocked(t)
	r.wait(10)
	r.try(right, Correct)
	won := r.Outcome()
	r.wait(10)
	r.try(wrong, WrongValue)
	r.Hint()
	r.Pause()
	r.Resume()
	r.wait(40)
	r.try(right, "")
	if r.Outcome() != won {
		t.Errorf("%+v became %+v", won, r.Outcome())
	}
}

func TestGivingUpAndLeaving(t *testing.T) {
	for want, end := range map[Result]func(*Round){GaveUp: (*Round).GiveUp, Left: (*Round).Leave} {
		r := startClocked(t)
		r.wait(7)
		end(r.Round)
		r.wait(100)
		r.expect(want, 7, 7, false)
	}
}

func TestAnOpponentWaitsOutAPauseAndCannotUndoAWin(t *testing.T) {
	r := startClocked(t)
	r.Oppose(20 * time.Second)
	r.Pause()
	r.wait(100)
	r.Resume()
	r.wait(21)
	r.try(right, "")
	r.expect(Beaten, 20, 120, false)

	r = startClocked(t)
	r.Oppose(20 * time.Second)
	r.wait(19)
	r.try(right, Correct)
	r.wait(30)
	r.expect(Won, 19, 19, true)
}

func TestHintsComeOneAtATimeAndAreCounted(t *testing.T) {
	r := startClocked(t)
	for _, want := range []int{1, 2, 3, 4, 4} {
		if got := len(r.Hint()); got != want || r.Outcome().Hints != want {
			t.Errorf("%d hints, %d counted, want %d", got, r.Outcome().Hints, want)
		}
	}
}

func TestAClockSetBackGivesNoTime(t *testing.T) {
	r := startClocked(t)
	r.wait(30)
	r.Remaining()
	r.wait(-3600)
	if r.Remaining() != 30*time.Second {
		t.Errorf("%v remain", r.Remaining())
	}
}
