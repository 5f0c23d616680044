package vm

import (
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Frame is a call of a script's function.
type Frame struct {
	Function *lua.LFunction
	Source   string
	Line     int
	Called   Operand // how its caller named it

	call activation
}

// Variable is a local or an upvalue.
type Variable struct {
	Name  string
	Value lua.LValue
}

// Variables returns the locals in scope, innermost first, and then the upvalues.
func (f Frame) Variables() []Variable {
	var variables []Variable
	for register := 0; ; register++ {
		name, ok := f.Function.LocalName(register+1, f.call.pc())
		if !ok {
			break
		}
		if name != LoopState {
			variables = append(variables, Variable{name, f.call.value(register)})
		}
	}
	slices.Reverse(variables)
	for i, upvalue := range f.Function.Upvalues {
		variables = append(variables, Variable{f.Function.Proto.DbgUpvalues[i], upvalue.Value()})
	}
	return variables
}

// LoopState is the name of the registers in which a for loop keeps its place.
const LoopState = "(for state)"

// isHidden reports whether the function is one of this package's own, which have no environment.
func (a activation) isHidden() bool { return a.function().Env == nil }

func (a activation) isScript() bool { return !a.function().IsG && !a.isHidden() }

func (a activation) position() (source string, line int) {
	proto := a.function().Proto
	return proto.SourceName, proto.DbgSourcePositions[a.pc()]
}

// called returns the name under which the function was called.
func (a activation) called() Operand {
	caller := a.caller()
	if !caller.exists() || !caller.isScript() || a.tailCalls() > 0 {
		return Operand{}
	}
	if opcode, _, _, _ := caller.instruction(); opcode != lua.OP_CALL && opcode != lua.OP_TAILCALL {
		return Operand{}
	}
	return caller.operand(0)
}

// Called returns the name under which the running Go function was called.
func Called(L *lua.LState) Operand { return innermost(L).called() }

// calls yields the calls on the given stacks, and then those in progress, innermost first.
func (m *Machine) calls(abandoned ...*lua.LState) iter.Seq[activation] {
	return func(yield func(activation) bool) {
		each := func(L *lua.LState) bool {
			for a := innermost(L); a.exists(); a = a.caller() {
				if !yield(a) {
					return false
				}
			}
			return true
		}
		for _, L := range abandoned {
			if !each(L) {
				return
			}
		}
		more := each(m.Running())
		for i := len(m.waiting) - 1; more && i >= 0; i-- {
			more = each(m.waiting[i].stack)
		}
	}
}

// Frames returns the scripts' calls at the moment of the failure, innermost first. It is true
// only until Lua runs again.
func (f *Failure) Frames() []Frame {
	var frames []Frame
	for a := range f.machine.calls(f.abandoned...) {
		if a.isScript() {
			source, line := a.position()
			frames = append(frames, Frame{a.function(), source, line, a.called(), a})
		}
	}
	return frames
}

// Position returns the innermost running line of a source that accept takes, or "" and 0.
func (m *Machine) Position(accept func(source string) bool) (source string, line int) {
	for a := range m.calls() {
		if a.isScript() && accept(a.function().Proto.SourceName) {
			return a.position()
		}
	}
	return "", 0
}

// positionAt returns the line at a level, as error counts them: 1 is the running function's caller.
func (m *Machine) positionAt(level int) (source string, line int) {
	for a := range m.calls() {
		if a.function().Proto == coroutineBody {
			break
		}
		if a.isHidden() && a.level > 0 {
			continue
		}
		if level == 0 && a.isScript() {
			return a.position()
		}
		if level -= 1 + a.tailCalls(); level < 0 {
			break
		}
	}
	return "", 0
}
