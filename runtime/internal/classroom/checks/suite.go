// Package checks runs a teacher's checks against a student's code. The checks have a Lua state of
// their own, and reach the code only through trials.
package checks

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
	"terrarium/stdlib/random"
)

const (
	mostChecks, mostRounds, mostPoints = 500, 10_000, 10_000
	// checkBudget is what the teacher's own code may spend in one check.
	checkBudget = 200_000_000
)

// Options are the settings of a run that are not the assignment's.
type Options struct {
	Seed      uint64
	MemoryMiB int
	Hidden    bool // whether the hidden checks take part
	// ExplainAll shrinks the world of each new visible mistake, and not only of the first. It also
	// gives the first its run and its lines, for the class report.
	ExplainAll bool
}

// Suite is an assignment's checks. One goroutine at a time may use it.
type Suite struct {
	Checks []result.Check
	// Out, if set, gets what the checks themselves print.
	Out io.Writer

	assignment *assignment.Assignment
	options    Options
	oracle     *oracle
}

// Load reads the checks. An error is a mistake in the assignment.
func Load(a *assignment.Assignment, options Options) (*Suite, error) {
	s := &Suite{assignment: a, options: options}
	s.oracle = &oracle{answers: map[string]*trial.Answer{}, solution: func() *trial.Runner { return s.runner(a.Solution) }}
	if a.Recording != nil {
		s.options.Seed = a.Recording.Seed
		if err := s.oracle.replay(a.Recording.Answers); err != nil {
			return nil, err
		}
	}
	if err := trial.CheckWithheld(a.Withhold); err != nil {
		return nil, err
	}
	first, err := s.open(nil)
	if err != nil {
		return nil, err
	}
	for _, defined := range first.checks {
		s.Checks = append(s.Checks, defined.Check)
	}
	if !slices.ContainsFunc(s.Checks, func(c result.Check) bool { return c.Points > 0 && !c.Hidden }) {
		return nil, fmt.Errorf("%s has no check that is worth a point", assignment.ChecksFile)
	}
	return s, nil
}

func (s *Suite) runner(files map[string]string) *trial.Runner {
	return trial.New(s.assignment, files, s.options.MemoryMiB)
}

// Run checks a student's files, and reports each outcome as it is known. It runs the checks at the
// given positions, or all if there are none.
func (s *Suite) Run(files map[string]string, report func(result.Outcome), positions ...int) {
	session, err := s.open(files)
	for at, check := range s.Checks {
		switch {
		case len(positions) > 0 && !slices.Contains(positions, at):
		case err != nil:
			report(result.Outcome{Check: check, Status: result.GraderError, Message: err.Error()})
		default:
			report(session.run(session.checks[at]))
		}
	}
}

// RunAll is Run for a caller that can wait for the end.
func (s *Suite) RunAll(files map[string]string) result.Student {
	var student result.Student
	s.Run(files, func(o result.Outcome) { student.Outcomes = append(student.Outcomes, o) })
	return student
}

// FindFailure returns the first check that the files fail, or nil. It saves the time of explaining.
func (s *Suite) FindFailure(files map[string]string) *result.Outcome {
	session, err := s.open(files)
	if err != nil {
		return graderError("%v", err)
	}
	session.verdictsOnly = true
	for _, check := range session.checks {
		if outcome := session.run(check); outcome.Status != result.Passed {
			return &outcome
		}
	}
	return nil
}

// definedCheck is a call of check(...).
type definedCheck struct {
	result.Check
	rounds int
	body   *lua.LFunction
}

// session is the checks' Lua state while it judges one student. Each student gets a new one, so
// that no grade depends on who came before.
type session struct {
	*engine.Engine
	suite   *Suite
	files   map[string]string
	checks  []definedCheck
	loading string     // the file being loaded, or ""
	helpers lua.LValue // what checks.lua returned
	// mistakes holds those of the checks so far.
	mistakes     map[string]bool
	verdictsOnly bool
	// standIns holds what each actor of a student's class, and worldStandIns each world, was made with.
	standIns      map[*grid.Actor][]trial.Value
	worldStandIns map[*grid.World][]trial.Value

	// The rest is about the running check.
	student *trial.Runner
	seed    uint64
	hidden  bool
	typed   string // what io.read reads in this round
	// context is what the student's code did last, for a failed expectation to show.
	context result.Outcome
	failure *result.Outcome
}

func (s *Suite) open(files map[string]string) (*session, error) {
	limits := sandbox.Limits{Instructions: checkBudget, MemoryMiB: 2 * s.options.MemoryMiB}
	n := &session{suite: s, files: files, mistakes: map[string]bool{}, standIns: map[*grid.Actor][]trial.Value{}}
	n.worldStandIns = map[*grid.World][]trial.Value{}
	n.Engine = engine.New(engine.Config{Config: sandbox.Config{Out: s.Out, Limits: limits, Seed: s.options.Seed, FixedClock: true, Brief: true}})
	n.install()
	sources := []diagnose.Source{{Name: assignment.ChecksFile, Text: s.assignment.Checks}}
	if s.options.Hidden {
		sources = append(sources, diagnose.Source{Name: assignment.HiddenFile, Text: s.assignment.Hidden})
	}
	for _, source := range sources {
		main, err := n.Compile(source)
		if err != nil {
			return nil, err
		}
		n.loading = source.Name
		err = n.Engine.Run(func(L *lua.LState) {
			L.Push(main)
			L.Call(0, 1)
			n.helpers = L.Get(-1)
		})
		if err != nil {
			return nil, err
		}
	}
	n.loading = ""
	return n, nil
}

func call(L *lua.LState, function *lua.LFunction, arguments ...lua.LValue) {
	L.Push(function)
	for _, argument := range arguments {
		L.Push(argument)
	}
	L.Call(len(arguments), 0)
}

// define is check(name, [options,] body).
func (n *session) define(a arguments) int {
	if n.loading == "" {
		a.Fail("one check cannot be inside another")
	}
	name, last := words.OneLine(a.Text(a.Get(1), "the name")), max(a.GetTop(), 2)
	options := a.NewTable()
	if last > 2 {
		if given, ok := a.Get(2).(*lua.LTable); ok && given.RawGetString("hidden") != lua.LNil {
			a.Fail("to hide a check, move it to hidden.lua")
		}
		options = a.Settings(a.Get(2), "points", "hint", "rounds")
	}
	check := definedCheck{
		Check:  result.Check{Name: name, Points: 1, Hidden: n.loading == assignment.HiddenFile},
		rounds: a.Amount(options.RawGetString("rounds"), "rounds", 1, 1, mostRounds),
		body:   a.Callback(a.Get(last), "the last argument"),
	}
	if points := options.RawGetString("points"); points != lua.LNil {
		number, ok := points.(lua.LNumber)
		if !ok || !(number >= 0 && number <= mostPoints) {
			a.Fail("points should be a number from 0 to %d, not %v", mostPoints, trial.Copy(points))
		}
		check.Points = math.Round(float64(number)*100) / 100
	}
	if hint := options.RawGetString("hint"); hint != lua.LNil {
		check.Hint = words.OneLine(a.Text(hint, "hint"))
	}
	switch {
	case name == "" || slices.ContainsFunc(n.checks, func(other definedCheck) bool { return strings.EqualFold(other.Name, name) }):
		a.Fail("each check needs a name of its own, and %q is not one", name)
	case len(n.checks) == mostChecks:
		a.Fail("an assignment has at most %d checks", mostChecks)
	}
	n.checks = append(n.checks, check)
	return 0
}

func (n *session) run(check definedCheck) result.Outcome {
	n.student, n.failure, n.hidden, n.suite.oracle.work = nil, nil, check.Hidden, 0
	round := 0
	err := n.Engine.Run(func(L *lua.LState) {
		for round = 1; round <= check.rounds && n.failure == nil; round++ {
			// The name, not the position, picks the worlds: adding a check changes no other.
			hash := fnv.New64a()
			fmt.Fprintf(hash, "%d %s %d", n.suite.options.Seed, check.Name, round)
			*n.Random() = random.New(hash.Sum64())
			n.seed, n.context, n.typed = uint64(n.Random().Below(1_000_000)), result.Outcome{}, ""
			call(L, check.body, lua.LNumber(round))
		}
	})
	outcome := result.Outcome{Status: result.Passed}
	switch {
	case n.failure != nil:
		outcome = *n.failure
		if outcome.Status == result.Wrong && len(n.mistakes) == 0 && !n.verdictsOnly {
			var raised result.Line
			if outcome.Raised {
				raised = outcome.FailedAt
			}
			outcome.Warnings = n.student.SilentMistakes(raised)
		}
		n.mistakes[outcome.Mistake] = true
		for _, name := range n.suite.assignment.HandIn() {
			if _, handedIn := n.files[name]; handedIn {
				outcome.Needs = append(outcome.Needs, name)
			}
		}
		if check.rounds > 1 && outcome.Status != result.Broken && outcome.Status != result.Missing {
			outcome.Where = fmt.Sprintf("seed %d, round %d of %d", n.suite.options.Seed, min(round, check.rounds), check.rounds)
		}
	case err != nil:
		outcome = *graderError("the check itself failed: %v", err)
	case n.student == nil:
		outcome = *graderError("the check never tries the student's code, so it cannot fail")
	}
	outcome.Check, outcome.Message = check.Check, shorten(outcome.Message, 2000)
	outcome.Mistake = shorten(cmp.Or(outcome.Mistake, outcome.Message), 300)
	return outcome
}

func graderError(format string, args ...any) *result.Outcome {
	return &result.Outcome{Status: result.GraderError, Message: fmt.Sprintf(format, args...)}
}

// runner returns the student's Lua state, which is new for each check.
func (n *session) runner(a arguments) *trial.Runner {
	if n.loading != "" {
		a.Fail("this belongs inside a check")
	}
	if n.student == nil {
		n.student = n.suite.runner(n.files)
	}
	return n.student
}

// end fails the check, if there is a failure. The verdict is kept in Go, where no pcall can undo it.
func (n *session) end(L *lua.LState, failure *result.Outcome) {
	if failure != nil {
		n.failure = cmp.Or(n.failure, failure)
		L.RaiseError("the check has failed")
	}
}

// codeFailed describes an error in the student's code.
func (n *session) codeFailed(err error, doing string) *result.Outcome {
	failure := &result.Outcome{Status: result.Wrong, Printed: n.student.Printed()}
	if loadError, ok := errors.AsType[*trial.LoadError](err); ok {
		failure.Status, err, doing = loadError.Status, loadError.Cause, ""
	}
	failure.Message = err.Error()
	if d, ok := errors.AsType[*diagnose.Diagnostic](err); ok {
		if _, failure.Raised = n.files[d.File]; failure.Raised {
			failure.FailedAt = result.Line{File: d.File, Number: d.Line}
		}
		if failure.Mistake = withoutNumbers(d.Message); d.Severity == diagnose.Stopped {
			failure.Status = result.Stopped
		}
	}
	if doing != "" {
		failure.Message = doing + "\n" + failure.Message
	}
	return failure
}

func shorten(text string, most int) string { return words.Shorten(text, most, "...") }
