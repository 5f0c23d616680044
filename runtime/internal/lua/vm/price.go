package vm

import lua "github.com/yuin/gopher-lua"

// An instruction costs 1, but some take many times as long as the rest, so a loop of them would be
// stopped late. Pricing every instruction would slow all scripts by a tenth or more. So about one in
// 128 is sampled, and its surcharge is multiplied. The choice depends only on the instruction count.

const (
	// flatInstructions is how far into a call a lookup costs 1, so that short calls count exactly.
	flatInstructions = 100_000
	// leastWait is the fewest instructions between two samples.
	leastWait = 64
	// lookupCost is for finding a name in one table.
	lookupCost = 3
	// longText and manyArguments are the sizes from which an instruction pays by size.
	longText      = 256
	manyArguments = 32
	// orderedPerInstruction is few, since gopher-lua orders strings one byte at a time.
	orderedPerInstruction = 8
)

// sampler picks the instructions to price, at uneven intervals so that a loop is not always
// sampled at the same place.
type sampler struct {
	wait        int // instructions before the next sample
	dice        uint32
	lookupsFrom int64 // the count from which lookups pay in full, or 0 for never
}

// StartAllowance marks the start of a call that should be stopped promptly if it never ends.
func (m *Machine) StartAllowance() {
	m.Scope.Shifting, m.Scope.Skipping = 0, 0
	m.Scope.sampler = sampler{wait: leastWait, lookupsFrom: m.Used + flatInstructions}
}

func (m *Machine) sample() {
	s := &m.Scope.sampler
	s.dice = s.dice*1664525 + 1013904223
	s.wait = leastWait + int(s.dice>>25)
	m.Used += int64(s.wait+1) * int64(surcharge(m.Running(), s.lookupsFrom > 0 && m.Used > s.lookupsFrom))
}

// step is the instruction that is about to run.
type step struct {
	stack        *lua.LState
	proto        *lua.FunctionProto
	opcode, b, c int
}

func (s step) operand(index int) lua.LValue {
	if index&Constant != 0 {
		return s.proto.Constants[index&^Constant]
	}
	return s.stack.Get(index + 1)
}

// surcharge returns what the instruction that is about to run costs beyond 1.
func surcharge(L *lua.LState, withLookups bool) int {
	a := innermost(L)
	if !a.exists() || a.function().IsG {
		return 0
	}
	s := step{stack: L, proto: a.function().Proto}
	s.opcode, _, s.b, s.c = a.instruction()
	if s.proto.Code[a.pc()] == Shortcut {
		s.opcode, _, s.b, s.c = decode(s.proto.Code[a.pc()+1])
	}
	cost := 0
	switch s.opcode {
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE, lua.OP_GETTABLE:
		cost = s.textCost()
	case lua.OP_VARARG:
		cost = max(0, a.arguments()-manyArguments)
	}
	if withLookups {
		cost += s.lookupSurcharge()
	}
	return cost
}

func (s step) lookupSurcharge() int {
	switch s.opcode {
	case lua.OP_GETGLOBAL:
		return lookupCost - 1
	case lua.OP_SETGLOBAL, lua.OP_SETTABLEKS, lua.OP_CLOSURE:
		return lookupCost
	case lua.OP_GETTABLEKS, lua.OP_SELF:
		return lookupCost - 1 + 2*s.inherited()
	case lua.OP_GETTABLE:
		return 1 + 2*s.inherited()
	case lua.OP_SETTABLE, lua.OP_RETURN:
		return 1
	}
	return 0
}

// inherited returns how many __index tables a lookup passes through.
func (s step) inherited() (tables int) {
	object, key := s.operand(s.b), s.operand(s.c)
	for ; tables < lua.MaxTableGetLoop; tables++ {
		if t, ok := object.(*lua.LTable); ok && t.RawGet(key) != lua.LNil {
			break
		}
		parent, ok := s.stack.GetMetaField(object, "__index").(*lua.LTable)
		if !ok {
			break
		}
		object = parent
	}
	return tables
}

// textCost is the price of comparing long strings, or of using one as a key.
func (s step) textCost() int {
	right, _ := s.operand(s.c).(lua.LString)
	if len(right) < longText {
		return 0
	}
	left, _ := s.operand(s.b).(lua.LString)
	switch {
	case s.opcode == lua.OP_LT || s.opcode == lua.OP_LE:
		return sharedPrefix(left, right) / orderedPerInstruction
	case s.opcode == lua.OP_GETTABLE || len(left) == len(right):
		return len(right) / (8 * BytesPerInstruction) // reading is quicker than copying
	}
	return 0
}

// sharedPrefix returns how many bytes two strings begin with alike, rounded down to whole blocks.
func sharedPrefix(a, b lua.LString) (n int) {
	const block = 128
	for n+block <= min(len(a), len(b)) && a[n:n+block] == b[n:n+block] {
		n += block
	}
	return n
}
