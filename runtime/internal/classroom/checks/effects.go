package checks

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
)

// input is student.input(line, ...).
func (n *session) input(a arguments) int {
	n.runner(a)
	n.typed = ""
	for position := 1; position <= a.GetTop(); position++ {
		line := a.plain(position)
		if line.Kind == trial.Number {
			n.typed += line.String() + "\n"
		} else {
			n.typed += strings.TrimSuffix(a.Text(a.Get(position), "each line"), "\n") + "\n"
		}
	}
	return 0
}

// comparePrints is compare.prints(name, ...).
func (n *session) comparePrints(a arguments) int {
	n.compare(a, n.callTrial(a), printsDiffer)
	return 0
}

// compareChanges is compare.changes(name, ...).
func (n *session) compareChanges(a arguments) int {
	t := n.callTrial(a)
	if t.World == nil && !slices.ContainsFunc(t.Arguments, func(v trial.Value) bool { return v.Kind == trial.Table }) {
		a.Fail("one of the arguments should be a table or a world, or there is nothing to change")
	}
	n.compare(a, t, firstOf(argumentsDiffer, worldDiffers))
	return 0
}

// compareProgram is compare.program(file).
func (n *session) compareProgram(a arguments) int {
	file, handIn := a.Text(a.Get(1), "the file's name"), n.suite.assignment.HandIn()
	if !slices.Contains(handIn, file) {
		a.Wrong(a.Get(1), "the file", "one that students hand in: "+strings.Join(handIn, " or "))
	}
	n.compare(a, trial.Trial{Program: file, Input: n.typed, Seed: n.seed}, printsDiffer)
	return 0
}

func firstOf(judges ...judge) judge {
	return func(t trial.Trial, want, got *trial.Answer) (failure *result.Outcome, step int) {
		for i := 0; i < len(judges) && failure == nil; i++ {
			failure, step = judges[i](t, want, got)
		}
		return failure, step
	}
}

// worksByEffects reports whether a call of the solution is to be judged by what it printed and
// changed. A search that finds nothing also returns nothing, but there the nil is the answer.
func worksByEffects(want *trial.Answer) bool {
	e, returnedSome := want.Effects, slices.ContainsFunc(want.Results, func(v trial.Value) bool { return v.Kind != trial.Nil })
	return e != nil && !returnedSome && (e.NeverReturns || e.Printed != "" || e.Arguments != nil)
}

func printsDiffer(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
	if want.Effects == nil || want.Effects.PrintedMore {
		return graderError("what the solution prints cannot be compared: the most is %d bytes", trial.MostPrinted), 0
	}
	wanted, printed := want.Effects.Lines(), got.Effects.Lines()
	at := 0
	for at < min(len(wanted), len(printed)) && wanted[at] == printed[at] {
		at++
	}
	switch {
	case at < len(wanted) && at < len(printed):
		wanted, printed := fromDifference(wanted[at], printed[at])
		return wrong("%s\n  should print %s on line %d\n  but printed  %s", showCall(t), wanted, at+1, printed), 0
	case at < len(wanted) && at == 0:
		return wrong("%s\n  should print %s\n  but printed nothing", showCall(t), showText(wanted[0])), 0
	case at < len(wanted):
		return wrong("%s\n  should print %s on line %d\n  but printed no more", showCall(t), showText(wanted[at]), at+1), 0
	case at < len(printed) && at == 0:
		return wrong("%s\n  should print nothing\n  but printed %s", showCall(t), showText(printed[0])), 0
	case at == len(printed) && got.Effects.PrintedMore:
		return wrong("%s printed more than %d bytes.", showCall(t), trial.MostPrinted), 0
	case at < len(printed):
		return wrong("%s\n  should stop printing after line %d\n  but went on with %s", showCall(t), at, showText(printed[at])), 0
	}
	return nil, 0
}

// fromDifference shows two lines, less a long start that they share.
func fromDifference(a, b string) (string, string) {
	const context = 40
	first, second, same := []rune(a), []rune(b), 0
	for same < min(len(first), len(second)) && first[same] == second[same] {
		same++
	}
	if same < 2*context {
		return showText(a), showText(b)
	}
	return "..." + showText(string(first[same-context:])), "..." + showText(string(second[same-context:]))
}

func argumentsDiffer(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
	wanted, left := want.Effects.Left(t.Arguments), got.Effects.Left(t.Arguments)
	for i := range wanted {
		if !wanted[i].Equal(left[i]) {
			return wrong("%s\n  should leave argument %d as %s\n  but left it as             %s", showCall(t), i+1, show(wanted[i]), show(left[i])), 0
		}
	}
	return nil, 0
}

func worldDiffers(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
	if t.World == nil {
		return nil, 0
	}
	return differenceAt(t, want, got, 1, "After "+showCall(t), focus{}), 0
}
