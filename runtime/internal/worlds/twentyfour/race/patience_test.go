package race

import (
	"testing"

	"terrarium/runtime/internal/lua/sandbox"
)

func TestALargerBudgetRaisesTheAllowance(t *testing.T) {
	for budget, want := range map[int64]int64{1000: firstAllowance, 3e9: 3 * firstAllowance, 0: 2e16, 1<<63 - 1: 2e16} {
		if got := newPatience(budget).allowance(); got != want {
			t.Errorf("a budget of %d allows %d", budget, got)
		}
	}
}

func TestLoopingOnEveryHandWastesLittle(t *testing.T) {
	p, wasted := newPatience(sandbox.DefaultLimits.Instructions), int64(0)
	if p.allowance() != firstAllowance {
		t.Errorf("the first hand gets %d", p.allowance())
	}
	for range 1820 {
		wasted += p.allowance()
		p.note(Attempt{Kind: Failed, Instructions: p.allowance()})
	}
	if wasted > 20*firstAllowance {
		t.Errorf("%d instructions wasted", wasted)
	}
}

func TestLoopsDoNotStarveTheHandsThatFinish(t *testing.T) {
	const needed = 1_500_000
	p := newPatience(sandbox.DefaultLimits.Instructions)
	for hand := range 1820 {
		if hand < 7 || hand%4 == 0 {
			p.note(Attempt{Kind: Failed, Instructions: p.allowance()})
			continue
		}
		if p.allowance() < needed {
			t.Fatalf("hand %d gets only %d", hand, p.allowance())
		}
		p.note(Attempt{Kind: Solved, Instructions: needed})
	}
}
