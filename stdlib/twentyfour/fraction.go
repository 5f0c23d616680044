package twentyfour

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"strconv"
)

// Fraction is an exact number in lowest terms, so equal fractions are ==. The zero value is 0.
type Fraction struct {
	top           int64
	bottomLessOne int64
}

var (
	errDivisionByZero = errors.New("division by zero")
	errOverflow       = errors.New("the result is too large to hold exactly; a top or bottom may have up to 18 digits")
)

// NewFraction returns top divided by bottom.
func NewFraction(top, bottom int64) (Fraction, error) {
	switch {
	case bottom == 0:
		return Fraction{}, errDivisionByZero
	case top == math.MinInt64 || bottom == math.MinInt64:
		return Fraction{}, errOverflow
	}
	return ratio{top, bottom}.reduced(), nil
}

// Numerator returns the top, which carries the sign.
func (f Fraction) Numerator() int64 { return f.top }

// Denominator returns the bottom, which is positive.
func (f Fraction) Denominator() int64 { return f.bottomLessOne + 1 }

// String is "24" or "-1/3".
func (f Fraction) String() string {
	text := strconv.FormatInt(f.top, 10)
	if f.Denominator() != 1 {
		text += "/" + strconv.FormatInt(f.Denominator(), 10)
	}
	return text
}

// Apply returns f + g, f - g, f * g or f / g. It fails rather than overflow or divide by zero.
func (f Fraction) Apply(operator byte, g Fraction) (Fraction, error) {
	if operator == '/' && g.top == 0 {
		return Fraction{}, errDivisionByZero
	}
	if f.IsSmall() && g.IsSmall() {
		return f.ratio().apply(operator, g.ratio()).reduced(), nil
	}
	result := f.big()
	switch operator {
	case '+':
		result.Add(result, g.big())
	case '-':
		result.Sub(result, g.big())
	case '*':
		result.Mul(result, g.big())
	default:
		result.Quo(result, g.big())
	}
	if !result.Num().IsInt64() || !result.Denom().IsInt64() {
		return Fraction{}, errOverflow
	}
	return NewFraction(result.Num().Int64(), result.Denom().Int64())
}

// Compare returns -1, 0 or 1 as f is less than, equal to or more than g.
func (f Fraction) Compare(g Fraction) int {
	if f.IsSmall() && g.IsSmall() {
		return cmp.Compare(f.top*g.Denominator(), g.top*f.Denominator())
	}
	return f.big().Cmp(g.big())
}

// IsSmall reports whether arithmetic on f is quick. On larger fractions it is some 50 times slower.
func (f Fraction) IsSmall() bool { return abs(f.top) < 1<<31 && f.Denominator() < 1<<31 }

func (f Fraction) ratio() ratio  { return ratio{f.top, f.Denominator()} }
func (f Fraction) big() *big.Rat { return big.NewRat(f.top, f.Denominator()) }

// ratio is the solver's fraction: neither reduced nor checked, since NewPuzzle has bounded it.
type ratio struct{ top, bottom int64 }

func whole(n int) ratio { return ratio{int64(n), 1} }

func (a ratio) apply(operator byte, b ratio) ratio {
	switch operator {
	case '+':
		return ratio{a.top*b.bottom + b.top*a.bottom, a.bottom * b.bottom}
	case '-':
		return ratio{a.top*b.bottom - b.top*a.bottom, a.bottom * b.bottom}
	case '*':
		return ratio{a.top * b.top, a.bottom * b.bottom}
	}
	return ratio{a.top * b.bottom, a.bottom * b.top}
}

func (a ratio) isOne() bool      { return a.top == a.bottom }
func (a ratio) isWhole() bool    { return a.bottom == 1 || a.top%a.bottom == 0 }
func (a ratio) isNegative() bool { return a.top != 0 && (a.top < 0) != (a.bottom < 0) }
func (a ratio) is(n int) bool    { return a.isWhole() && a.top/a.bottom == int64(n) }
func (a ratio) String() string   { return a.reduced().String() }

func (a ratio) reduced() Fraction {
	if a.bottom == 1 {
		return Fraction{top: a.top}
	}
	divisor, rest := abs(a.top), abs(a.bottom)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if a.bottom < 0 {
		divisor = -divisor
	}
	return Fraction{a.top / divisor, a.bottom/divisor - 1}
}

func abs(n int64) int64 { return max(n, -n) }
