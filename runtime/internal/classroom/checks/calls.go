package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/stdlib/twentyfour"
)

const longestValueShown = 300

func show(values ...trial.Value) string { return shorten(trial.List(values), longestValueShown) }

func showText(text string) string { return show(trial.Copy(lua.LString(text))) }

func showCall(t trial.Trial) string {
	call := cmp.Or(t.Program, fmt.Sprintf("%s(%s)", t.Function, show(t.Arguments...)))
	if t.Input != "" {
		call += " with the input " + showText(strings.TrimSuffix(t.Input, "\n"))
	}
	return call
}

// callTrial reads a function's name and its arguments, of which one may be a world.
func (n *session) callTrial(a arguments) trial.Trial {
	t := trial.Trial{Function: a.Text(a.Get(1), "the function's name"), Input: n.typed, Seed: n.seed}
	for position := 2; position <= a.GetTop(); position++ {
		if bindings.WorldOf(a.Get(position)) != nil && t.World == nil {
			t.World, t.Arguments = n.setup(a, position), append(t.Arguments, trial.Value{Kind: trial.TheWorld})
		} else {
			t.Arguments = append(t.Arguments, a.plain(position))
		}
	}
	return t
}

// callStudent is student.call(name, ...).
func (n *session) callStudent(a arguments) int {
	t := n.callTrial(a)
	answer, err := n.runner(a).Run(t)
	if err != nil {
		n.end(a.LState, n.trialFailed(t, answer, err))
	}
	n.context = result.Outcome{Message: showCall(t) + " returned " + show(answer.Results...), Printed: n.student.Printed()}
	if t.World != nil {
		illustrate(&n.context, t, frame{"world", answer.Film[0]})
	}
	for _, value := range answer.Results {
		a.Push(value.Lua(a.LState, n.Env))
	}
	return len(answer.Results)
}

// compareCall is compare.call(name, ...) and compare.any_order(name, ...).
func (n *session) compareCall(a arguments, anyOrder bool) int {
	resultsDiffer := func(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
		// What the student returns beyond the solution's results is ignored, as a caller would.
		results := append(slices.Clone(got.Results), make([]trial.Value, len(want.Results))...)[:len(want.Results)]
		if slices.EqualFunc(want.Results, results, func(want, got trial.Value) bool { return agree(want, got, anyOrder) }) {
			return nil, 0
		}
		failure := wrong("%s\n  should return %s\n  but returned  %s", showCall(t), show(want.Results...), show(results...))
		if t.World != nil {
			illustrate(failure, t, frame{"world", want.Film[0]})
		}
		return failure, 0
	}
	n.compare(a, n.callTrial(a), func(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
		switch {
		case !worksByEffects(want):
			return firstOf(resultsDiffer, worldDiffers)(t, want, got)
		case want.Effects.NeverReturns:
			return firstOf(argumentsDiffer, worldDiffers, printsDiffer)(t, want, got)
		}
		return firstOf(resultsDiffer, argumentsDiffer, worldDiffers, printsDiffer)(t, want, got)
	})
	return 0
}

// agree takes nil for false, as a condition does.
func agree(want, got trial.Value, anyOrder bool) bool {
	if anyOrder && want.Kind == trial.Table && got.Kind == trial.Table {
		want.Items, got.Items = slices.SortedFunc(slices.Values(want.Items), trial.Order), slices.SortedFunc(slices.Values(got.Items), trial.Order)
	}
	return want.IsFalse() && got.IsFalse() || want.Equal(got)
}

// solve is student.solve(strategy, cards[, target]).
func (n *session) solve(a arguments) int {
	name := a.Text(a.Get(1), "the strategy's name")
	var cards []int
	for _, card := range a.list(a.Get(2), "the cards") {
		cards = append(cards, a.Amount(card, "each card", 0, -1e9, 1e9))
	}
	target := a.Amount(a.Get(3), "the target", 24, -1e9, 1e9)
	puzzle, err := twentyfour.NewPuzzle(cards, target)
	a.Check(err)
	asked := fmt.Sprintf("For the cards %s and the target %d", show(a.plain(2).Items...), target)
	student, answer := n.runner(a), ""
	var notText error
	err = student.Do(n.seed, n.typed, func(L *lua.LState) {
		answer, notText = bindings.AskStrategy(L, student.Definition(L, bindings.KindStrategy, name), puzzle)
	})
	if err = cmp.Or(err, notText); err != nil {
		n.end(a.LState, n.codeFailed(err, asked+":"))
	}
	var given lua.LValue = lua.LNil
	if answer != "" {
		given = lua.LString(shorten(answer, 10_000))
	}
	n.context = result.Outcome{Message: asked + " your strategy returned " + show(trial.Copy(given)), Printed: student.Printed()}
	a.Push(given)
	return 1
}

// expectThat is expect.that(condition, message).
func (n *session) expectThat(a arguments) int {
	if message := a.Text(a.Get(2), "the message"); lua.LVIsFalse(a.Get(1)) {
		n.failExpectation(a, message)
	}
	return 0
}

// expectEqual is expect.equal(got, wanted[, what]).
func (n *session) expectEqual(a arguments) int {
	got, want, what := trial.Copy(a.Get(1)), trial.Copy(a.Get(2)), "It"
	if a.Get(3) != lua.LNil {
		what = a.Text(a.Get(3), "what is compared")
	}
	if uncopyable := want.Uncopyable(); uncopyable != "" {
		a.Fail("only plain data can be compared, and %s is not", uncopyable)
	}
	if !agree(want, got, false) {
		n.failExpectation(a, fmt.Sprintf("%s should be %s, but is %s.", what, show(want), show(got)))
	}
	return 0
}

// failExpectation fails the check, and shows what the student's code did last.
func (n *session) failExpectation(a arguments, message string) {
	n.runner(a)
	failure := n.context
	failure.Status, failure.Mistake = result.Wrong, withoutNumbers(message)
	if failure.Message != "" {
		failure.Message += "\n"
	}
	failure.Message += message
	n.end(a.LState, &failure)
}

var numbers = lazy.Regexp(`-?\d+`)

// withoutNumbers makes messages that differ only in a place or a count the same mistake.
func withoutNumbers(message string) string { return numbers().ReplaceAllString(message, "N") }

func wrong(format string, args ...any) *result.Outcome {
	return &result.Outcome{Status: result.Wrong, Message: fmt.Sprintf(format, args...)}
}
