package vm

import lua "github.com/yuin/gopher-lua"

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

// stack is where a protected call runs. gopher-lua's own PCall cannot serve: an error there
// detaches every closure on the thread from its variables. So the thread is lent a separate stack
// for the call, and a stack that fails is simply left behind, its frames intact for a diagnosis.
type stack struct {
	state *lua.LState
	outer lua.LState // the borrowing thread's own stack, meanwhile
}

// waiting is a stack that has handed over to another.
type waiting struct {
	stack *lua.LState
	calls int // in progress on it and on all beneath it
}

// nest records that L hands over to another stack, unless that would be too deep.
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

func (m *Machine) newStack() *stack {
	options := stackOptions
	options.CallStackSize = MaxDepth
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
		m.Fail(StackOverflow)
	}
	if m.spares[level] == nil {
		m.spares[level] = m.newStack()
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
		// Only an error makes closures take their variables off a stack.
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
