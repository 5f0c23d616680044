package vm_test

import (
	"math"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"

	"terrarium/internal/cause"
	"terrarium/internal/harness"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/library"
	"terrarium/runtime/internal/lua/vm"
)

func TestMain(m *testing.M) { harness.Main(m) }

// machine has the libraries, and stops a script once it has used ReviewAt instructions.
type machine struct{ *vm.Machine }

func (m *machine) Review()       { m.Throw(&vm.Failure{Cause: cause.TooMuchWork, Fatal: true}) }
func (m *machine) Reserve(int64) {}

func newMachine() *machine {
	m := &machine{}
	m.Machine = vm.New(m)
	m.ReviewAt = math.MaxInt64
	library.Open(m.Machine, library.Config{})
	return m
}

// run leaves the script's results on the main stack.
func (m *machine) run(t *testing.T, source string) *vm.Failure {
	t.Helper()
	proto, err := compile.Cached("main.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	m.Main().Push(m.Main().NewFunctionFromProto(proto))
	return m.Protect(m.Main(), 0)
}

func TestFailuresCarryTheirCause(t *testing.T) {
	for source, want := range map[string]any{
		"local t = {} t[nil] = 1":        cause.NilKey{},
		"local t = { [nil] = 1 }":        cause.NilKey{},
		"for i = {}, 2 do end":           cause.LoopBound(0),
		"for i = 1, {} do end":           cause.LoopBound(1),
		"for i = 1, 2, {} do end":        cause.LoopBound(2),
		"local function f() f() end f()": cause.StackOverflow{},
		"coroutine.wrap(function() g = g or function() g() end g() end)()": cause.StackOverflow{},
		"table.concat({ 1, true })":                                        cause.NotJoinable{Type: "boolean", Index: 2},
		"math.abs({})":                                                     cause.BadArgument{Function: "abs", Position: 1, Problem: "number expected, got table", Wanted: "number", Got: "table"},
		"refuse()":                                                         cause.NoSelf{Method: "move"},
		"error('stack overflow')":                                          nil,
		"error('table index is nil')":                                      nil,
		"pcall(refuse) error('move is a method, no')":                      nil,
	} {
		m := newMachine()
		m.Main().Register("refuse", func(L *lua.LState) int { cause.Raise(L, cause.NoSelf{Method: "move"}, "any words"); return 0 })
		if failure := m.run(t, source); failure == nil || failure.Cause != want || failure.Line != 1 {
			t.Errorf("%s: got %+v, want the cause %#v on line 1", source, failure, want)
		}
	}
}

func TestAFaultNamesItsOperand(t *testing.T) {
	for source, want := range map[string]string{
		"local a; return a.b":         "attempt to index local 'a' (a nil value)",
		"missing()":                   "attempt to call global 'missing' (a nil value)",
		"local t = {} return t.n % 2": "attempt to perform arithmetic on field 'n' (a nil value)",
		"return 1 < {}":               "attempt to compare number with table",
	} {
		failure := newMachine().run(t, source)
		if _, isFault := failure.Cause.(*vm.Fault); !isFault || failure.Message != want {
			t.Errorf("%s: got %+v", source, failure)
		}
	}
}

func TestNoScriptCatchesAStop(t *testing.T) {
	for _, source := range []string{
		"while true do pcall(function() while true do end end) end",
		"while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
	} {
		m := newMachine()
		m.ReviewAt = 5000
		if failure := m.run(t, source); failure.Cause != cause.TooMuchWork || m.Used != 5001 || m.Running() != m.Main() {
			t.Errorf("%s: %+v after %d instructions", source, failure, m.Used)
		}
	}
}

func TestLengthIsAlwaysABorder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, table := newMachine(), &lua.LTable{Metatable: lua.LNil}
		for _, key := range rapid.SliceOf(rapid.IntRange(-12, 12)).Draw(t, "keys, negative to clear") {
			if key < 0 {
				m.SetItem(table, -key, lua.LNil)
			} else {
				m.SetItem(table, key, lua.LTrue)
			}
			if n := vm.Length(table); n > 0 && vm.Item(table, n) == lua.LNil || vm.Item(table, n+1) != lua.LNil {
				t.Fatalf("%d is no border", n)
			}
		}
	})
}
