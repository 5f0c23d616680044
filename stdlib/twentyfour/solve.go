package twentyfour

// Solve returns a solution, or nil if there is none. For up to four cards it is the easiest one;
// for more it is the first that turns up, which is far quicker.
func (p Puzzle) Solve(meter Meter) *Expression {
	if len(p.cards) <= 4 {
		return p.Easiest(meter)
	}
	var first *Expression
	p.eachSolution(meter, func(e *Expression) bool {
		first = e.tidied(len(p.cards))
		return false
	})
	return first
}

// Easiest returns the solution that takes a person the least effort, or nil if there is none.
func (p Puzzle) Easiest(meter Meter) *Expression {
	var best candidate
	p.eachSolution(meter, func(e *Expression) bool {
		meter.spend(10)
		best.consider(p, e)
		return true
	})
	return best.expression
}

// candidate is the easiest of the solutions seen so far.
type candidate struct {
	expression *Expression
	effort     effort
}

func (c *candidate) consider(p Puzzle, e *Expression) {
	if effort := p.effort(e); c.expression == nil || effort.compare(c.effort) < 0 {
		c.expression, c.effort = e.tidied(len(p.cards)), effort
	}
}
