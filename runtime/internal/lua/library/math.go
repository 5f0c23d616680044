package library

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/stdlib/random"
)

// The prices of functions that are one machine instruction, and of those that are a series.
const cheap, costly = 0, 25

const radiansPerDegree = math.Pi / 180

var mathFunctions = []entry{
	{"abs", unary(math.Abs, cheap)},
	{"acos", unary(number.Acos, costly)},
	{"asin", unary(number.Asin, costly)},
	{"atan", arcTangent},
	{"atan2", binary(number.Atan2, costly)},
	{"ceil", unary(math.Ceil, cheap)},
	{"cos", unary(number.Cos, costly)},
	{"cosh", unary(number.Cosh, costly)},
	{"deg", unary(func(x float64) float64 { return x / radiansPerDegree }, cheap)},
	{"exp", unary(number.Exp, costly)},
	{"floor", unary(math.Floor, cheap)},
	{"fmod", remainder},
	{"frexp", fractionAndExponent},
	{"ldexp", func(c call) int { return c.giveNumber(math.Ldexp(c.number(1), c.integer(2))) }},
	{"log", logarithm},
	{"log10", unary(number.Log10, costly)},
	{"max", extreme(func(x, best float64) bool { return x > best })},
	{"min", extreme(func(x, best float64) bool { return x < best })},
	{"mod", remainder},
	{"modf", wholeAndFraction},
	{"pow", binary(number.Pow, costly)},
	{"rad", unary(func(x float64) float64 { return x * radiansPerDegree }, cheap)},
	{"random", draw},
	{"randomseed", func(c call) int { *c.config.Random = random.New(uint64(c.integer(1))); return 0 }},
	{"sin", unary(number.Sin, costly)},
	{"sinh", unary(number.Sinh, costly)},
	{"sqrt", unary(math.Sqrt, cheap)},
	{"tan", unary(number.Tan, costly)},
	{"tanh", unary(number.Tanh, costly)},
	{"tointeger", toInteger},
	{"type", numberType},
}

func addConstants(module *lua.LTable) {
	module.RawSetString("huge", lua.LNumber(math.Inf(1)))
	module.RawSetString("maxinteger", lua.LNumber(vm.LargestWhole))
	module.RawSetString("mininteger", lua.LNumber(-vm.LargestWhole))
	module.RawSetString("pi", lua.LNumber(math.Pi))
}

func unary(function func(float64) float64, cost int) func(call) int {
	return func(c call) int {
		c.charge(cost)
		return c.giveNumber(function(c.number(1)))
	}
}

func binary(function func(a, b float64) float64, cost int) func(call) int {
	return func(c call) int {
		c.charge(cost)
		return c.giveNumber(function(c.number(1), c.number(2)))
	}
}

func extreme(beats func(x, best float64) bool) func(call) int {
	return func(c call) int {
		c.charge(c.GetTop())
		best := c.number(1)
		for i := 2; i <= c.GetTop(); i++ {
			if x := c.number(i); beats(x, best) {
				best = x
			}
		}
		return c.giveNumber(best)
	}
}

func arcTangent(c call) int {
	c.charge(costly)
	if c.has(2) {
		return c.giveNumber(number.Atan2(c.number(1), c.number(2)))
	}
	return c.giveNumber(number.Atan(c.number(1)))
}

// logarithm is exact for the powers of 2 and of 10 in those bases, as Lua 5.4's is.
func logarithm(c call) int {
	c.charge(costly)
	x := c.number(1)
	if !c.has(2) {
		return c.giveNumber(number.Log(x))
	}
	c.charge(costly)
	switch fraction, exponent := math.Frexp(x); {
	case c.number(2) == 10:
		return c.giveNumber(number.Log10(x))
	case c.number(2) == 2 && fraction == 0.5:
		return c.give(whole(exponent - 1))
	}
	return c.giveNumber(number.Log(x) / number.Log(c.number(2)))
}

func isInteger(x float64) bool { return x == math.Floor(x) && math.Abs(x) <= vm.LargestWhole }

func toInteger(c call) int {
	if x, ok := c.machine.ToNumber(c.value(1)); ok && isInteger(x) {
		return c.giveNumber(x + 0)
	}
	return c.give(lua.LNil)
}

func numberType(c call) int {
	switch x, ok := c.value(1).(lua.LNumber); {
	case !ok:
		return c.give(lua.LNil)
	case isInteger(float64(x)):
		return c.giveText("integer")
	}
	return c.giveText("float")
}

func fractionAndExponent(c call) int {
	fraction, exponent := math.Frexp(c.number(1))
	return c.give(lua.LNumber(fraction), whole(exponent))
}

func wholeAndFraction(c call) int {
	x := c.number(1)
	integer, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = math.Copysign(0, x)
	}
	return c.give(lua.LNumber(integer), lua.LNumber(fraction))
}

func draw(c call) int {
	low, high := 1, 0
	switch c.GetTop() {
	case 0:
		return c.giveNumber(c.config.Random.Float())
	case 1:
		high = c.integer(1)
	case 2:
		low, high = c.integer(1), c.integer(2)
	default:
		c.fail("wrong number of arguments")
	}
	if low > high {
		c.bad(c.GetTop(), "interval is empty")
	}
	return c.give(whole(low + c.config.Random.Below(high-low+1)))
}

// remainder pays for each bit of the quotient, as math.Mod takes a step for each.
func remainder(c call) int {
	a, b := c.number(1), c.number(2)
	_, aBits := math.Frexp(a)
	_, bBits := math.Frexp(b)
	c.charge(2 + max(0, aBits-bBits))
	return c.giveNumber(number.Fmod(a, b))
}
