package sandbox

import (
	"errors"
	"fmt"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/explain"
	"terrarium/runtime/internal/lua/vm"
)

const (
	unlimited     = 1 << 61
	largestCharge = 1 << 50

	// leastAllowance is the allowance at the default budget, or any smaller one.
	leastAllowance = 40_000_000
	// reviewEvery is how many instructions pass between two checks of the memory.
	reviewEvery = 1 << 14
)

func (c Config) budget() int64 {
	if c.Limits.Instructions <= 0 {
		return unlimited
	}
	return min(c.Limits.Instructions, unlimited)
}

func (c Config) allowance() int64 {
	switch {
	case c.Allowance > 0:
		return c.Allowance
	case c.budget() == unlimited:
		return unlimited
	}
	return max(leastAllowance, c.budget()/(DefaultLimits.Instructions/leastAllowance))
}

func (s *Sandbox) begin() {
	m := s.machine
	s.usedBefore += m.Used
	s.memory.nextCheck -= m.Used
	m.Used, m.ReviewAt = 0, 0
	m.Scope = vm.Scope{Limit: unlimited, Deadline: unlimited}
	s.interrupted.Store(false)
	s.clock.start(&m.Alert)
	s.limit(s.budget)
	s.profile.restart()
}

// end lifts the limits between runs, when there is nothing to catch a stop.
func (s *Sandbox) end() {
	s.clock.stop()
	s.machine.ReviewAt = unlimited
}

// narrow gives what runs next at most that many instructions, and returns the scope to restore.
func (s *Sandbox) narrow(instructions int64) (outer vm.Scope) {
	outer = s.machine.Scope
	if s.limit(instructions) {
		s.machine.StartAllowance()
	}
	return outer
}

// limit lowers the bounds of the present scope, and reports whether they were any higher.
func (s *Sandbox) limit(instructions int64) bool {
	m := s.machine
	if instructions >= m.Scope.Limit-m.Used {
		return false
	}
	m.Scope.Limit, m.Scope.Granted = m.Used+instructions, instructions
	m.Scope.Deadline = min(m.Scope.Deadline, s.clock.deadline(instructions))
	m.ReviewAt = min(m.ReviewAt, m.Scope.Limit)
	return true
}

// supervisor is a sandbox as its machine sees it.
type supervisor Sandbox

func (v *supervisor) Review() {
	s, m := (*Sandbox)(v), v.machine
	m.Alert.Store(false)
	if !s.clock.running {
		return
	}
	giveWay()
	ticked := s.clock.advance()
	m.ReviewAt = min(m.Scope.Limit, m.Used+giveWayEvery)
	if m.Watched() {
		m.ReviewAt = m.Used
	}
	s.profile.sample(s)
	if stop := s.overdue(); stop != nil {
		s.halt(stop)
	}
	if ticked || m.Used >= s.memory.nextCheck {
		s.memory.nextCheck = m.Used + reviewEvery
		s.needMemory(0)
	}
}

func (v *supervisor) Reserve(bytes int64) {
	if s := (*Sandbox)(v); s.memory.shouldMeasure(bytes) && s.clock.running {
		s.needMemory(bytes)
	}
}

func (s *Sandbox) needMemory(bytes int64) {
	if s.memory.allows(bytes, s.machine.Holds) {
		return
	}
	s.memory.nextCheck = s.machine.Used + reviewEvery
	s.halt(&explain.Stop{
		Cause:   cause.OutOfMemory,
		Message: fmt.Sprintf("stopped: the script needs more than its %d MiB of memory", s.memory.limit>>20),
		LookFor: "Look for a table or a string that grows without end.",
		Raise:   "If it really needs more, raise --max-memory.",
		Bytes:   s.memory.limit,
	})
}

// IsOutOfMemory reports whether a failure is a stop at the memory limit.
func IsOutOfMemory(failure error) bool {
	d, ok := errors.AsType[*diagnose.Diagnostic](failure)
	return ok && d.Stop == cause.OutOfMemory
}

// overdue returns why the present scope may not go on, if it may not.
func (s *Sandbox) overdue() *explain.Stop {
	switch m := s.machine; {
	case s.interrupted.Load():
		return &explain.Stop{Cause: cause.Interrupted, Message: "stopped: interrupted"}
	case m.Used > s.budget && m.Scope.Limit == s.budget:
		return tooMuchWork("the script ran past its limit of", s.budget)
	case m.Used > m.Scope.Limit:
		return tooMuchWork("one call ran past its allowance of", m.Scope.Granted)
	case s.clock.ticks > m.Scope.Deadline:
		return tooMuchWork("the script ran past the time limit for", m.Scope.Granted)
	}
	return nil
}

func tooMuchWork(what string, instructions int64) *explain.Stop {
	return &explain.Stop{
		Cause:   cause.TooMuchWork,
		Message: fmt.Sprintf("stopped: %s %s instructions", what, Grouped(instructions)),
		LookFor: "Look for a loop that never ends.",
		Raise:   "If it really needs longer, raise --max-instructions.",
	}
}

func (s *Sandbox) halt(stop *explain.Stop) {
	m := s.machine
	// A charge that was refused is work never done: the caller must not pay for all of it.
	m.Used = min(m.Used, m.Scope.Limit+1)
	m.ReviewAt = m.Used
	m.Throw(&vm.Failure{Value: lua.LString(stop.Message), Message: stop.Message, Cause: stop, Fatal: true})
}

// Grouped writes a number with commas between its thousands.
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
