package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/number"
)

// Compiled code calls these in place of instructions that are wrong, slow or unbounded. It holds
// them as constants, so no script can see or replace them.
var (
	// OpConcat is a .. b .. c. The instruction checks no size, and prints numbers as Go does.
	OpConcat = hidden(concat)
	// OpPow is a ^ b. The instruction's last digits depend on the processor.
	OpPow = hidden(arithmetic("__pow", number.Pow, 20))
	// OpNewTable takes the sizes of both parts. The instruction is far slower than its price.
	OpNewTable = hidden(newTable)
	// OpLoopBound turns text into the number that a for loop needs, which the instruction refuses.
	OpLoopBound = hidden(loopBound)
)

// arithmetic makes a binary operator that converts text and obeys a metamethod.
func arithmetic(event string, operate func(a, b float64) float64, cost int64) lua.LGFunction {
	return func(L *lua.LState) int {
		m, left, right := Of(L), L.Get(1), L.Get(2)
		m.Used += cost
		a, leftOK := m.ToNumber(left)
		b, rightOK := m.ToNumber(right)
		if leftOK && rightOK {
			L.Push(Number(operate(a, b)))
		} else if result, ok := m.metamethod(L, event, left, right); ok {
			L.Push(result)
		} else if leftOK {
			m.blame(ActionArithmetic, 1, right, left)
		} else {
			m.blame(ActionArithmetic, 0, left, right)
		}
		return 1
	}
}

// metamethod calls the handler of either operand. Those of strings are only conversions.
func (m *Machine) metamethod(L *lua.LState, event string, left, right lua.LValue) (lua.LValue, bool) {
	for _, operand := range [...]lua.LValue{left, right} {
		if handler := L.GetMetaField(operand, event); handler != lua.LNil && operand.Type() != lua.LTString {
			m.Charge(8)
			L.Push(handler)
			L.Push(left)
			L.Push(right)
			L.Call(2, 1)
			result := L.Get(-1)
			L.Pop(1)
			return result, true
		}
	}
	return nil, false
}

// StringArithmetic returns the metamethods through which "010" + 0 is 10, where gopher-lua says 8.
func StringArithmetic() []Variable { return stringArithmetic }

var stringArithmetic = []Variable{
	{"__add", hidden(arithmetic("__add", func(a, b float64) float64 { return a + b }, 4))},
	{"__sub", hidden(arithmetic("__sub", func(a, b float64) float64 { return a - b }, 4))},
	{"__mul", hidden(arithmetic("__mul", func(a, b float64) float64 { return a * b }, 4))},
	{"__div", hidden(arithmetic("__div", func(a, b float64) float64 { return a / b }, 4))},
	{"__mod", hidden(arithmetic("__mod", number.Mod, 4))},
	{"__unm", hidden(negateText)},
}

func negateText(L *lua.LState) int {
	x, ok := Of(L).ToNumber(L.Get(1))
	if !ok {
		Of(L).blame(ActionArithmetic, 0, L.Get(1), L.Get(1))
	}
	L.Push(lua.LNumber(-x))
	return 1
}

func concat(L *lua.LState) int {
	m := Of(L)
	for last := L.GetTop(); last > 1; last = L.GetTop() {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(L.Get(first-1)) {
			first--
		}
		if first < last {
			L.Replace(first, m.join(L, first, last))
			L.SetTop(first)
			continue
		}
		left, right := L.Get(last-1), L.Get(last)
		result, ok := m.metamethod(L, "__concat", left, right)
		if !ok && lua.LVCanConvToString(left) {
			m.blame(ActionConcat, last-1, right, left)
		} else if !ok {
			m.blame(ActionConcat, last-2, left, right)
		}
		L.Replace(last-1, result)
		L.SetTop(last - 1)
	}
	return 1
}

// NumberTextCost is the price of turning a number into text.
const NumberTextCost = 12

func (m *Machine) join(L *lua.LState, first, last int) lua.LValue {
	var few [8]string
	parts, size := few[:0], int64(0)
	for i := first; i <= last; i++ {
		value := L.Get(i)
		if value.Type() == lua.LTNumber {
			m.Used += NumberTextCost
		}
		text, _ := ToText(value)
		parts, size = append(parts, text), size+int64(len(text))
	}
	m.Used += 10
	m.Allocate(size)
	return lua.LString(strings.Join(parts, ""))
}

func newTable(L *lua.LState) int {
	items, fields := int(L.Get(1).(lua.LNumber)), int(L.Get(2).(lua.LNumber))
	Of(L).Charge(tableCost(items, fields))
	if items == 0 && fields == 0 {
		// A part left unsized gets 32 places at its first use: 2.8 KB for p = {} p.x = 1.
		items, fields = 4, 1
	}
	L.Push(L.CreateTable(items, fields))
	return 1
}

func tableCost(items, fields int) int64 {
	switch {
	case fields > 0:
		return int64(42 + items + 12*fields)
	case items > 0:
		return int64(12 + items)
	}
	return 30
}

func loopBound(L *lua.LState) int {
	if text, isText := L.Get(1).(lua.LString); isText {
		if x, ok := Of(L).ToNumber(text); ok {
			L.Push(lua.LNumber(x))
		}
	}
	return 1
}
