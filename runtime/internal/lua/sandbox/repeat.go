package sandbox

import (
	"bufio"
	"time"

	"terrarium/runtime/internal/lua/library"
)

// Instructions counts those of all runs so far. It stands still while no script runs.
func (s *Sandbox) Instructions() int64 { return s.usedBefore + s.machine.Used }

// OutsideReadings counts how often scripts have read the input, the clock or the memory in use, which
// need not give the same answer twice.
func (s *Sandbox) OutsideReadings() int { return s.outsideReadings }

func (s *Sandbox) countReadings(plain library.Config) library.Config {
	counted := plain
	counted.In = func() *bufio.Reader { s.outsideReadings++; return plain.In() }
	counted.Clock = func() float64 { s.outsideReadings++; return plain.Clock() }
	counted.Now = func() time.Time { s.outsideReadings++; return plain.Now() }
	counted.Memory = func() int64 { s.outsideReadings++; return plain.Memory() }
	return counted
}

// Unpaid does work that has been paid for once already, and gives the budget back what it took.
func (s *Sandbox) Unpaid(work func()) {
	m, before := s.machine, s.machine.Used
	work()
	spent := m.Used - before
	s.usedBefore, s.memory.nextCheck = s.usedBefore+spent, s.memory.nextCheck-spent
	m.Used, m.ReviewAt = before, max(0, m.ReviewAt-spent)
}
