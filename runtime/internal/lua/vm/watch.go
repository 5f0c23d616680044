package vm

import lua "github.com/yuin/gopher-lua"

// Instruction is one of a script that is about to run. It is true only during the call of a Watcher.
type Instruction struct {
	Frame
	Pc, Opcode int
	// Depth is the calls in progress, of Go functions too, on every stack.
	Depth int
}

// Value returns a register or a constant.
func (i Instruction) Value(operand int) lua.LValue { return i.call.value(operand) }

// Operation returns the opcode and register A; for a Shortcut, those of the instruction that it stands for.
func (i Instruction) Operation() (opcode, a int) {
	code := i.Function.Proto.Code[i.Pc:]
	if code[0] == Shortcut {
		code = code[1:]
	}
	opcode, a, _, _ = decode(code[0])
	return opcode, a
}

// Callers returns the scripts' functions that wait for this one, innermost first.
func (i Instruction) Callers() (callers []*lua.LFunction) {
	for a := range Of(i.call.stack).calls() {
		if a.isScript() {
			callers = append(callers, a.function())
		}
	}
	return callers[1:]
}

// Watch has a function called before each instruction of a script, until it is replaced; nil is none.
// The function must run no Lua. Watching changes no count, and costs nothing while it is off.
func (m *Machine) Watch(watcher func(Instruction)) {
	m.watcher, m.ReviewAt = watcher, min(m.ReviewAt, m.Used)
}

// Watched reports whether the supervisor must ask to be consulted at every instruction.
func (m *Machine) Watched() bool { return m.watcher != nil }

// reviewInstruction is the slow path of Done.
func (m *Machine) reviewInstruction() {
	m.supervisor.Review()
	if m.watcher == nil {
		return
	}
	// Package context also calls Done, as a coroutine ends and has no call left.
	if a := innermost(m.Running()); a.exists() && a.isScript() {
		calls := depth(a.stack)
		if len(m.waiting) > 0 {
			calls += m.waiting[len(m.waiting)-1].calls
		}
		opcode, _, _, _ := a.instruction()
		m.watcher(Instruction{Frame{Function: a.function(), call: a}, a.pc(), opcode, calls})
	}
}
