package vm

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/fields"
	"terrarium/runtime/internal/lua/number"
)

// Shortcut is an instruction that does nothing. The compiler puts it before each %, #, lookup, store,
// == of variables and step of a for-in loop, where gopher-lua's own instruction is slow or cannot see a table's
// scattered keys. Machine.Done then gives the plain cases their result and skips the instruction,
// which takes a third of the time of calling a Go function. Whatever needs a call or an error is
// left to the instruction.
const Shortcut = uint32(lua.OP_NOP<<26 | 1)

// HasShortcut reports whether an instruction must follow a Shortcut.
func HasShortcut(opcode, b, c int) bool {
	switch opcode {
	case lua.OP_EQ:
		return (b|c)&Constant == 0
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_MOD, lua.OP_LEN, lua.OP_SETTABLE, lua.OP_SETTABLEKS, lua.OP_TFORLOOP:
		return true
	}
	return false
}

// mostWritten is how far past its register A an instruction with a shortcut may write.
const mostWritten = 5

// isAtShortcut allows for Done being called as a coroutine is made or ends, with no instruction due.
func (m *Machine) isAtShortcut() bool {
	frame := mirrorThread(m.running).currentFrame
	return frame != nil && frame.Fn.Proto != nil && frame.Fn.Proto.Code[frame.Pc-1] == Shortcut
}

// operands are the registers and constants of the running function.
type operands struct {
	registers *registersMirror
	frame     *frameMirror
}

func (o operands) get(index int) lua.LValue {
	if index&Constant != 0 {
		return o.frame.Fn.Proto.Constants[index&^Constant]
	}
	return o.register(index)
}

func (o operands) register(index int) lua.LValue { return o.registers.array[o.frame.LocalBase+index] }

func (o operands) set(register int, value lua.LValue) {
	at := o.frame.LocalBase + register
	o.registers.array[at], o.registers.top = value, max(o.registers.top, at+1)
}

// takeShortcut does the instruction that follows a Shortcut, if its case is a plain one.
func (m *Machine) takeShortcut() {
	L := m.running
	o := operands{mirrorThread(L).reg, mirrorThread(L).currentFrame}
	opcode, a, b, c := decode(o.frame.Fn.Proto.Code[o.frame.Pc])
	if o.frame.LocalBase+a+mostWritten > len(o.registers.array) {
		L.SetTop(max(L.GetTop(), a+mostWritten)) // registers are made only as they are needed
		m.takeShortcut()
		return
	}
	switch opcode {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		o.finish(a, m.lookUp(o.register(b), o.get(c)))
	case lua.OP_SELF:
		object := o.register(b)
		if method := m.method(object, o.get(c)); method != nil {
			o.set(a+1, object)
			o.finish(a, method)
		}
	case lua.OP_MOD:
		if x, ok := o.get(b).(lua.LNumber); ok {
			if y, ok := o.get(c).(lua.LNumber); ok {
				o.finish(a, m.Number(number.Mod(float64(x), float64(y))))
			}
		}
	case lua.OP_EQ:
		if equal, isPlain := plainlyEqual(o.register(b), o.register(c)); isPlain {
			if o.frame.Pc++; equal != (a == 1) {
				o.frame.Pc++
			}
		}
	case lua.OP_LEN:
		o.finish(a, m.length(o.register(b)))
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		if m.store(o.register(a), o.get(b), o.get(c), opcode == lua.OP_SETTABLEKS) {
			o.frame.Pc++
		}
	case lua.OP_TFORLOOP:
		m.stepList(o, a, c, o.frame.Fn.Proto.Code[o.frame.Pc+1])
	}
}

// finish stores an instruction's result and skips the instruction, unless the result is Go's nil.
func (o operands) finish(register int, result lua.LValue) {
	if result != nil {
		o.set(register, result)
		o.frame.Pc++
	}
}

// isNil is value == lua.LNil, without the call that comparing interfaces makes.
func isNil(value lua.LValue) bool {
	_, is := value.(*lua.LNilType)
	return is
}

// lookUp is object[key], or Go's nil if that takes a call or is an error.
func (m *Machine) lookUp(object, key lua.LValue) lua.LValue {
	for range lua.MaxTableGetLoop {
		switch v := object.(type) {
		case *lua.LTable:
			if value := Get(v, key); !isNil(value) {
				return value
			}
			meta, ok := v.Metatable.(*lua.LTable)
			if !ok {
				return lua.LNil
			}
			if object = meta.RawGetString("__index"); isNil(object) {
				return lua.LNil
			}
			continue
		case *lua.LUserData:
			if owner, ok := v.Value.(fields.Owner); ok {
				return owner.FieldObject().Get(key)
			}
		case *lua.LFunction, *lua.LNilType:
			return nil
		case fields.Computed:
			name, _ := key.(lua.LString)
			return v.Field(string(name))
		}
		object = m.Main().GetMetaField(object, "__index")
	}
	return nil
}

// method is lookUp for object:key(...).
func (m *Machine) method(object, key lua.LValue) lua.LValue {
	if own := fields.Of(object); own != nil {
		return own.Method(key)
	}
	return m.lookUp(object, key)
}

// Index is object[key]. Unlike LState.GetTable, it finds scattered keys.
func (m *Machine) Index(object, key lua.LValue) lua.LValue {
	if value := m.lookUp(object, key); value != nil {
		return value
	}
	return m.Running().GetTable(object, key)
}

// store is object[key] = value. It reports false if that takes a call or is an error. A key that is
// written in the source is priced by the sampler.
func (m *Machine) store(object, key, value lua.LValue, isWritten bool) bool {
	name, isName := key.(lua.LString)
	for range lua.MaxTableGetLoop {
		t, isTable := object.(*lua.LTable)
		if !isTable {
			own := fields.Of(object)
			return own != nil && isName && own.Replace(string(name), value)
		}
		if meta, ok := t.Metatable.(*lua.LTable); ok && isNil(Get(t, key)) && isKey(key) {
			if object = meta.RawGetString("__newindex"); !isNil(object) {
				m.Used += 4
				continue
			}
		}
		if isWritten {
			setName(t, string(name), value)
		} else {
			m.RawSet(t, key, value)
		}
		return true
	}
	return false
}

// plainlyEqual is a == b, unless a metamethod may decide that.
func plainlyEqual(a, b lua.LValue) (equal, isPlain bool) {
	switch x := a.(type) {
	case lua.LNumber:
		y, ok := b.(lua.LNumber)
		return ok && x == y, true
	case *lua.LTable:
		y, ok := b.(*lua.LTable)
		return x == y, x == y || !ok || isNil(x.Metatable)
	case *lua.LUserData:
		y, ok := b.(*lua.LUserData)
		_, hasFields := x.Value.(fields.Owner) // such objects have no __eq
		return x == y, hasFields || x == y || !ok
	}
	return a == b, true
}

// length is # of a table or a string. gopher-lua would obey a table's __len, unlike Lua 5.1.
func (m *Machine) length(value lua.LValue) lua.LValue {
	switch v := value.(type) {
	case *lua.LTable:
		return m.Number(float64(m.paidLength(v)))
	case lua.LString:
		return m.Number(float64(len(v)))
	}
	return nil
}

// stepList is one turn of a loop over ipairs. Its state is in the three registers from base, its
// variables follow them, and jump leads back to its body.
func (m *Machine) stepList(o operands, base, variables int, jump uint32) {
	iterator, _ := o.register(base).(*lua.LFunction)
	list, isTable := o.register(base + 1).(*lua.LTable)
	last, isNumber := o.register(base + 2).(lua.LNumber)
	i := int(last)
	if iterator != m.ListIterator || !isTable || !isNumber || lua.LNumber(i) != last || variables > 2 {
		return
	}
	m.Used += 2
	o.frame.Pc += 2
	if item := Item(list, i+1); !isNil(item) {
		index := m.Number(float64(i + 1))
		o.set(base+2, index)
		if o.set(base+3, index); variables == 2 {
			o.set(base+4, item)
		}
		o.frame.Pc += int(jump&MaxBx) - JumpBias
	}
}
