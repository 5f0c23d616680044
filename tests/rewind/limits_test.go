package rewind

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestBackAfterAnErrorInAVeryLongRun(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask(`Fuse = Actor:extend("Fuse") function Fuse:act() assert(world:steps() < 50) end`,
		"world = World() world:add(Fuse()) world:step(1e9)", ":back 11")
	prompt.Expect("world:steps()", "40")
	prompt.Ask(":reset")
	prompt.Expect("world:steps(), #world:actors()", "0\t1")
}

func TestWhatOnlyTheHistoryHoldsIsNotTheScriptsMemory(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt("--max-memory", "24")
	prompt.Ask(`Churner = Actor:extend("Churner") function Churner:act() self.last = { x = 1, y = 2 } end`,
		"world = World() for _ = 1, 100 do world:add(Churner()) end", ":step 600")
	if got := prompt.Ask(":replay"); !strings.Contains(got, "Replayed 600 steps. Nothing differs.") {
		t.Errorf("got %q\n%s", got, prompt.Errors())
	}
}

func TestACrowdTooLargeToDrawIsCounted(t *testing.T) {
	t.Parallel()
	prompt := harness.NewDesk(t).Prompt("--max-memory", "16")
	got := prompt.Ask("world = World({ unbounded = true }) for i = 1, 16001 do world:add(Rock(), i, 0) end", ":step")
	if !strings.Contains(got, "16001 actors") || !strings.Contains(got, "not drawn") {
		t.Errorf("got %q", got)
	}
}
