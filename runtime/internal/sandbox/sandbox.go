// Package sandbox runs Lua that cannot hang or crash Terrarium, or reach the host.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/compile"
	"terrarium/runtime/internal/diagnose"
	"terrarium/stdlib/random"
)

// Limits bound one run.
type Limits struct {
	Instructions int64 // 0 for no limit
	MemoryMiB    int
}

// DefaultLimits are those of a command that is given no flag.
var DefaultLimits = Limits{Instructions: 1_000_000_000, MemoryMiB: 512}

const allowance = 50_000_000

// Config is what a sandbox is made from.
type Config struct {
	Out    io.Writer // where print and io.write go
	Limits Limits
	Seed   uint64
}

// Sandbox owns one Lua state. One goroutine at a time may use it; only Interrupt is for any.
type Sandbox struct {
	state       *lua.LState
	config      Config
	random      random.Source
	sources     map[string]diagnose.Source
	used, stop  int64
	doing       fmt.Stringer
	interrupted atomic.Bool
}

// New makes a sandbox that offers the allowed libraries and nothing else.
func New(config Config) *Sandbox {
	L := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 7000, MinimizeStackMemory: true})
	s := &Sandbox{state: L, config: config, random: random.New(config.Seed), sources: map[string]diagnose.Source{}}
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenString, lua.OpenTable, lua.OpenMath, lua.OpenCoroutine} {
		L.Push(L.NewFunction(open))
		L.Call(0, 0)
	}
	for _, name := range []string{"dofile", "loadfile", "load", "module", "require", "getfenv", "setfenv", "newproxy", "_printregs"} {
		L.SetGlobal(name, lua.LNil)
	}
	L.SetGlobal("print", L.NewFunction(func(L *lua.LState) int {
		for i := 1; i <= L.GetTop(); i++ {
			if i > 1 {
				fmt.Fprint(config.Out, "\t")
			}
			fmt.Fprint(config.Out, L.ToStringMeta(L.Get(i)))
		}
		fmt.Fprintln(config.Out)
		return 0
	}))
	L.SetContext(counter{context.Background(), s})
	return s
}

// State returns the main Lua state, for making values and reading globals. Call Lua only in Run.
func (s *Sandbox) State() *lua.LState { return s.state }

// Random returns the generator behind math.random, which may be saved, restored and reseeded.
func (s *Sandbox) Random() *random.Source { return &s.random }

// Compile turns source into a function, and keeps the source for messages about it. An error is a
// *diagnose.Diagnostic.
func (s *Sandbox) Compile(source diagnose.Source) (*lua.LFunction, error) {
	proto, err := compile.Compile(source.Name, source.Text)
	if err != nil {
		return nil, diagnose.Syntax(source, err)
	}
	s.sources[source.Name] = source
	return s.state.NewFunctionFromProto(proto), nil
}

// Run does work under a fresh budget. The work may call Lua and raise Lua errors on the state that
// it is given. An error is a *diagnose.Diagnostic. Runs do not nest.
func (s *Sandbox) Run(work func(L *lua.LState)) error {
	s.used, s.stop, s.doing = 0, s.config.Limits.Instructions, nil
	if s.stop == 0 {
		s.stop = 1 << 62
	}
	s.interrupted.Store(false)
	return s.protect(s.state, work)
}

// Interrupt stops the present run, if there is one, as Ctrl-C does. Any goroutine may call it.
func (s *Sandbox) Interrupt() { s.interrupted.Store(true) }

// Used returns the instructions spent so far in the present or last run.
func (s *Sandbox) Used() int64 { return s.used }

// Charge bills Go work to the script, and stops the script if it cannot pay.
func (s *Sandbox) Charge(L *lua.LState, instructions int64) {
	if s.used += instructions; s.halted() {
		L.RaiseError("stopped")
	}
}

// Reserve stops the script if that many more bytes would pass the memory limit.
func (s *Sandbox) Reserve(L *lua.LState, bytes int64) {
	if bytes > int64(s.config.Limits.MemoryMiB)<<20 {
		s.Charge(L, s.stop)
	}
}

// Call is L.Call with an allowance of its own: the function and its arguments are on the stack.
// If it fails, the diagnostic notes what was being done: "while " and the text of doing.
func (s *Sandbox) Call(L *lua.LState, doing fmt.Stringer, arguments, results int) {
	stop, outer := s.stop, s.doing
	s.stop, s.doing = min(stop, s.used+allowance), doing
	L.Call(arguments, results)
	s.stop, s.doing = stop, outer
}

// Try does work with an allowance of its own, and returns its failure as a *diagnose.Diagnostic.
// Spending the allowance is such a failure; the end of the caller's own budget passes through.
func (s *Sandbox) Try(L *lua.LState, work func(L *lua.LState)) error {
	stop, outer := s.stop, s.doing
	s.stop = min(stop, s.used+allowance)
	err := s.protect(L, work)
	s.stop, s.doing = stop, outer
	s.Charge(L, 0)
	return err
}

// Raise raises an error in the script. A diagnostic that nothing catches is reported unchanged.
func (s *Sandbox) Raise(L *lua.LState, err error) { L.RaiseError("%s", err) }

// Caller returns the name of the innermost running script and its line, or "" and 0.
func (s *Sandbox) Caller(L *lua.LState) (file string, line int) {
	for level := 0; ; level++ {
		frame, ok := L.GetStack(level)
		if !ok {
			return "", 0
		}
		if _, err := L.GetInfo("Sl", frame, lua.LNil); err == nil && frame.CurrentLine > 0 {
			return frame.Source, frame.CurrentLine
		}
	}
}

var placed = regexp.MustCompile(`(?s)^(.*?):(\d+): (.*)$`)

func (s *Sandbox) protect(L *lua.LState, work func(L *lua.LState)) error {
	L.Push(L.NewFunction(func(L *lua.LState) int { work(L); return 0 }))
	failure, failed := errors.AsType[*lua.ApiError](L.PCall(0, 0, nil))
	if !failed {
		return nil
	}
	d := &diagnose.Diagnostic{Message: failure.Object.String()}
	if parts := placed.FindStringSubmatch(d.Message); parts != nil {
		d.File, d.Message = parts[1], parts[3]
		d.Line, _ = strconv.Atoi(parts[2])
	}
	if s.halted() {
		d.Severity = diagnose.Stopped
	}
	if s.doing != nil {
		d.Notes = append(d.Notes, "while "+s.doing.String())
	}
	return d
}

func (s *Sandbox) halted() bool { return s.used > s.stop || s.interrupted.Load() }

// counter counts instructions: the VM asks for Done before each one.
type counter struct {
	context.Context
	sandbox *Sandbox
}

var closed = func() chan struct{} { c := make(chan struct{}); close(c); return c }()

func (c counter) Done() <-chan struct{} {
	if c.sandbox.used++; c.sandbox.halted() {
		return closed
	}
	return nil
}

func (c counter) Err() error { return errors.New("stopped") }
