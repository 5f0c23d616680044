package vm

import lua "github.com/yuin/gopher-lua"

// Callee returns the function that a call instruction is about to call.
func (i Instruction) Callee() lua.LValue {
	_, a, _, _ := decode(i.Function.Proto.Code[i.Pc])
	return i.Value(a)
}

// ResultRegister returns where a call instruction will leave its first result, or -1 if it keeps none.
func (i Instruction) ResultRegister() int {
	if _, a, _, c := decode(i.Function.Proto.Code[i.Pc]); c != 1 {
		return a
	}
	return -1
}

// Results returns the first values that a return instruction gives. Where only the run tells how
// many there are, as in `return 1, f()`, it returns one.
func (i Instruction) Results(most int) (values []lua.LValue) {
	_, a, b, _ := decode(i.Function.Proto.Code[i.Pc])
	if b == 0 {
		b = 2
	}
	for register := a; register < a+min(b-1, most); register++ {
		values = append(values, i.Value(register))
	}
	return values
}

// Slots is how many keys a table has room for, cleared ones too, which a walk through it must pass.
func Slots(t *lua.LTable) int { return len(mirrorTable(t).array) + len(mirrorTable(t).keys) }
