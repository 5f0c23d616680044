package twentyfour

import "testing"

func benchmarkHands(b *testing.B, name string, hands []Puzzle, solve func(Puzzle)) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			for _, p := range hands {
				solve(p)
			}
		}
	})
}

func BenchmarkOneSolutionOfFiveCards(b *testing.B) {
	benchmarkHands(b, "solver", handsOf(5), func(p Puzzle) { p.Solve(nil) })
	benchmarkHands(b, "naive", handsOf(5), func(p Puzzle) { p.isNaivelySolvable() })
}

// The baseline only visits every solution; it neither writes them nor tells them apart.
func BenchmarkDistinctSolutionsOfFourCards(b *testing.B) {
	benchmarkHands(b, "solver", Hands(), func(p Puzzle) { p.Solutions(nil) })
	benchmarkHands(b, "naive", Hands(), func(p Puzzle) { p.naively(func() bool { return true }) })
}

// BenchmarkMeter shows whether a unit of work is still about 10 ns.
func BenchmarkMeter(b *testing.B) {
	for _, c := range []struct {
		cards  string
		target int
	}{{"1 1 1 1", 24}, {"2 4 8 10", 24}, {"1 2 3 4 5 6", 24}, {"1 2 3 4 5 6", 9973}, {"0 1 2 3 4 5", 0}, {"0 0 0 0 0 0", 5}} {
		b.Run(c.cards, func(b *testing.B) {
			p, work := puzzle(b, c.cards, c.target), 0
			for b.Loop() {
				p.Solutions(func(more int) { work += more })
			}
			b.ReportMetric(float64(b.Elapsed())/float64(work), "ns/unit")
		})
	}
}
