package twentyfour

import "fmt"

// Hints leads to the easiest solution a little at a time. Each hint gives away more than the last.
func (p Puzzle) Hints(meter Meter) []string {
	solution := p.Easiest(meter)
	if solution == nil {
		return []string{"Not every hand can be solved.", `If you find no way, answer "no solution".`}
	}
	var steps []*Expression
	solution.steps(func(step *Expression) { steps = append(steps, step) })
	if len(steps) == 0 {
		return []string{"The card is the answer."}
	}

	numbers := "Whole numbers are enough"
	if p.effort(solution).level == Expert {
		numbers = "You need a fraction on the way"
	}
	name := map[byte]string{'+': "adds", '-': "subtracts", '*': "multiplies", '/': "divides"}[solution.operator]
	hints := []string{
		fmt.Sprintf("%s, and the last step %s.", numbers, name),
		fmt.Sprintf("The last step is %s.", describeStep(solution)),
	}
	lead := "Start with"
	for _, step := range steps[:len(steps)-1] {
		hints = append(hints, fmt.Sprintf("%s %s = %s.", lead, describeStep(step), step.value))
		lead = "Then"
	}
	return hints
}

// describeStep writes one operation by the values that go into it: "8 / (1/3)".
func describeStep(step *Expression) string {
	operand := func(value ratio) string {
		if value.isWhole() && !value.isNegative() {
			return value.String()
		}
		return "(" + value.String() + ")"
	}
	return fmt.Sprintf("%s %c %s", operand(step.left.value), step.operator, operand(step.right.value))
}
