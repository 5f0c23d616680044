// Package race tries scripted strategies on hands of the 24 game, and judges their answers.
package race

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/stdlib/twentyfour"
)

// Kind is how a strategy did on one hand.
type Kind string

const (
	Solved Kind = "solved"
	Passed Kind = "passed" // found no solution, and there is none
	Missed Kind = "missed" // found no solution, but there is one
	Wrong  Kind = "wrong"  // claimed what is not a solution
	Failed Kind = "failed" // raised an error, or ran too long
)

// Attempt is one strategy's go at one hand.
type Attempt struct {
	Kind         Kind
	Answer       string
	Reason       string // why it is not a success
	Failure      error  // of one that has Failed
	Instructions int64
	filledMemory bool
}

// Find returns a strategy's function, or an error that lists the strategies that there are.
func Find(L *lua.LState, scripts *engine.Engine, name string) (lua.LValue, error) {
	if solver := scripts.Definitions.Find(L, bindings.KindStrategy, name); solver != lua.LNil {
		return solver, nil
	}
	// A name that its file computes is known only once Names has loaded every file.
	switch names := Names(L, scripts); {
	case slices.Contains(names, name):
		return scripts.Definitions.Find(L, bindings.KindStrategy, name), nil
	case len(names) == 0:
		return nil, ErrNoStrategies
	default:
		return nil, fmt.Errorf("there is no strategy %.40q; the strategies are %s", name, strings.Join(names, ", "))
	}
}

// ErrNoStrategies says that the scripts folder defines no strategy.
var ErrNoStrategies = errors.New("the scripts folder has no strategies; `terrarium init` writes some examples")

// Names lists the strategies.
func Names(L *lua.LState, scripts *engine.Engine) []string {
	return scripts.Definitions.Names(L, bindings.KindStrategy)
}

// Try gives a strategy one hand, and judges what it returns.
func Try(L *lua.LState, scripts *engine.Engine, solver lua.LValue, hand twentyfour.Puzzle) Attempt {
	return try(scripts, solver, hand, func(work func(*lua.LState)) error { return scripts.Try(L, work) })
}

// try leaves it to within to give the strategy its allowance.
func try(scripts *engine.Engine, solver lua.LValue, hand twentyfour.Puzzle, within func(work func(*lua.LState)) error) Attempt {
	var answer string
	var unreadable error
	before := scripts.Used()
	failure := within(func(L *lua.LState) { answer, unreadable = bindings.AskStrategy(L, solver, hand) })
	attempt := Attempt{Answer: answer, Instructions: scripts.Used() - before}
	switch {
	case failure != nil:
		attempt.Kind, attempt.Reason, attempt.Failure = Failed, failure.Error(), failure
		attempt.filledMemory = sandbox.IsOutOfMemory(failure)
	case unreadable != nil:
		attempt.Kind, attempt.Reason = Wrong, unreadable.Error()
	default:
		attempt.Kind, attempt.Reason = judge(hand, answer)
	}
	return attempt
}

func judge(hand twentyfour.Puzzle, answer string) (Kind, string) {
	if answer == "" || twentyfour.SaysNoSolution(answer) {
		if solution := hand.Solve(nil); solution != nil {
			return Missed, fmt.Sprintf("it found no solution, but %s is one", solution)
		}
		return Passed, ""
	}
	if err := bindings.CheckStrategyAnswer(hand, answer); err != nil {
		return Wrong, err.Error()
	}
	return Solved, ""
}

// Score is how a strategy did over many hands.
type Score struct {
	Name   string `json:"name"`
	Solved int    `json:"solved"`
	// Missed counts the solvable hands that got no answer, whether the strategy failed or gave up.
	Missed       int     `json:"missed"`
	Wrong        int     `json:"wrong"`
	Failed       int     `json:"failed"`
	Instructions int64   `json:"instructions"`
	Seconds      float64 `json:"seconds"`
	// Answer is what it gave, in a race on one hand.
	Answer string `json:"answer,omitempty"`
	// FirstFaults is the first hand that went badly in each way, in the order of the hands.
	FirstFaults []Fault `json:"first_faults"`
}

// Fault is a hand that went badly.
type Fault struct {
	Cards  string `json:"cards"`
	Kind   Kind   `json:"kind"`
	Reason string `json:"reason"`
}

// Racer is a strategy in an engine of its own, where no other can change its globals.
type Racer struct {
	Name    string
	Scripts *engine.Engine
	Solver  lua.LValue
}

// mostRestarts keeps the race short for a strategy that is slow to load and always fills the memory.
const mostRestarts = 20

// restart loads the strategy into a new engine, and so lets go of all that it has kept.
func (r *Racer) restart() error {
	config := r.Scripts.Config
	config.Report = nil // its files have been reported on once
	r.Scripts, r.Solver = engine.New(config), lua.LNil
	var missing error
	err := r.Scripts.Run(func(L *lua.LState) { r.Solver, missing = Find(L, r.Scripts, r.Name) })
	return cmp.Or(err, missing)
}

// Run races the strategy, calling advance after each hand. Each hand has the budget afresh, and
// after one that fills the memory, the memory too.
func (r *Racer) Run(hands []twentyfour.Puzzle, budget int64, advance func()) (Score, error) {
	score := Score{Name: r.Name, FirstFaults: []Fault{}}
	limit, restarts := newPatience(budget), 0
	start := time.Now()
	for _, hand := range hands {
		var attempt Attempt
		scripts := r.Scripts
		err := scripts.Run(func(L *lua.LState) {
			attempt = try(scripts, r.Solver, hand, func(work func(*lua.LState)) error { return scripts.TryWithin(L, limit.allowance(), work) })
		})
		if err != nil {
			attempt = Attempt{Kind: Failed, Reason: err.Error(), Instructions: scripts.Used()}
		}
		limit.note(attempt)
		if score.add(hand, attempt); len(hands) == 1 {
			score.Answer = attempt.Answer
		}
		advance()
		if attempt.filledMemory && restarts < mostRestarts {
			restarts++
			if err := r.restart(); err != nil {
				return score, err
			}
		}
	}
	score.Seconds = float64(time.Since(start).Milliseconds()) / 1000
	return score, nil
}

func (s *Score) add(hand twentyfour.Puzzle, attempt Attempt) {
	s.Instructions += attempt.Instructions
	switch attempt.Kind {
	case Passed:
		return
	case Solved:
		s.Solved++
		return
	case Missed:
		s.Missed++
	case Wrong:
		s.Wrong++
	case Failed:
		s.Failed++
		if hand.Solve(nil) != nil {
			s.Missed++
		}
	}
	if !slices.ContainsFunc(s.FirstFaults, func(f Fault) bool { return f.Kind == attempt.Kind }) {
		s.FirstFaults = append(s.FirstFaults, Fault{hand.String(), attempt.Kind, attempt.Reason})
	}
}
