package twentyfour

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/twentyfour"
)

func fractionModule() core.Module {
	return core.Module{Open: openFraction, Entries: []core.Entry{
		{
			Name: "Fraction", Params: "top: integer|Fraction, bottom?: integer|Fraction", Returns: "Fraction", Run: newFraction,
			Doc: "An exact number: top divided by bottom. Use + - * / with fractions or whole numbers, and == < <= between two fractions. " +
				"Lua's own / rounds, so 8/(3-8/3) == 24 is false without fractions.",
			Example: `print(8 / (3 - Fraction(8, 3)))`,
		},
		{
			Name: "Fraction:equals", Params: "other: integer|Fraction", Returns: "boolean", Run: fractionEquals,
			Doc:     "Tells whether the fraction is exactly this number. Use it for plain numbers: in Lua, Fraction(24) == 24 is false.",
			Example: `print(Fraction(48, 2):equals(24))`,
		},
		{
			Name: "Fraction:compare", Params: "other: integer|Fraction", Returns: "integer", Run: fractionCompare,
			Doc:     "Returns -1, 0 or 1 as the fraction is less than, equal to or more than the other. Unlike <, it also takes a plain number.",
			Example: `print(Fraction(1, 3):compare(1))`,
		},
		{
			Name: "Fraction:numerator", Returns: "integer", Run: fractionNumerator,
			Doc:     "Returns the top of the fraction in lowest terms. It carries the sign.",
			Example: `print(Fraction(2, -6):numerator())`,
		},
		{
			Name: "Fraction:denominator", Returns: "integer", Run: fractionDenominator,
			Doc:     "Returns the bottom of the fraction in lowest terms. It is 1 for a whole number.",
			Example: `print(Fraction(2, -6):denominator())`,
		},
		{
			Name: "Fraction:to_number", Returns: "number", Run: fractionToNumber,
			Doc:     "Returns the fraction as an ordinary Lua number, which may be rounded.",
			Example: `print(Fraction(1, 4):to_number())`,
		},
	}}
}

func openFraction(env *core.Env, L *lua.LState) {
	state.Of(env).fractions = env.Metatable(L, "Fraction")
	for name, run := range map[string]func(call) int{
		"__add":      fractionOperator('+'),
		"__sub":      fractionOperator('-'),
		"__mul":      fractionOperator('*'),
		"__div":      fractionOperator('/'),
		"__unm":      func(c call) int { return giveApplied(c, twentyfour.Fraction{}, '-', selfFraction(c)) },
		"__eq":       func(c call) int { return c.Give(lua.LBool(fractionOrder(c) == 0)) },
		"__lt":       func(c call) int { return c.Give(lua.LBool(fractionOrder(c) < 0)) },
		"__le":       func(c call) int { return c.Give(lua.LBool(fractionOrder(c) <= 0)) },
		"__tostring": func(c call) int { return c.Give(lua.LString(fractionText(c, c.Get(1)))) },
		"__concat":   joinFraction,
	} {
		state.Of(env).fractions.RawSetString(name, env.Function(L, "Fraction", run))
	}
}

func newFraction(c call) int {
	top := readFraction(c, c.Get(1), "the top")
	if !c.Has(2) {
		return giveFraction(c, top)
	}
	return giveApplied(c, top, '/', readFraction(c, c.Get(2), "the bottom"))
}

func fractionOperator(operator byte) func(call) int {
	param := "each side of " + string(operator)
	return func(c call) int {
		return giveApplied(c, readFraction(c, c.Get(1), param), operator, readFraction(c, c.Get(2), param))
	}
}

func fractionEquals(c call) int {
	return c.Give(lua.LBool(selfFraction(c) == readFraction(c, c.Get(2), "the other")))
}

func fractionCompare(c call) int { return c.Give(lua.LNumber(fractionOrder(c))) }

func fractionNumerator(c call) int { return giveExactly(c, selfFraction(c).Numerator()) }

func fractionDenominator(c call) int { return giveExactly(c, selfFraction(c).Denominator()) }

func fractionToNumber(c call) int {
	self := selfFraction(c)
	return c.Give(lua.LNumber(float64(self.Numerator()) / float64(self.Denominator())))
}

func joinFraction(c call) int {
	left, right := fractionText(c, c.Get(1)), fractionText(c, c.Get(2))
	c.Reserve(int64(len(left) + len(right)))
	c.Charge((len(left) + len(right)) / 16)
	return c.Give(lua.LString(left + right))
}

func selfFraction(c call) twentyfour.Fraction { return *core.Self[*twentyfour.Fraction](c, "value") }

// readFraction reads a Fraction or a number. Halves, quarters and the like are exact in Lua, so they
// pass; any other decimal has already been rounded.
func readFraction(c call, value lua.LValue, param string) twentyfour.Fraction {
	if fraction, ok := luaarg.Unwrap[*twentyfour.Fraction](value); ok {
		return *fraction
	}
	number, ok := value.(lua.LNumber)
	if !ok {
		c.WrongKind(cause.WholeNumber, value, param, "a whole number or a Fraction")
	}
	size := math.Abs(float64(number))
	if size >= luaarg.LargestWhole || math.IsNaN(size) {
		c.Fail("%s cannot be exact: %s", param, luaarg.Describe(value))
	}
	// A large number has few digits after its point, so even a rounded one would look exact.
	for bottom := int64(1); bottom == 1 || bottom <= 256 && size < 1e6; bottom *= 2 {
		if top := float64(number) * float64(bottom); top == math.Trunc(top) {
			fraction, err := twentyfour.NewFraction(int64(top), bottom)
			c.Check(err)
			return fraction
		}
	}
	c.Fail("%s has been rounded, so it is not exact. Divide with Fraction(8, 3) rather than 8/3", luaarg.Describe(value))
	return twentyfour.Fraction{}
}

func fractionText(c call, value lua.LValue) string {
	c.Charge(8)
	if fraction, ok := luaarg.Unwrap[*twentyfour.Fraction](value); ok {
		return fraction.String()
	}
	if _, isNumber := value.(lua.LNumber); isNumber {
		return luaarg.Describe(value)
	}
	return c.Text(value, "what is joined to it")
}

func fractionOrder(c call) int {
	self, other := selfFraction(c), readFraction(c, c.Get(2), "the other")
	chargeArithmetic(c, self, other)
	return self.Compare(other)
}

func chargeArithmetic(c call, a, b twentyfour.Fraction) {
	if !a.IsSmall() || !b.IsSmall() {
		c.Charge(150)
	}
}

func giveApplied(c call, left twentyfour.Fraction, operator byte, right twentyfour.Fraction) int {
	chargeArithmetic(c, left, right)
	result, err := left.Apply(operator, right)
	c.Check(err)
	return giveFraction(c, result)
}

func giveFraction(c call, fraction twentyfour.Fraction) int {
	c.Charge(8)
	// One allocation holds both, since a strategy makes millions of these.
	box := &struct {
		lua.LUserData
		fraction twentyfour.Fraction
	}{fraction: fraction}
	box.Value, box.Metatable = &box.fraction, state.Of(c.Env).fractions
	return c.Give(&box.LUserData)
}

func giveExactly(c call, number int64) int {
	if number > luaarg.LargestWhole || number < -luaarg.LargestWhole {
		c.Fail("%d is too large for a Lua number to hold exactly", number)
	}
	return c.Give(lua.LNumber(number))
}

// FractionOf returns the top and bottom of the fraction that a Lua value is.
func FractionOf(value lua.LValue) (top, bottom int64, ok bool) {
	fraction, ok := luaarg.Unwrap[*twentyfour.Fraction](value)
	if !ok {
		return 0, 0, false
	}
	return fraction.Numerator(), fraction.Denominator(), true
}

// FractionValue is Fraction(top, bottom).
func FractionValue(env *core.Env, L *lua.LState, top, bottom int64) lua.LValue {
	c := env.NewCall(L, "Fraction")
	fraction, err := twentyfour.NewFraction(top, bottom)
	c.Check(err)
	giveFraction(c, fraction)
	defer c.Pop(1)
	return c.Get(-1)
}
