package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/number"
)

// LargestWhole is the number up to which every whole number is exact.
const LargestWhole = 1 << 53

// LaterOperators are the binary operators of Lua 5.4 for which the machine has no instruction.
var LaterOperators = map[string]*lua.LFunction{
	// Adding 0 turns -0 into 0.
	"//": hidden(arithmetic("__idiv", func(a, b float64) float64 { return math.Floor(a/b) + 0 }, 0)),
	"&":  bitwise("__band", func(a, b int64) int64 { return a & b }),
	"|":  bitwise("__bor", func(a, b int64) int64 { return a | b }),
	"~":  bitwise("__bxor", func(a, b int64) int64 { return a ^ b }),
	"<<": bitwise("__shl", shiftLeft),
	">>": bitwise("__shr", func(a, b int64) int64 { return shiftLeft(a, -b) }),
}

// OpBitNot is ~a. It takes its operand twice, as its metamethod does.
var OpBitNot = bitwise("__bnot", func(a, _ int64) int64 { return ^a })

func shiftLeft(a, by int64) int64 {
	if by < 0 {
		return int64(uint64(a) >> -by)
	}
	return a << by
}

// bitwise makes an operator that gives the result of Lua 5.4's 64 bits, or else an error.
func bitwise(event string, operate func(a, b int64) int64) *lua.LFunction {
	return hidden(func(L *lua.LState) int {
		m, left, right := Of(L), L.Get(1), L.Get(2)
		a, leftOK := left.(lua.LNumber)
		b, rightOK := right.(lua.LNumber)
		if !leftOK || !rightOK {
			L.Push(m.operateOnOthers(L, event, leftOK, left, right))
			return 1
		}
		result := operate(m.bitsOf(float64(a)), m.bitsOf(float64(b)))
		if max(result, -result) > LargestWhole || result == math.MinInt64 {
			m.Fail("the result of this bit operator is beyond 2^53, where numbers are not exact. Keep fewer bits first, as in (n & 0xFFFFFFFF) >> 1")
		}
		L.Push(Number(float64(result)))
		return 1
	})
}

func (m *Machine) bitsOf(x float64) int64 {
	if x != math.Floor(x) {
		m.Fail("bit operators need whole numbers, and %s has no integer representation. Round it with math.floor, or divide with //", number.Format(x))
	} else if math.Abs(x) > LargestWhole {
		m.Fail("bit operators need numbers up to 2^53, and %s is beyond that, where numbers are not exact", number.Format(x))
	}
	return int64(x)
}

// operateOnOthers obeys a metamethod, or else blames the first operand that is no number.
func (m *Machine) operateOnOthers(L *lua.LState, event string, leftOK bool, left, right lua.LValue) lua.LValue {
	result, ok := m.metamethod(L, event, left, right)
	if !ok && leftOK {
		m.blame(ActionArithmetic, 1, right, left)
	} else if !ok {
		m.blame(ActionArithmetic, 0, left, right)
	}
	return result
}
