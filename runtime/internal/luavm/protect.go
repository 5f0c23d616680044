package luavm

import lua "github.com/yuin/gopher-lua"

const (
	// MaxDepth is how many calls one stack holds.
	MaxDepth = 7000
	// MaxNesting is how many protected calls and coroutines may be inside one another.
	MaxNesting = 200

	newStackCost = 600
)

// Stacks start small, so that coroutines are cheap, and grow in long strides, each being a copy.
var stackOptions = lua.Options{
	SkipOpenLibs:        true,
	CallStackSize:       MaxDepth,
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

// canNest reports whether L may hand over to another stack, and if so records that it has.
func (m *Machine) canNest(L, heldIn *lua.LState) bool {
	calls := depth(L)
	if len(m.waiting) > 0 {
		calls += m.waiting[len(m.waiting)-1].calls
	}
	if calls >= MaxDepth || len(m.waiting) >= MaxNesting {
		return false
	}
	m.waiting = append(m.waiting, waiting{heldIn, calls})
	return true
}

func (m *Machine) unnest() {
	last := len(m.waiting) - 1
	m.waiting[last] = waiting{}
	m.waiting = m.waiting[:last]
}

func (m *Machine) spare() *stack {
	if last := len(m.spares) - 1; last >= 0 {
		s := m.spares[last]
		m.spares[last], m.spares = nil, m.spares[:last]
		return s
	}
	L := lua.NewState(stackOptions)
	L.G, L.Env = m.Main().G, m.Main().Env
	m.adopt(L)
	return &stack{state: L}
}

// Protect is L.Call for all results, but returns a failure instead of raising it. The function and
// its arguments are gone in either case.
func (m *Machine) Protect(L *lua.LState, arguments int) *Failure {
	s := m.spare()
	if !m.canNest(L, &s.outer) {
		m.Fail(StackOverflow)
	}
	L.XMoveTo(s.state, arguments+1)
	scope := m.Scope
	s.outer, *L = *L, *s.state
	failure := m.attempt(L, arguments)
	*s.state, *L, s.outer = *L, s.outer, lua.LState{}
	m.Scope = scope
	m.unnest()
	if failure != nil {
		m.abandon(failure, s.state)
		return failure
	}
	s.state.XMoveTo(L, s.state.GetTop())
	m.spares = append(m.spares, s)
	return nil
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
