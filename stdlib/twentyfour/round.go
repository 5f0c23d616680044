package twentyfour

import "time"

// RoundLength is how long a round lasts, not counting pauses.
const RoundLength = 60 * time.Second

// Result is how a round came out. It is "" while that is still open.
type Result string

// The results. Records store these names, so they never change.
const (
	Won      Result = "won"
	Lost     Result = "wrong" // the one try after a pause was wrong
	TimedOut Result = "timeout"
	GaveUp   Result = "gave-up" // the player asked for the solution
	Beaten   Result = "beaten"  // the opponent was quicker
	Left     Result = "left"    // the player dealt again, or quit
)

// Outcome is the story of a round up to the moment that decided it.
type Outcome struct {
	Result     Result
	Start, End time.Time
	Duration   time.Duration // the time on the countdown, which leaves pauses out
	Answer     string        // the last one given
	Tries      int
	Hints      int
	Paused     bool
}

// Round is the rules of one hand against the clock. It reads the time only from its clock, and
// every method first catches up with that, so a late call changes nothing.
type Round struct {
	puzzle  Puzzle
	clock   func() time.Time
	outcome Outcome

	seen    time.Time // when the clock was last read
	elapsed time.Duration
	limit   time.Duration // when the round is lost, unless it is won by then
	paused  bool
	oneTry  bool
	over    bool
	hints   []string
}

// StartRound starts the countdown.
func StartRound(puzzle Puzzle, clock func() time.Time) *Round {
	now := clock()
	return &Round{puzzle: puzzle, clock: clock, seen: now, limit: RoundLength, outcome: Outcome{Start: now}}
}

// Oppose adds an opponent who solves the hand after so much of the countdown.
func (r *Round) Oppose(after time.Duration) { r.limit = min(after, RoundLength) }

// Puzzle returns the hand.
func (r *Round) Puzzle() Puzzle { return r.puzzle }

// Outcome returns the round's story. It no longer changes once it has a Result.
func (r *Round) Outcome() Outcome {
	r.catchUp()
	return r.outcome
}

// Remaining returns the time on the countdown.
func (r *Round) Remaining() time.Duration {
	r.catchUp()
	return RoundLength - r.elapsed
}

// Lasts reports whether the round still takes answers. One that was won lasts until its time is
// up, so that the player can return to it and look for another way.
func (r *Round) Lasts() bool {
	r.catchUp()
	return !r.over
}

// Paused reports whether the countdown is held.
func (r *Round) Paused() bool { return r.paused && !r.over }

// OneTry reports whether the next answer is the last.
func (r *Round) OneTry() bool { return r.oneTry }

// Pause holds the countdown. From then on the player has one try only, even after Resume.
func (r *Round) Pause() {
	if r.Lasts() {
		r.paused, r.oneTry = true, true
		r.outcome.Paused = r.outcome.Paused || r.undecided()
	}
}

// Resume lets the countdown run again.
func (r *Round) Resume() {
	r.catchUp()
	r.paused = false
}

// Answer judges a try. The verdict is "" if the round is over.
func (r *Round) Answer(answer string) (Verdict, string) {
	if !r.Lasts() {
		return "", ""
	}
	verdict, reason := r.puzzle.Check(answer, nil)
	if r.undecided() {
		r.outcome.Answer = answer
		r.outcome.Tries++
	}
	if verdict == Correct {
		r.decide(Won)
	}
	if r.oneTry {
		r.end(Lost)
	}
	return verdict, reason
}

// Hint returns the hints given so far, with one more if there is one.
func (r *Round) Hint() []string {
	if all := r.puzzle.Hints(nil); r.Lasts() && len(r.hints) < len(all) {
		r.hints = all[:len(r.hints)+1]
		if r.undecided() {
			r.outcome.Hints++
		}
	}
	return r.hints
}

// GiveUp ends the round so that its solution can be shown.
func (r *Round) GiveUp() {
	r.catchUp()
	r.end(GaveUp)
}

// Leave ends the round because the player has moved on.
func (r *Round) Leave() {
	r.catchUp()
	r.end(Left)
}

func (r *Round) undecided() bool { return r.outcome.Result == "" }

func (r *Round) catchUp() {
	if r.over {
		return
	}
	now := r.clock()
	passed := max(0, now.Sub(r.seen))
	r.seen = now
	if r.paused {
		return
	}
	if r.elapsed += passed; r.elapsed < r.limit {
		return
	}
	r.seen, r.elapsed = now.Add(r.limit-r.elapsed), r.limit
	if r.limit < RoundLength {
		r.end(Beaten)
	} else {
		r.end(TimedOut)
	}
}

func (r *Round) end(result Result) {
	r.decide(result)
	r.over = true
}

func (r *Round) decide(result Result) {
	if r.undecided() {
		r.outcome.Result, r.outcome.End, r.outcome.Duration = result, r.seen, r.elapsed
		r.limit = RoundLength
	}
}
