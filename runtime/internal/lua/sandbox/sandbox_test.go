package sandbox_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
)

func run(s *sandbox.Sandbox, source string) error {
	main, err := s.Compile(diagnose.Source{Name: "main.lua", Text: source})
	if err != nil {
		return err
	}
	return s.Run(func(L *lua.LState) {
		L.Push(main)
		L.Call(0, 0)
	})
}

type task string

func (t task) String() string { return string(t) }

// host is a sandbox whose scripts can reach Call, Try and Raise.
type host struct {
	*sandbox.Sandbox
	out   strings.Builder
	tried error
}

func newHost(config sandbox.Config) *host {
	h := &host{}
	config.Out = &h.out
	h.Sandbox = sandbox.New(config)
	h.define("call", func(L *lua.LState) { h.Call(L, task("acting"), 0, 0) })
	h.define("try", func(L *lua.LState) {
		function := L.Get(1)
		h.tried = h.Try(L, func(L *lua.LState) {
			L.Push(function)
			L.Call(0, 0)
		})
	})
	h.define("raise", func(L *lua.LState) { h.Raise(L, h.tried) })
	h.define("interrupt", func(*lua.LState) { h.Interrupt() })
	h.define("crash", func(*lua.LState) { panic("a bug in Go") })
	return h
}

func (h *host) define(name string, function func(*lua.LState)) {
	h.State().Register(name, func(L *lua.LState) int { function(L); return 0 })
}

func (h *host) prints(t *testing.T, source, want string) {
	t.Helper()
	h.out.Reset()
	if err := run(h.Sandbox, source); err != nil || h.out.String() != want {
		t.Fatalf("%s\nprinted %q, want %q; error: %v", source, h.out.String(), want, err)
	}
}

func wantFailure(t *testing.T, err error, severity diagnose.Severity, parts ...string) {
	t.Helper()
	d, ok := errors.AsType[*diagnose.Diagnostic](err)
	if !ok || d.Severity != severity {
		t.Fatalf("got %v, want a diagnostic of severity %d", err, severity)
	}
	for _, part := range parts {
		if !strings.Contains(d.Error(), part) {
			t.Errorf("no %q in:\n%s", part, d)
		}
	}
}

const spin = "function() while true do end end"

var small = sandbox.Config{Limits: sandbox.Limits{Instructions: 1_000_000}, Allowance: 10_000}

// catchers are the ways that a script may try to outlast a failure.
var catchers = []string{
	"pcall(%s)",
	"xpcall(%s, print)",
	"xpcall(error, %s)",
	"coroutine.resume(coroutine.create(%s))",
	"pcall(coroutine.wrap(function() pcall(%s) end))",
	"pcall(table.sort, { 1, 2 }, %s)",
	"pcall(string.gsub, 'a', '.', %s)",
	"pcall(tostring, setmetatable({}, { __tostring = %s }))",
}

func TestNoScriptCatchesAStop(t *testing.T) {
	for cause, message := range map[string]string{
		"while true do end":         "limit of 1,000,000 instructions",
		"call(" + spin + ")":        "allowance of 10,000 instructions",
		"try(" + spin + ") raise()": "allowance of 10,000 instructions",
		"try(interrupt)":            "interrupted",
		"local _ = ('x'):rep(1e12)": "512 MiB",
	} {
		for _, catcher := range catchers {
			h := newHost(small)
			err := run(h.Sandbox, fmt.Sprintf(catcher, "function() "+cause+" end")+" print('survived')")
			wantFailure(t, err, diagnose.Stopped, "main.lua:1", message)
			if h.out.Len() > 0 {
				t.Errorf("%s outlasted %s", catcher, cause)
			}
			h.prints(t, "print(pcall(coroutine.running))", "true\tnil\n")
		}
	}
}

func TestGoPanicIsOurFault(t *testing.T) {
	for _, catcher := range catchers {
		h := newHost(small)
		wantFailure(t, run(h.Sandbox, fmt.Sprintf(catcher, "crash")), diagnose.Failed, "Terrarium", "a bug in Go")
		h.prints(t, "print(1)", "1\n")
	}
}

func TestEachCallHasItsOwnAllowance(t *testing.T) {
	h := newHost(small)
	h.prints(t, "for _ = 1, 50 do call(function() for _ = 1, 9000 do end end) end print('done')", "done\n")
	h.prints(t, "pcall(call, error) coroutine.resume(coroutine.create(call), error) for _ = 1, 5e4 do end print(1)", "1\n")
	wantFailure(t, run(h.Sandbox, "call(function() for _ = 1, 11000 do end end)"), diagnose.Stopped, "while acting")
	wantFailure(t, run(h.Sandbox, "call(function() while true do call(os.time) end end)"), diagnose.Stopped, "allowance")
}

func TestSlowInstructionsSpendAnAllowanceSooner(t *testing.T) {
	const setting = `local t, deep, a, b = { x = 1 }, {}, ("x"):rep(1e4), ("x"):rep(1e4)
		for _ = 1, 20 do deep = setmetatable({}, { __index = deep }) end
		local n = 0
		local function spin(...) while true do n = n + 1 %s end end
		try(function() spin(unpack({}, 1, 1000)) end) print(n)`
	rounds := func(body string) (n int) {
		h := newHost(sandbox.Config{Allowance: 2_000_000})
		if err := run(h.Sandbox, fmt.Sprintf(setting, body)); err != nil {
			t.Fatal(err)
		}
		wantFailure(t, h.tried, diagnose.Stopped, "allowance")
		fmt.Sscan(h.out.String(), &n)
		return n
	}
	quick := rounds("local _ = 1")
	for body, timesFewer := range map[string]float64{
		"t.x = t.x":        1.5,
		"g = g":            1.5,
		"local _ = deep.x": 5,
		"local _ = a <= b": 100,
		"local _ = a == b": 5,
		"local _ = t[a]":   5,
		"type(1, ...)":     50,
	} {
		if n := rounds(body); n == 0 || float64(n)*timesFewer > float64(quick) {
			t.Errorf("%s ran %d times, and a quick statement %d", body, n, quick)
		} else if again := rounds(body); again != n {
			t.Errorf("%s ran %d times, and then %d", body, n, again)
		}
	}
}

func TestAllowanceFollowsTheBudget(t *testing.T) {
	for budget, allowance := range map[int64]int64{1e8: 4e7, 1e9: 4e7, 1e10: 4e8, 0: 1e15} {
		for _, cost := range []int64{allowance - 100, allowance + 100} {
			h := newHost(sandbox.Config{Limits: sandbox.Limits{Instructions: budget}})
			h.define("work", func(L *lua.LState) { h.Charge(L, cost) })
			if err := run(h.Sandbox, "call(work)"); (err == nil) != (cost < allowance || budget == 0) {
				t.Errorf("budget %d, cost %d: %v", budget, cost, err)
			}
		}
	}
}

func TestTryLetsTheRunGoOn(t *testing.T) {
	h := newHost(small)
	h.prints(t, "local n = 0 local function add() n = n + 1 end try("+spin+") add() print(n)", "1\n")
	wantFailure(t, h.tried, diagnose.Stopped, "allowance")
	h.prints(t, "try(function() local _ = ('x'):rep(1e12) end) print(1)", "1\n")
	wantFailure(t, h.tried, diagnose.Stopped, "--max-memory")
	wantFailure(t, run(h.Sandbox, "while true do try("+spin+") end"), diagnose.Stopped, "limit of 1,000,000")
}

func TestRaiseKeepsTheDiagnostic(t *testing.T) {
	h := newHost(small)
	if err := run(h.Sandbox, "try(function() error('no') end) coroutine.wrap(raise)()"); err == nil || err != h.tried {
		t.Errorf("got %v, want the very diagnostic that Try returned", err)
	}
	h.tried = &diagnose.Diagnostic{File: "other.lua", Line: 7, Message: "no"}
	h.prints(t, "print(pcall(raise))", "false\tother.lua:7: no\n")
	h.tried = errors.New("100% plain")
	h.prints(t, "print(pcall(function() raise() end))", "false\tmain.lua:1: 100% plain\n")
}

func TestInterrupt(t *testing.T) {
	h := newHost(sandbox.Config{})
	h.Interrupt()
	h.prints(t, "print('idle interrupts are forgotten')", "idle interrupts are forgotten\n")
	h.define("started", func(*lua.LState) { go h.Interrupt() })
	wantFailure(t, run(h.Sandbox, "started() while true do pcall("+spin+") end"), diagnose.Stopped, "interrupted")
}

func TestCallAllocatesNothing(t *testing.T) {
	s := sandbox.New(sandbox.Config{Limits: sandbox.DefaultLimits})
	act, _ := s.Compile(diagnose.Source{Name: "act.lua", Text: "local n = 1 return n + 1"})
	var doing fmt.Stringer = task("acting")
	err := s.Run(func(L *lua.LState) {
		if allocations := testing.AllocsPerRun(100, func() { L.Push(act); s.Call(L, doing, 0, 0) }); allocations > 0 {
			t.Errorf("%v allocations a call", allocations)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestCallerSkipsGoAndLoadstring(t *testing.T) {
	h := newHost(small)
	h.define("where", func(L *lua.LState) { fmt.Fprintln(&h.out, fmt.Sprint(h.Caller(L))) })
	h.prints(t, "\ncoroutine.wrap(pcall)(loadstring('where()'))", "main.lua2\n")
}

func TestFixedClockRepeats(t *testing.T) {
	const source = "local before = os.clock() for _ = 1, 1e5 do end print(os.clock() > before, os.clock(), os.time())"
	first := newHost(sandbox.Config{FixedClock: true})
	if err := run(first.Sandbox, source); err != nil || !strings.HasPrefix(first.out.String(), "true") {
		t.Fatal(first.out.String(), err)
	}
	newHost(sandbox.Config{FixedClock: true}).prints(t, source, first.out.String())
}

func TestPairsObeysUserdataOnly(t *testing.T) {
	h := newHost(small)
	h.prints(t, "meta = { __name = 'Bug', __pairs = function() return next, { field = 1 } end }", "")
	bug := h.State().NewUserData()
	bug.Metatable = h.State().GetGlobal("meta")
	h.State().SetGlobal("bug", bug)
	h.prints(t, "for k in pairs(bug) do print(k) end for k in pairs(setmetatable({ 5 }, meta)) do print(k) end", "field\n1\n")
	h.prints(t, "print(pcall(function() return bug .. '' end))", "false\tmain.lua:1: attempt to concatenate global 'bug' (a Bug value)\n")
}

var sixteenMiB = sandbox.Config{Limits: sandbox.Limits{MemoryMiB: 16}}

func TestExemptMemoryIsNotHeldAgainstScripts(t *testing.T) {
	history := make([]byte, 64<<20)
	const work = "print(#('x'):rep(4e6))"
	wantFailure(t, run(newHost(sixteenMiB).Sandbox, work), diagnose.Stopped, "16 MiB")
	h := newHost(sixteenMiB)
	h.Exempt(int64(len(history)))
	h.prints(t, work, "4000000\n")
	runtime.KeepAlive(history)
}

func TestOnlyTheGreedySandboxIsStopped(t *testing.T) {
	modest, greedy := newHost(sixteenMiB), newHost(sixteenMiB)
	overLimit, checked := make(chan bool), make(chan bool)
	modest.define("wait", func(*lua.LState) { <-overLimit })
	greedy.define("wait", func(L *lua.LState) {
		L.SetGlobal("hoard", lua.LString(strings.Repeat("x", 20<<20)))
		close(overLimit)
		<-checked
	})
	var group sync.WaitGroup
	var greedyEnd error
	group.Go(func() { greedyEnd = run(greedy.Sandbox, "wait() for _ = 1, 1e6 do end") })
	modestEnd := run(modest.Sandbox, "wait() for _ = 1, 1e5 do end")
	close(checked)
	group.Wait()
	if modestEnd != nil {
		t.Error(modestEnd)
	}
	wantFailure(t, greedyEnd, diagnose.Stopped, "16 MiB")
}
