package race

import "testing"

func TestLoopingOnEveryHandWastesLittle(t *testing.T) {
	p, wasted := newPatience(), int64(0)
	if p.allowance() != Allowance {
		t.Errorf("the first hand gets %d", p.allowance())
	}
	for range 1820 {
		wasted += p.allowance()
		p.note(Attempt{Kind: Failed, Instructions: p.allowance()})
	}
	if wasted > 20*Allowance {
		t.Errorf("%d instructions wasted", wasted)
	}
}

func TestLoopsDoNotStarveTheHandsThatFinish(t *testing.T) {
	const needed = 1_500_000
	p := newPatience()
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
