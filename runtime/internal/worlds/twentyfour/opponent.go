package twentyfour

import (
	"math/bits"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/stdlib/twentyfour"
)

// opponent is a strategy that plays the same hand. It has its answer at once, and holds it back.
type opponent struct {
	name    string
	attempt race.Attempt
	after   time.Duration // when it answers
	out     bool          // it has answered, and did not win
}

func (g *Game) startOpponent(L *lua.LState, puzzle twentyfour.Puzzle) *opponent {
	if g.Opponent == "" {
		return nil
	}
	solver, err := race.Find(L, g.scripts, g.Opponent)
	if err != nil {
		g.say(line(scene.Warning, "You play this round alone: %s.", err))
		return nil
	}
	attempt := race.Try(L, g.scripts, solver, puzzle)
	o := &opponent{name: g.Opponent, attempt: attempt, after: thinkingTime(attempt.Instructions)}
	if attempt.Kind == race.Failed {
		o.out = true
		g.say(line(scene.Bad, "%s fails on this hand:\n%s", o.name, attempt.Reason))
	}
	return o
}

// thinkingTime slows a strategy to a person's pace, the same on every machine: 8 seconds, and 3
// more for each doubling of its work beyond 128 instructions.
func thinkingTime(instructions int64) time.Duration {
	doublings := bits.Len64(uint64(instructions) / 128)
	return min(time.Duration(8+3*doublings)*time.Second, twentyfour.RoundLength-time.Second)
}

func (o *opponent) succeeds() bool {
	return o.attempt.Kind == race.Solved || o.attempt.Kind == race.Passed
}

// dropsOut reports, once, that an opponent without the answer has used up its time.
func (o *opponent) dropsOut(elapsed time.Duration) bool {
	if o == nil || o.out || o.succeeds() || elapsed < o.after {
		return false
	}
	o.out = true
	return true
}

func (o *opponent) victory() scene.Line {
	if o.attempt.Kind == race.Passed {
		return line(scene.Bad, "%s was quicker to see that there is no solution.", o.name)
	}
	return line(scene.Bad, "%s was quicker: %s", o.name, shorten(o.attempt.Answer, 80))
}

// defeat does not say what a strategy missed, since that would give the solution away.
func (o *opponent) defeat() scene.Line {
	if o.attempt.Kind == race.Wrong {
		return line(scene.Good, "%s is out: %s.", o.name, o.attempt.Reason)
	}
	return line(scene.Good, "%s gives up. The round is yours to win.", o.name)
}

func (o *opponent) status(thinking bool) string {
	switch {
	case o.out:
		return o.name + " is out"
	case thinking:
		return o.name + " is thinking"
	}
	return "against " + o.name
}
