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

// newStack makes a stack. Most code runs on the outermost, which is worth making whole: calls on
// it are faster.
func (m *Machine) newStack(outermost bool) *stack {
	options := stackOptions
	options.MinimizeStackMemory = !outermost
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
		m.spares[level] = m.newStack(level == 0)
	}
	s := m.spares[level]
	m.waiting[level].stack = &s.outer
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
	// An error is the one way to make closures take their variables off a stack. Until they do, any
	// one of them keeps everything on it alive.
	L.Panic = func(*lua.LState) {}
	L.Error(lua.LString(""), 0)
	if !failure.Fatal {
		m.Used += newStackCost + costPerCall*int64(depth(L))
	}
}
