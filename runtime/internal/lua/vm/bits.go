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
	onOthers := arithmetic(event, nil, 0)
	return hidden(func(L *lua.LState) int {
		m := Of(L)
		a, leftOK := m.ToNumber(L.Get(1))
		b, rightOK := m.ToNumber(L.Get(2))
		if !leftOK || !rightOK {
			return onOthers(L)
		}
		result := operate(m.bitsOf(a), m.bitsOf(b))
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
