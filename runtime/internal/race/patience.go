package race

// Allowance is the instructions that a strategy has for a hand, until it has wasted many.
const Allowance = 20_000_000

const (
	leastAllowance = 100_000
	mostEarned     = 2_000_000
)

// patience keeps a race short when a strategy loops on hand after hand, without ever dropping it:
// one that loops only where there is no solution must still be able to solve all the rest.
//
// Failed hands drain a reserve, and a hand may use a tenth of what is left. However low that runs,
// a hand may use twice as much as the costliest one that the strategy has finished.
type patience struct {
	reserve   int64
	costliest int64
}

func newPatience() *patience { return &patience{reserve: 10 * Allowance} }

func (p *patience) allowance() int64 {
	return max(p.reserve/10, min(2*p.costliest, mostEarned), leastAllowance)
}

func (p *patience) note(attempt Attempt) {
	if attempt.Kind == Failed {
		p.reserve -= attempt.Instructions
	} else {
		p.costliest = max(p.costliest, attempt.Instructions)
	}
}
