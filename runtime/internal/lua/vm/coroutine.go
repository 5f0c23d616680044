package vm

import (
	"fmt"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

// stock holds the two functions of gopher-lua's coroutine library that switch threads.
var stock = sync.OnceValue(func() (library struct{ wrap, resume lua.LGFunction }) {
	L := lua.NewState(stackOptions)
	lua.OpenCoroutine(L)
	function := func(name string) lua.LGFunction { return L.GetField(L.Get(-1), name).(*lua.LFunction).GFunction }
	library.wrap, library.resume = function("wrap"), function("resume")
	return library
})

// forwarder makes a Lua function that runs start, which leaves a function in the first register,
// and then calls that with its own arguments and returns all the results.
func forwarder(constant lua.LGFunction, start ...uint32) *lua.FunctionProto {
	code := append(start, Encode(lua.OP_VARARG, 1, 0, 0), Encode(lua.OP_CALL, 0, 0, 0), Encode(lua.OP_RETURN, 0, 0, 0))
	return &lua.FunctionProto{
		IsVarArg:           lua.VarArgIsVarArg,
		NumUsedRegisters:   3,
		Code:               code,
		Constants:          []lua.LValue{hidden(constant)},
		DbgSourcePositions: make([]int, len(code)),
	}
}

// hidden makes a function that every machine shares, and no traceback shows.
func hidden(function lua.LGFunction) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: function}
}

var coroutineBody, yieldBody *lua.FunctionProto

func init() {
	// The first resume replaces a thread's Panic hook, so a coroutine begins by putting it back.
	coroutineBody = forwarder(func(L *lua.LState) int { L.Panic = raised; return 0 },
		Encode(lua.OP_LOADK, 0, 0, 0), Encode(lua.OP_CALL, 0, 1, 1), Encode(lua.OP_GETUPVAL, 0, 0, 0))
	// A resume never adjusts the number of values that a yield gets, but a Lua function's return does.
	yieldBody = forwarder(yield, Encode(lua.OP_LOADK, 0, 0, 0))
}

// NewYield returns coroutine.yield.
func NewYield() *lua.LFunction { return &lua.LFunction{Proto: yieldBody} }

func yield(L *lua.LState) int {
	if m := Of(L); !m.canYield(L) || m.IsTask(L) {
		m.Error(lua.LString("attempt to yield across metamethod/C-call boundary"), 0)
	}
	return -1
}

// canYield is false inside a Go function or a metamethod, as in Lua 5.1. gopher-lua would not suspend
// that caller, and would run the rest of it at once.
func (m *Machine) canYield(L *lua.LState) bool {
	possible := L.Parent != nil
	for a := innermost(L).caller(); possible && a.exists(); a = a.caller() {
		m.Used += 4
		if possible = !a.function().IsG; possible {
			opcode, _, _, _ := a.instruction()
			possible = opcode == lua.OP_CALL || opcode == lua.OP_TAILCALL
		}
	}
	return possible
}

// NewCoroutine makes a coroutine. It empties the running Go function's stack.
func (m *Machine) NewCoroutine(L *lua.LState, function *lua.LFunction) *lua.LState {
	m.Charge(newStackCost)
	return m.newCoroutine(L, function)
}

func (m *Machine) newCoroutine(L *lua.LState, function lua.LValue) *lua.LState {
	body := &lua.LFunction{Proto: coroutineBody, Upvalues: []*lua.Upvalue{{}}}
	body.Upvalues[0].SetValue(function)
	L.SetTop(0)
	L.Push(body)
	stock().wrap(L) // unlike create's, a thread of wrap's keeps its frames when it fails
	thread := L.Get(-1).(*lua.LFunction).Upvalues[0].Value().(*lua.LState)
	L.SetTop(0)
	m.adopt(thread)
	return thread
}

// Status is coroutine.status.
func (m *Machine) Status(thread *lua.LState) string {
	switch {
	case thread.Dead:
		return "dead"
	case thread == m.Running():
		return "running"
	case slices.Contains(m.threads, thread):
		return "normal"
	}
	return "suspended"
}

// Resume continues the coroutine that is the running Go function's first argument. What it yields
// or returns replaces the other arguments.
func (m *Machine) Resume(L *lua.LState) *Failure {
	m.Charge(resumeCost + int64(L.GetTop()))
	return m.resumeAbove(L, nil)
}

const resumeCost = 20

// resumeAbove is Resume with other coroutines, innermost first, that count as waiting for this one.
func (m *Machine) resumeAbove(L *lua.LState, beneath []*lua.LState) (failure *Failure) {
	thread := L.Get(1).(*lua.LState)
	if status := m.Status(thread); status != "suspended" {
		return NewFailure("", 0, nil, fmt.Sprintf("cannot resume %s coroutine", status))
	}
	defer func(level int) {
		for len(m.waiting) > level {
			m.unnest()
		}
	}(len(m.waiting))
	fits := m.nest(L)
	for _, other := range slices.Backward(beneath) {
		fits = fits && m.nest(other)
	}
	if !fits {
		return NewFailure("", 0, cause.StackOverflow{}, stackOverflow)
	}
	scope := m.Scope
	m.threads, m.running = append(m.threads, thread), thread
	// A failed coroutine reports to its resumer's hook, with any Go panic turned into text.
	L.Panic = func(failed *lua.LState) { panic(failed.Get(-1).String()) }
	defer func() {
		if panicked := recover(); panicked != nil {
			failure = m.caught(panicked)
			m.abandon(failure, thread)
			thread.Dead, thread.Parent, L.G.CurrentThread = true, nil, L
		}
		last := len(m.threads) - 1
		m.threads[last], m.threads, m.running = nil, m.threads[:last], m.threads[last-1]
		m.Scope, L.Panic = scope, raised
	}()
	stock().resume(L)
	return nil
}

// Propagate raises a coroutine's failure in its resumer, as the function from coroutine.wrap does.
func (m *Machine) Propagate(failure *Failure) {
	if text, ok := ToText(failure.Value); ok && !failure.Fatal {
		m.Allocate(2 * int64(len(text)))
		source, line := m.positionAt(1)
		failure.Value = NewFailure(source, line, nil, text).Value
	}
	m.Throw(failure)
}
