package why_test

import (
	"testing"

	"terrarium/internal/harness"
)

// BenchmarkWhy times an answer at the real prompt, late in a long run. The baseline is one :step.
func BenchmarkWhy(b *testing.B) {
	prompt := harness.NewDesk(b).Prompt("--load", "foxes_and_rabbits")
	prompt.Ask(":step 5000")
	for _, c := range []struct{ name, entry string }{
		{"actor", ":why world:actors(Fox)[1]"},
		{"empty_cell", ":why empty"},
		{"one_step", ":step"},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				// The cost of an answer grows with the steps since the last checkpoint, so each is at a new step.
				b.StopTimer()
				prompt.Ask(":step", "for _, fox in ipairs(world:actors(Fox)) do empty = world:empty_adjacent(fox:location())[1] or empty end", ":step 3")
				b.StartTimer()
				prompt.Ask(c.entry)
			}
		})
	}
	if errors := prompt.Errors(); errors != "" {
		b.Error(errors)
	}
}
