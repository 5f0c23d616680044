package race

import "terrarium/runtime/internal/lua/sandbox"

// These are instructions for one hand, under the default budget. A larger budget raises them in
// proportion, as it does every allowance.
const (
	firstAllowance = 20_000_000
	leastAllowance = 100_000
	mostEarned     = 2_000_000
)

// patience keeps a race short when a strategy loops on hand after hand, without ever dropping it:
// one that loops only where there is no solution must still be able to solve all the rest.
//
// Failed hands drain a reserve, and a hand may use a tenth of what is left. However low that runs,
// a hand may use twice as much as the costliest one that the strategy has finished.
type patience struct {
	scale     float64
	reserve   int64
	costliest int64
}

func newPatience(budget int64) *patience {
	const boundless = 1e9 // a scale that leaves years for each hand
	p := &patience{scale: boundless}
	if budget > 0 {
		p.scale = min(max(1, float64(budget)/float64(sandbox.DefaultLimits.Instructions)), boundless)
	}
	p.reserve = 10 * p.scaled(firstAllowance)
	return p
}

func (p *patience) scaled(instructions float64) int64 { return int64(p.scale * instructions) }

func (p *patience) allowance() int64 {
	return max(p.reserve/10, min(2*p.costliest, p.scaled(mostEarned)), p.scaled(leastAllowance))
}

func (p *patience) note(attempt Attempt) {
	if attempt.Kind == Failed {
		p.reserve -= attempt.Instructions
	} else {
		p.costliest = max(p.costliest, attempt.Instructions)
	}
}
