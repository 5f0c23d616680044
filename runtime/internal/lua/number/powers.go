package number

import "math"

const (
	ln2Hi    = 0x1.62e42fefa39efp-1
	log10EHi = 0x1.bcb7b1526e50ep-2
	// beyondExp is a power of e that no number can hold, nor its inverse.
	beyondExp = 750
)

var (
	ln2    = wide{ln2Hi, math.Ln2 - ln2Hi}
	log10E = wide{log10EHi, math.Log10E - log10EHi}

	expSeries   = newSeries(18, func(previous wide, n float64) wide { return previous.over(wide{hi: n}) })
	atanhSeries = newSeries(16, func(_ wide, n float64) wide { return one.over(wide{hi: n + n + 1}) })
)

// Mod is Lua's % operator.
func Mod(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// Fmod is math.fmod.
func Fmod(a, b float64) float64 {
	const exactUpTo = 1 << 53
	if 0 <= a && a < exactUpTo && 1 <= b && b < exactUpTo && isWhole(a) && isWhole(b) {
		return math.Copysign(float64(int64(a)%int64(b)), a)
	}
	return usual(math.Mod(a, b))
}

func isWhole(x float64) bool { return x == math.Trunc(x) }

func isOrdinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// usual replaces Go's own NaN with the one that arithmetic makes.
func usual(x float64) float64 {
	if math.IsNaN(x) {
		return NaN
	}
	return x
}

// exp returns e to the x as a fraction and a power of two.
func exp(x wide) (wide, int) {
	twos := math.Round(x.hi / ln2Hi)
	return expSeries.at(x.minus(ln2.times(wide{hi: twos}))), int(twos)
}

func log(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = fraction+fraction, twos-1
	}
	ratio := wide{hi: fraction - 1}.over(exactSum(fraction, 1))
	half := ratio.times(atanhSeries.at(ratio.times(ratio)))
	return ln2.times(wide{hi: float64(twos)}).plus(half.plus(half))
}

// Exp is math.exp.
func Exp(x float64) float64 {
	if !(math.Abs(x) < beyondExp) {
		return math.Exp(x)
	}
	fraction, twos := exp(wide{hi: x})
	return math.Ldexp(fraction.hi, twos)
}

// Log is math.log.
func Log(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return usual(math.Log(x))
	}
	return log(x).hi
}

// Log10 is math.log10.
func Log10(x float64) float64 {
	if x < 0 {
		return -NaN // the sign that the C library gives it
	}
	if !isOrdinary(x) {
		return Log(x)
	}
	return log(x).times(log10E).hi
}

// Pow is Lua's ^ operator.
func Pow(x, y float64) float64 {
	size := math.Abs(x)
	switch {
	case y == 2:
		return x * x
	case !isOrdinary(x) || !isOrdinary(y) || size == 1 || x < 0 && !isWhole(y):
		return usual(math.Pow(x, y)) // the answer is 0, 1, infinite or undefined
	case y == 0.5:
		return math.Sqrt(x)
	case 0 < y && y <= 64 && isWhole(y) && 1e-4 < size && size < 1e4:
		return wholePower(x, int(y))
	}
	sign := 1.0
	if x < 0 && !isWhole(y/2) {
		sign = -1
	}
	logarithm := log(size)
	if rough := logarithm.hi * y; math.Abs(rough) > beyondExp {
		return sign * math.Exp(rough)
	}
	fraction, twos := exp(logarithm.times(wide{hi: y}))
	return sign * math.Ldexp(fraction.hi, twos)
}

func wholePower(x float64, n int) float64 {
	result, square := one, wide{hi: x}
	for ; n > 1; n /= 2 {
		if n%2 == 1 {
			result = result.times(square)
		}
		square = square.times(square)
	}
	return result.times(square).hi
}

// hyperbolic returns sinh and cosh of the size of x, both divided by two to the twos.
func hyperbolic(x float64) (sinh, cosh wide, twos int) {
	rising, twos := exp(wide{hi: min(math.Abs(x), beyondExp)})
	falling := one.over(rising).times(wide{hi: math.Ldexp(1, -2*twos)})
	return rising.minus(falling), rising.plus(falling), twos - 1
}

// negligible is an angle that equals its own sine and tangent, to the last bit.
const negligible = 1e-9

// Sinh is math.sinh.
func Sinh(x float64) float64 {
	if !(math.Abs(x) > negligible) {
		return x
	}
	sinh, _, twos := hyperbolic(x)
	return math.Copysign(math.Ldexp(sinh.hi, twos), x)
}

// Cosh is math.cosh.
func Cosh(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	_, cosh, twos := hyperbolic(x)
	return math.Ldexp(cosh.hi, twos)
}

// Tanh is math.tanh.
func Tanh(x float64) float64 {
	if !(math.Abs(x) > negligible) {
		return x
	}
	sinh, cosh, _ := hyperbolic(x)
	return math.Copysign(sinh.over(cosh).hi, x)
}
