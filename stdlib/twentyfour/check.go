package twentyfour

import (
	"fmt"
	"slices"
	"strings"
)

// Verdict is what the judge makes of an answer.
type Verdict string

// The verdicts, in the order in which they are looked for.
const (
	Syntax         Verdict = "syntax"
	WrongCards     Verdict = "wrong-cards"
	DivisionByZero Verdict = "division-by-zero"
	WrongValue     Verdict = "wrong-value"
	Correct        Verdict = "correct"
)

// Check judges an answer as a person types it, and says why. It never gives a solution away.
func (p Puzzle) Check(answer string, meter Meter) (Verdict, string) {
	meter.spend(50 + 10*min(len(answer), longestAnswer))
	if SaysNoSolution(answer) {
		if p.Solve(meter) != nil {
			return WrongValue, fmt.Sprintf("there is a way to make %d from %s", p.target, p)
		}
		return Correct, fmt.Sprintf("there is no way to make %d from %s", p.target, p)
	}
	e, numbers, err := parse(answer, p.target)
	if err != nil {
		return Syntax, err.Error()
	}
	if faults := p.cardFaults(numbers); len(faults) > 0 {
		return WrongCards, fmt.Sprintf("%s; use each of %s once", strings.Join(faults, "; "), p)
	}
	if zero := evaluate(e); zero != nil {
		if zero.isCard() {
			return DivisionByZero, "it divides by the card 0"
		}
		return DivisionByZero, fmt.Sprintf("it divides by %s, which is 0", zero)
	}
	if !e.value.is(p.target) {
		return WrongValue, fmt.Sprintf("%s makes %s, not %d", e, e.value, p.target)
	}
	return Correct, fmt.Sprintf("%s = %d", e, p.target)
}

// cardFaults compares the numbers in an answer with the cards.
func (p Puzzle) cardFaults(numbers []string) []string {
	cards := strings.Fields(p.String())
	unused := slices.Clone(cards)
	var repeated, strangers []string
	for _, number := range numbers {
		switch at := slices.Index(unused, number); {
		case at >= 0:
			unused = slices.Delete(unused, at, at+1)
		case slices.Contains(repeated, number), slices.Contains(strangers, number):
		case slices.Contains(cards, number):
			repeated = append(repeated, number)
		case len(strangers) < MostCards:
			strangers = append(strangers, number)
		}
	}
	return slices.Concat(fault(strangers, "not among the cards"), fault(repeated, "used too often"), fault(unused, "left out"))
}

// fault says something of the numbers, if there are any: "3, 8 and 8 are left out".
func fault(numbers []string, what string) []string {
	switch last := len(numbers) - 1; last {
	case -1:
		return nil
	case 0:
		return []string{fmt.Sprintf("%.60s is %s", numbers[0], what)}
	default:
		return []string{fmt.Sprintf("%.60s and %.30s are %s", strings.Join(numbers[:last], ", "), numbers[last], what)}
	}
}

// evaluate fills in the value of each step. It stops at a divisor that is zero, and returns it.
func evaluate(e *Expression) (zero *Expression) {
	e.steps(func(step *Expression) {
		if zero == nil && step.operator == '/' && step.right.value.top == 0 {
			zero = step.right
		}
		step.value = step.left.value.apply(step.operator, step.right.value)
	})
	return zero
}
