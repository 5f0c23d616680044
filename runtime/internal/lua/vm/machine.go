// Package vm drives gopher-lua's virtual machine so that it behaves as Lua 5.1 does, and counts
// its work. It holds what compiled code and the libraries share: errors, protected calls,
// coroutines, and the operators that the machine gets wrong.
package vm

import (
	"fmt"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// Supervisor decides when a script must stop. Its methods stop one by calling Machine.Throw.
type Supervisor interface {
	// Review is called once Used has passed ReviewAt, or Alert is set.
	Review()
	// Reserve is called before a large allocation.
	Reserve(bytes int64)
}

// Scope is the bounds of the innermost call into a script. A caught error restores the catcher's.
type Scope struct {
	Limit    int64        // the most that Used may reach
	Granted  int64        // the instructions that Limit allowed when it was set
	Deadline int64        // on the supervisor's clock
	Doing    fmt.Stringer // what the call is for; may be nil
	// Shifting and Skipping are the instructions spent on moving the items of lists along, and on
	// stepping over cleared keys. Both make innocent code slow, so a stop tells of them.
	Shifting, Skipping int64
	sampler            sampler
}

// Machine is one Lua state and its coroutines.
type Machine struct {
	Used     int64       // instructions run and charged
	ReviewAt int64       // the count after which the supervisor is consulted
	Alert    atomic.Bool // set by any goroutine to have it consulted at once
	Scope    Scope
	// Brief spares the stack that makes long runs quicker.
	Brief bool
	// ListIterator is the function that ipairs returns. Loops over it take a shortcut.
	ListIterator *lua.LFunction

	supervisor Supervisor
	running    *lua.LState // the last of threads
	watcher    func(Instruction)
	threads    []*lua.LState      // the main thread, then each coroutine that the last one resumed
	waiting    []waiting          // the stacks beneath the running one, outermost first
	spares     [MaxNesting]*stack // by depth of nesting
	thrown     *Failure           // the failure in flight
	task       taskRun
	page       *[numbersPerPage]float64
	pageLeft   int
	arguments  arguments
}

// New makes a machine with no libraries.
func New(supervisor Supervisor) *Machine {
	m := &Machine{supervisor: supervisor}
	L := lua.NewState(stackOptions)
	L.G.MainThread, L.G.CurrentThread = L, L
	m.adopt(L)
	m.threads, m.running = append(m.threads, L), L
	return m
}

// Of returns the machine that runs a thread.
func Of(L *lua.LState) *Machine { return L.Context().(*Machine) }

// Main returns the main thread.
func (m *Machine) Main() *lua.LState { return m.threads[0] }

// Running returns the thread that is running.
func (m *Machine) Running() *lua.LState { return m.running }

func (m *Machine) adopt(L *lua.LState) {
	L.SetContext(m)
	L.Panic = raised
}

// Charge bills Go work, at about one instruction for 10 ns.
func (m *Machine) Charge(instructions int64) {
	m.Used += instructions
	if m.Used > m.ReviewAt || m.Alert.Load() {
		m.supervisor.Review()
	}
}

// BytesPerInstruction is how much copying costs one instruction.
const BytesPerInstruction = 16

// Allocate pays for memory that is about to be filled.
func (m *Machine) Allocate(bytes int64) {
	const large = 64 << 10
	if bytes >= large {
		m.supervisor.Reserve(bytes)
	}
	m.Charge(bytes / BytesPerInstruction)
}

// Done makes the machine a context.Context: gopher-lua calls it before every instruction.
func (m *Machine) Done() <-chan struct{} {
	m.Used++
	if m.Scope.sampler.wait--; m.Scope.sampler.wait < 0 || m.Used > m.ReviewAt || m.Alert.Load() {
		return m.sampleAndReview()
	}
	if m.isAtShortcut() {
		m.takeShortcut()
	}
	return nil
}

// sampleAndReview is the rare case of Done, which is faster for holding nothing across a call.
//
//go:noinline
func (m *Machine) sampleAndReview() <-chan struct{} {
	if m.Scope.sampler.wait < 0 {
		m.sample()
	}
	if m.Used > m.ReviewAt || m.Alert.Load() {
		m.reviewInstruction()
	}
	if m.isAtShortcut() {
		m.takeShortcut()
	}
	return nil
}

// Err is part of context.Context.
func (m *Machine) Err() error { return nil }

// Deadline is part of context.Context.
func (m *Machine) Deadline() (time.Time, bool) { return time.Time{}, false }

// Value is part of context.Context.
func (m *Machine) Value(any) any { return nil }
