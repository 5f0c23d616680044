package bindings

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/twentyfour"
)

func fractionModule() module {
	return module{open: openFraction, entries: []Entry{
		{
			Name: "Fraction", Params: "top: integer|Fraction, bottom?: integer|Fraction", Returns: "Fraction", run: newFraction,
			Doc: "An exact number: top divided by bottom. Use + - * / with fractions or whole numbers, and == < <= between two fractions. " +
				"Lua's own / rounds, so 8/(3-8/3) == 24 is false without fractions.",
			Example: `print(8 / (3 - Fraction(8, 3)))`,
		},
		{
			Name: "Fraction:equals", Params: "other: integer|Fraction", Returns: "boolean", run: fractionEquals,
			Doc:     "Tells whether the fraction is exactly this number. Use it for plain numbers: in Lua, Fraction(24) == 24 is false.",
			Example: `print(Fraction(48, 2):equals(24))`,
		},
		{
			Name: "Fraction:compare", Params: "other: integer|Fraction", Returns: "integer", run: fractionCompare,
			Doc:     "Returns -1, 0 or 1 as the fraction is less than, equal to or more than the other. Unlike <, it also takes a plain number.",
			Example: `print(Fraction(1, 3):compare(1))`,
		},
		{
			Name: "Fraction:numerator", Returns: "integer", run: fractionNumerator,
			Doc:     "Returns the top of the fraction in lowest terms. It carries the sign.",
			Example: `print(Fraction(2, -6):numerator())`,
		},
		{
			Name: "Fraction:denominator", Returns: "integer", run: fractionDenominator,
			Doc:     "Returns the bottom of the fraction in lowest terms. It is 1 for a whole number.",
			Example: `print(Fraction(2, -6):denominator())`,
		},
		{
			Name: "Fraction:to_number", Returns: "number", run: fractionToNumber,
			Doc:     "Returns the fraction as an ordinary Lua number, which may be rounded.",
			Example: `print(Fraction(1, 4):to_number())`,
		},
	}}
}

func openFraction(env *Env, L *lua.LState) {
	env.fractions = env.metatable(L, "Fraction")
	for name, run := range map[string]func(call) int{
		"__add":      fractionOperator('+'),
		"__sub":      fractionOperator('-'),
		"__mul":      fractionOperator('*'),
		"__div":      fractionOperator('/'),
		"__unm":      func(c call) int { return c.giveApplied(twentyfour.Fraction{}, '-', c.selfFraction()) },
		"__eq":       func(c call) int { return c.give(lua.LBool(c.fractionOrder() == 0)) },
		"__lt":       func(c call) int { return c.give(lua.LBool(c.fractionOrder() < 0)) },
		"__le":       func(c call) int { return c.give(lua.LBool(c.fractionOrder() <= 0)) },
		"__tostring": func(c call) int { return c.give(lua.LString(c.fractionText(c.Get(1)))) },
		"__concat":   joinFraction,
	} {
		env.fractions.RawSetString(name, env.function(L, "Fraction", run))
	}
}

func newFraction(c call) int {
	top := c.fraction(c.Get(1), "the top")
	if !c.has(2) {
		return c.giveFraction(top)
	}
	return c.giveApplied(top, '/', c.fraction(c.Get(2), "the bottom"))
}

func fractionOperator(operator byte) func(call) int {
	param := "each side of " + string(operator)
	return func(c call) int {
		return c.giveApplied(c.fraction(c.Get(1), param), operator, c.fraction(c.Get(2), param))
	}
}

func fractionEquals(c call) int {
	return c.give(lua.LBool(c.selfFraction() == c.fraction(c.Get(2), "the other")))
}

func fractionCompare(c call) int { return c.give(lua.LNumber(c.fractionOrder())) }

func fractionNumerator(c call) int { return c.giveExactly(c.selfFraction().Numerator()) }

func fractionDenominator(c call) int { return c.giveExactly(c.selfFraction().Denominator()) }

func fractionToNumber(c call) int {
	self := c.selfFraction()
	return c.give(lua.LNumber(float64(self.Numerator()) / float64(self.Denominator())))
}

func joinFraction(c call) int {
	left, right := c.fractionText(c.Get(1)), c.fractionText(c.Get(2))
	c.env.host.Reserve(c.LState, int64(len(left)+len(right)))
	c.charge((len(left) + len(right)) / 16)
	return c.give(lua.LString(left + right))
}

func (c call) selfFraction() twentyfour.Fraction { return *receiver[*twentyfour.Fraction](c, "value") }

// fraction reads a Fraction or a number. Halves, quarters and the like are exact in Lua, so they
// pass; any other decimal has already been rounded.
func (c call) fraction(value lua.LValue, param string) twentyfour.Fraction {
	if fraction, ok := unwrap[*twentyfour.Fraction](value); ok {
		return *fraction
	}
	number, ok := value.(lua.LNumber)
	if !ok {
		c.wrong(value, param, "a whole number or a Fraction")
	}
	size := math.Abs(float64(number))
	if size >= largestWhole || math.IsNaN(size) {
		c.fail("%s cannot be exact: %s", param, describe(value))
	}
	// A large number has few digits after its point, so even a rounded one would look exact.
	for bottom := int64(1); bottom == 1 || bottom <= 256 && size < 1e6; bottom *= 2 {
		if top := float64(number) * float64(bottom); top == math.Trunc(top) {
			fraction, err := twentyfour.NewFraction(int64(top), bottom)
			c.check(err)
			return fraction
		}
	}
	c.fail("%s has been rounded, so it is not exact. Divide with Fraction(8, 3) rather than 8/3", describe(value))
	return twentyfour.Fraction{}
}

func (c call) fractionText(value lua.LValue) string {
	c.charge(8)
	if fraction, ok := unwrap[*twentyfour.Fraction](value); ok {
		return fraction.String()
	}
	if _, isNumber := value.(lua.LNumber); isNumber {
		return describe(value)
	}
	return c.text(value, "what is joined to it")
}

func (c call) fractionOrder() int {
	self, other := c.selfFraction(), c.fraction(c.Get(2), "the other")
	c.chargeArithmetic(self, other)
	return self.Compare(other)
}

func (c call) chargeArithmetic(a, b twentyfour.Fraction) {
	if !a.IsSmall() || !b.IsSmall() {
		c.charge(150)
	}
}

func (c call) giveApplied(left twentyfour.Fraction, operator byte, right twentyfour.Fraction) int {
	c.chargeArithmetic(left, right)
	result, err := left.Apply(operator, right)
	c.check(err)
	return c.giveFraction(result)
}

func (c call) giveFraction(fraction twentyfour.Fraction) int {
	c.charge(8)
	// One allocation holds both, since a strategy makes millions of these.
	box := &struct {
		lua.LUserData
		fraction twentyfour.Fraction
	}{fraction: fraction}
	box.Value, box.Metatable = &box.fraction, c.env.fractions
	return c.give(&box.LUserData)
}

func (c call) giveExactly(number int64) int {
	if number > largestWhole || number < -largestWhole {
		c.fail("%d is too large for a Lua number to hold exactly", number)
	}
	return c.give(lua.LNumber(number))
}
