package vm

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
)

const (
	// MaxDepth is how deeply calls may nest.
	MaxDepth = 20_000
	// MaxCoroutineDepth is less, since every coroutine pays in memory for the depth it may reach.
	MaxCoroutineDepth = 7000
	// MaxNesting is how many protected calls and coroutines may be inside one another.
	MaxNesting = 200

	newStackCost = 800
)

// stackOptions are a coroutine's. Its registers start few, and grow in long strides because each
// stride copies them all.
var stackOptions = lua.Options{
	SkipOpenLibs:        true,
	CallStackSize:       MaxCoroutineDepth,
	MinimizeStackMemory: true,
	RegistrySize:        128,
	RegistryGrowStep:    2048,
	RegistryMaxSize:     1 << 18,
}

// stateFields are the fields of lua.LState. Protect overwrites a whole LState, private fields too,
// which is safe for these: none is a lock, and no other goroutine reads one. The registers point
// back at the state that made them, but only to report an overflow, which raised allows for.
var stateFields = []string{
	"G", "Parent", "Env", "Panic", "Dead", "Options", "stop", "reg", "stack", "alloc", "currentFrame",
	"wrapped", "uvcache", "hasErrorFunc", "mainLoop", "ctx", "ctxCancelFn",
}

// A release of gopher-lua with other fields fails at start-up, and so in every test.
func init() { requireFields(reflect.TypeFor[lua.LState](), stateFields) }

func requireFields(owner reflect.Type, names []string) {
	if !slices.EqualFunc(reflect.VisibleFields(owner), names, func(f reflect.StructField, name string) bool { return f.Name == name }) {
		panic("the fields of gopher-lua's " + owner.Name() + " have changed: check that Protect may still copy them all")
	}
}

// stack is where a protected call runs. gopher-lua's own PCall will not do: an error there detaches
// every closure on the thread from its variables. So Protect swaps the contents of the thread's
// LState with a spare's for the call. A spare that fails is dropped, and keeps its frames for the
// error message.
type stack struct {
	state *lua.LState
	outer lua.LState // the thread's own contents during the call
}

// waiting is a stack that waits for a protected call or a coroutine to finish.
type waiting struct {
	stack *lua.LState
	calls int // in progress on it and on all beneath it
}

// nest records that L waits for another stack, unless that would be too deep.
func (m *Machine) nest(L *lua.LState) bool {
	calls := depth(L)
	if len(m.waiting) > 0 {
		calls += m.waiting[len(m.waiting)-1].calls
	}
	if calls >= MaxDepth || len(m.waiting) >= MaxNesting {
		return false
	}
	m.waiting = append(m.waiting, waiting{L, calls})
	return true
}

func (m *Machine) unnest() {
	last := len(m.waiting) - 1
	m.waiting[last] = waiting{}
	m.waiting = m.waiting[:last]
}

func (m *Machine) newStack(level int) *stack {
	options := stackOptions
	options.CallStackSize = MaxDepth
	// Most Lua runs on the outermost stack. Making its frames all at once takes 1.6 MB, and makes
	// each call quicker.
	options.MinimizeStackMemory = level > 0 || m.Brief
	options.RegistryGrowStep *= 4
	options.RegistryMaxSize *= 2
	L := lua.NewState(options)
	L.G, L.Env, L.Options = m.Main().G, m.Main().Env, stackOptions
	m.adopt(L)
	return &stack{state: L}
}

// Protect is L.Call for all results, but returns a failure instead of raising it. The function and
// its arguments are gone in either case.
func (m *Machine) Protect(L *lua.LState, arguments int) *Failure {
	level, scope := len(m.waiting), m.Scope
	if !m.nest(L) {
		m.FailBecause(cause.StackOverflow{}, stackOverflow)
	}
	if m.spares[level] == nil {
		m.spares[level] = m.newStack(level)
	}
	s := m.spares[level]
	m.waiting[level].stack = &s.outer
	s.state.SetTop(0) // in case the last results did not fit their caller
	L.XMoveTo(s.state, arguments+1)
	s.outer, *L = *L, *s.state
	failure := m.attempt(L, arguments)
	if failure != nil {
		*s.state, m.spares[level] = *L, nil
		m.abandon(failure, s.state)
	}
	*L, s.outer, m.Scope = s.outer, lua.LState{}, scope
	m.unnest()
	if failure == nil {
		s.state.XMoveTo(L, s.state.GetTop())
	}
	return failure
}

func (m *Machine) attempt(L *lua.LState, arguments int) (failure *Failure) {
	defer func() {
		if panicked := recover(); panicked != nil {
			failure = m.caught(panicked)
		}
	}()
	L.Call(arguments, lua.MultRet)
	return nil
}

func (m *Machine) abandon(failure *Failure, L *lua.LState) {
	const costPerCall = 30
	failure.abandoned = append(failure.abandoned, L)
	if !failure.Fatal {
		m.Used += newStackCost + costPerCall*int64(depth(L))
	}
}

// Release empties the stacks that a caught failure has left, after which it has no frames. Any
// closure that was made on one would otherwise keep all that is on it alive.
func (f *Failure) Release() {
	for _, L := range f.abandoned {
		// gopher-lua closes a stack's upvalues only when it raises an error, so raise one that does nothing.
		L.Panic = func(*lua.LState) {}
		L.Error(lua.LString(""), 0)
		if top, ok := L.GetStack(0); ok {
			for below := range innermost(L).base() {
				L.SetLocal(top, -below, lua.LNil)
			}
		}
		L.SetTop(0)
	}
	f.abandoned = nil
}
