package sandbox

import (
	"cmp"
	"slices"

	"terrarium/runtime/internal/diagnose"
	"terrarium/stdlib/random"
)

// profile tells which lines spent a sandbox's instructions. Work in a library function, or in
// loadstring's code, goes to the line that called it.
type profile struct {
	costs   map[place]int64
	counted int64 // of the present run
	samples int64
	jitter  random.Source
}

type place struct {
	file string
	line int
}

// LineCost is what one line spent.
type LineCost struct {
	Source       diagnose.Source
	Line         int
	Instructions int64
}

// StartProfile profiles every later run.
func (s *Sandbox) StartProfile() { s.profile = &profile{costs: map[place]int64{}} }

// Costs returns what each line has spent since StartProfile, costliest first.
func (s *Sandbox) Costs() []LineCost {
	var costs []LineCost
	for at, instructions := range s.profile.costs {
		costs = append(costs, LineCost{s.sources[at.file], at.line, instructions})
	}
	slices.SortFunc(costs, func(a, b LineCost) int {
		return cmp.Or(cmp.Compare(b.Instructions, a.Instructions), cmp.Compare(a.Source.Name, b.Source.Name), a.Line-b.Line)
	})
	return costs
}

func (p *profile) restart() {
	if p != nil {
		p.counted = 0
	}
}

// sample gives the instructions since the last sample to the running line. The first million
// samples are of one instruction each; later ones come at ever longer, uneven intervals.
func (p *profile) sample(s *Sandbox) {
	if p == nil {
		return
	}
	m := s.machine
	if file, line := s.Caller(m.Running()); line > 0 {
		p.costs[place{file, line}] += min(m.Used, m.Scope.Limit) - p.counted
	}
	p.counted = min(m.Used, m.Scope.Limit)
	p.samples++
	const exactSamples, stride = 1_000_000, 200
	m.ReviewAt = min(m.ReviewAt, m.Used+int64(p.jitter.Below(int(1+p.samples/exactSamples*stride))))
}
