// Package sandbox runs Lua that cannot hang or crash Terrarium, or reach the host.
package sandbox

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/explain"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/library"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/stdlib/random"
)

// Limits bound one run.
type Limits struct {
	Instructions int64 // 0 for no limit
	MemoryMiB    int
}

// DefaultLimits are those of a command that is given no flag.
var DefaultLimits = Limits{Instructions: 1_000_000_000, MemoryMiB: 512}

// Config is what a sandbox is made from.
type Config struct {
	In     io.Reader // what io.read reads; nil is empty
	Out    io.Writer // where print and io.write go
	Limits Limits
	Seed   uint64
	// Allowance is the instructions for one Call or Try. If it is 0 it follows from Limits.
	Allowance int64
	// FixedClock makes os.clock count instructions and os.time stand still, so that both repeat.
	FixedClock bool
	// Brief makes the sandbox quicker to set up and its calls slower, for when thousands are made.
	Brief bool
}

// Sandbox owns one Lua state. One goroutine at a time may use it; only Interrupt is for any.
type Sandbox struct {
	state   *lua.LState
	machine *vm.Machine
	config  Config
	random  random.Source
	input   bufio.Reader
	sources map[string]diagnose.Source

	versions  versions
	explainer *explain.Explainer
	elsewhere func() []string
	judgeLook func(name string) (problem, fix string)

	budget, allowance int64
	usedBefore        int64 // by earlier runs
	outsideReadings   int
	interrupted       atomic.Bool
	clock             clock
	memory            watchdog
	profile           *profile
}

// New makes a sandbox that offers the allowed libraries and nothing else.
func New(config Config) *Sandbox {
	s := &Sandbox{config: config, random: random.New(config.Seed), sources: map[string]diagnose.Source{}}
	s.budget, s.allowance = config.budget(), config.allowance()
	s.memory = newWatchdog(config.Limits.MemoryMiB)
	s.machine = vm.New((*supervisor)(s))
	s.state, s.machine.Brief = s.machine.Main(), config.Brief
	s.end()
	s.SetInput(config.In)
	library.Open(s.machine, s.countReadings(s.libraryConfig()))
	return s
}

func (s *Sandbox) libraryConfig() library.Config {
	started := time.Now()
	library := library.Config{In: func() *bufio.Reader { return &s.input }, Out: s.config.Out, Random: &s.random, Now: time.Now, Memory: s.memory.inUse}
	library.Clock = func() float64 { return time.Since(started).Seconds() }
	if s.config.Out == nil {
		library.Out = io.Discard
	}
	if s.config.FixedClock {
		const instructionsPerSecond = 1e8
		library.Clock = func() float64 { return float64(s.usedBefore+s.machine.Used) / instructionsPerSecond }
		library.Now = func() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }
	}
	return library
}

// State returns the main Lua state, for making values and reading globals. Call Lua only in Run.
func (s *Sandbox) State() *lua.LState { return s.state }

// SetInput replaces what io.read reads, and drops what was left unread. nil is empty.
func (s *Sandbox) SetInput(in io.Reader) {
	if in == nil {
		in = strings.NewReader("")
	}
	s.input.Reset(in)
}

// Random returns the generator behind math.random, which may be saved, restored and reseeded.
func (s *Sandbox) Random() *random.Source { return &s.random }

// Compile turns source into a function, and keeps the source for messages about it. An error is a
// *diagnose.Diagnostic.
func (s *Sandbox) Compile(source diagnose.Source) (*lua.LFunction, error) {
	proto, err := compile.Cached(source.Name, source.Text)
	if err != nil {
		return nil, diagnose.Syntax(source, err)
	}
	s.sources[source.Name] = source
	s.versions.remember(proto, source)
	return s.state.NewFunctionFromProto(proto), nil
}

// Run does work under a fresh budget. The work may call Lua and raise Lua errors on the state that
// it is given. An error is a *diagnose.Diagnostic. Runs do not nest.
func (s *Sandbox) Run(work func(L *lua.LState)) error {
	busySandboxes.Add(1)
	defer busySandboxes.Add(-1)
	s.begin()
	defer s.end()
	return s.report(s.protect(s.state, work))
}

// Interrupt stops the present run, if there is one, as Ctrl-C does. Any goroutine may call it.
func (s *Sandbox) Interrupt() {
	s.interrupted.Store(true)
	s.machine.Alert.Store(true)
}

// Used returns the instructions spent so far in the present or last run.
func (s *Sandbox) Used() int64 { return s.machine.Used }

// Charge bills Go work to the script, and stops the script if it cannot pay.
func (s *Sandbox) Charge(_ *lua.LState, instructions int64) {
	s.machine.Charge(max(0, min(instructions, largestCharge)))
}

// Reserve stops the script if that many more bytes would pass the memory limit.
func (s *Sandbox) Reserve(_ *lua.LState, bytes int64) { (*supervisor)(s).Reserve(bytes) }

// Exempt sets how much of the process's memory is the host's own, and not held against scripts.
func (s *Sandbox) Exempt(bytes int64) { s.memory.exempt = bytes }

// Call is L.Call with an allowance of its own: the function and its arguments are on the stack.
// If it fails, the diagnostic notes what was being done: "while " and the text of doing.
func (s *Sandbox) Call(L *lua.LState, doing fmt.Stringer, arguments, results int) {
	outer := s.narrow(s.allowance)
	s.machine.Scope.Doing = doing
	L.Call(arguments, results)
	s.machine.Scope = outer
}

// Try does work with an allowance of its own, and returns its failure as a *diagnose.Diagnostic.
// Spending the allowance, or the memory, is such a failure; the end of the caller's own budget and
// an interruption pass through.
func (s *Sandbox) Try(L *lua.LState, work func(L *lua.LState)) error {
	return s.TryWithin(L, s.allowance, work)
}

// Allowance returns the instructions that Call and Try allow.
func (s *Sandbox) Allowance() int64 { return s.allowance }

// TryWithin is Try with an allowance of that many instructions.
func (s *Sandbox) TryWithin(L *lua.LState, instructions int64, work func(L *lua.LState)) error {
	outer := s.narrow(instructions)
	failure := s.protect(L, work)
	s.machine.Scope = outer
	if failure != nil && failure.Fatal && s.overdue() != nil {
		s.machine.Throw(failure)
	}
	return s.report(failure)
}

// Raise raises an error in the script. A diagnostic that nothing catches is reported unchanged,
// and one of a stop cannot be caught.
func (s *Sandbox) Raise(L *lua.LState, err error) {
	d, ok := errors.AsType[*diagnose.Diagnostic](err)
	if !ok {
		L.RaiseError("%s", err)
	}
	failure := vm.NewFailure(d.File, d.Line, d, d.Message)
	failure.Fatal = d.Severity == diagnose.Stopped
	s.machine.Throw(failure)
}

// Caller returns the name of the innermost running script and its line, or "" and 0.
func (s *Sandbox) Caller(*lua.LState) (file string, line int) {
	return s.machine.Position(func(source string) bool {
		_, isFile := s.sources[source]
		return isFile
	})
}

func (s *Sandbox) protect(L *lua.LState, work func(L *lua.LState)) *vm.Failure {
	L.Push(L.NewFunction(func(L *lua.LState) int { work(L); return 0 }))
	return s.machine.Protect(L, 0)
}

func (s *Sandbox) report(failure *vm.Failure) error {
	if failure == nil {
		return nil
	}
	defer failure.Release()
	if d, ok := failure.Cause.(*diagnose.Diagnostic); ok {
		return d
	}
	return s.explain(failure)
}
