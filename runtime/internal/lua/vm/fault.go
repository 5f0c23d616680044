package vm

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// What a script can attempt with the wrong kind of value.
const (
	ActionIndex      = "index"
	ActionCall       = "call"
	ActionArithmetic = "perform arithmetic on"
	ActionConcat     = "concatenate"
	ActionLength     = "get length of"
	ActionCompare    = "compare"
)

// Fault is an operation on the wrong kind of value.
type Fault struct {
	Action  string
	Operand Operand    // how the source names Value
	Value   lua.LValue // the culprit
	Other   lua.LValue // the key of an index, the first argument of a call, or the other operand
}

// fault works out what an instruction failed on, from gopher-lua's own message, which names no variable.
func (a activation) fault(message string) *Fault {
	opcode, ra, b, c := a.instruction()
	blame := func(action string, operand, culprit, other int) *Fault {
		return &Fault{action, a.operand(operand), a.value(culprit), a.value(other)}
	}
	says := func(start string) bool { return strings.HasPrefix(message, start) }
	switch {
	case says("attempt to index") && (opcode == lua.OP_SETTABLE || opcode == lua.OP_SETTABLEKS):
		return blame(ActionIndex, 0, ra, b)
	case says("attempt to index") && opcode != lua.OP_GETGLOBAL && opcode != lua.OP_SETGLOBAL:
		return blame(ActionIndex, 0, b, c)
	case says("attempt to call") && (opcode == lua.OP_CALL || opcode == lua.OP_TAILCALL || opcode == lua.OP_TFORLOOP):
		fault := blame(ActionCall, 0, ra, ra+1)
		if b == 1 {
			fault.Other = lua.LNil
		}
		return fault
	case says("attempt to compare"):
		return blame(ActionCompare, 0, b, c)
	case says("__len"):
		return &Fault{ActionLength, a.operand(0), a.value(b), lua.LNil}
	case says("__unm"):
		return blame(ActionArithmetic, 0, b, b)
	case says("cannot perform") && a.value(b).Type() == lua.LTNumber:
		return blame(ActionArithmetic, 1, c, b)
	case says("cannot perform"):
		return blame(ActionArithmetic, 0, b, c)
	}
	return nil
}

// Refuse raises a fault that a library function met, and so has no position.
func (m *Machine) Refuse(fault *Fault) { m.throwFault(activation{}, fault) }

// blame raises a fault from a Go function that stands in for an operator. An operand below zero
// has no name.
func (m *Machine) blame(action string, operand int, culprit, other lua.LValue) {
	caller := innermost(m.Running()).caller()
	fault := &Fault{Action: action, Value: culprit, Other: other}
	if operand >= 0 {
		fault.Operand = caller.operand(operand)
	}
	m.throwFault(caller, fault)
}

func (m *Machine) throwFault(at activation, fault *Fault) {
	source, line := "", 0
	if at.exists() && at.isScript() {
		source, line = at.position()
		line = cmp.Or(fault.Operand.Line, line)
	}
	m.Throw(NewFailure(source, line, fault, fault.describe(m.Running())))
}

func (f *Fault) describe(L *lua.LState) string {
	kind := TypeName(L, f.Value)
	switch {
	case f.Action == ActionCompare && kind == TypeName(L, f.Other):
		return fmt.Sprintf("attempt to compare two %s values", kind)
	case f.Action == ActionCompare:
		return fmt.Sprintf("attempt to compare %s with %s", kind, TypeName(L, f.Other))
	case f.Operand.Kind == "":
		return fmt.Sprintf("attempt to %s a %s value", f.Action, kind)
	}
	return fmt.Sprintf("attempt to %s %s '%s' (a %s value)", f.Action, f.Operand.Kind, f.Operand.Name, kind)
}
