package number

import "math"

const (
	quarterHi  = 0x1.921fb54442d18p0
	quarterMid = 0x1.1a62633145c07p-54
	// largestAngle is as far as the three parts of a quarter turn are precise enough.
	largestAngle = 1 << 70
)

var (
	quarterTurn = [...]float64{quarterHi, quarterMid, math.Pi/2 - quarterHi - quarterMid}

	sinSeries = newSeries(12, func(previous wide, n float64) wide { return previous.over(wide{hi: -2 * n * (n + n + 1)}) })
	cosSeries = newSeries(12, func(previous wide, n float64) wide { return previous.over(wide{hi: -2 * n * (n + n - 1)}) })
)

// reduce splits an angle into whole quarter turns, and a rest of about an eighth of a turn at most.
func reduce(angle float64) (quarters int, rest wide) {
	for rest = (wide{hi: angle}); math.Abs(rest.hi) > 0.8; {
		turns := math.Round(rest.hi / quarterHi)
		for _, part := range quarterTurn {
			product := exactProduct(turns, part)
			rest = rest.minus(wide{hi: product.hi}).minus(wide{hi: product.lo})
		}
		quarters += int(Mod(turns, 4))
	}
	return quarters, rest
}

func sine(quarters int, rest wide) (value wide) {
	if square := rest.times(rest); quarters%2 == 0 {
		value = rest.times(sinSeries.at(square))
	} else {
		value = cosSeries.at(square)
	}
	if quarters%4 >= 2 {
		return value.negated()
	}
	return value
}

func isReducible(angle float64) bool { return angle != 0 && math.Abs(angle) < largestAngle }

// Sin is math.sin.
func Sin(x float64) float64 {
	if !isReducible(x) {
		return usual(math.Sin(x))
	}
	return sine(reduce(x)).hi
}

// Cos is math.cos.
func Cos(x float64) float64 {
	if !isReducible(x) {
		return usual(math.Cos(x))
	}
	quarters, rest := reduce(x)
	return sine(quarters+1, rest).hi
}

// Tan is math.tan.
func Tan(x float64) float64 {
	if !isReducible(x) {
		return usual(math.Tan(x))
	}
	quarters, rest := reduce(x)
	return sine(quarters, rest).over(sine(quarters+1, rest)).hi
}

// direction returns the angle of a point. It turns the point back by a rough guess, cut short so
// that every processor agrees on it, and the slope that remains is the guess's error.
func direction(y, x wide) float64 {
	guess := float64(float32(math.Atan2(y.hi, x.hi)))
	quarters, rest := reduce(guess)
	sin, cos := sine(quarters, rest), sine(quarters+1, rest)
	slope := y.times(cos).minus(x.times(sin)).over(x.times(cos).plus(y.times(sin)))
	return math.Copysign(slope.plus(wide{hi: guess}).hi, y.hi)
}

// Atan2 is math.atan2.
func Atan2(y, x float64) float64 {
	if !isOrdinary(y) || !isOrdinary(x) {
		return usual(math.Atan2(y, x))
	}
	_, twos := math.Frexp(max(math.Abs(y), math.Abs(x)))
	return direction(wide{hi: math.Ldexp(y, -twos)}, wide{hi: math.Ldexp(x, -twos)})
}

// Atan is math.atan.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherSide returns the cosine that goes with a sine.
func otherSide(x float64) wide { return one.minus(exactProduct(x, x)).root() }

// Asin is math.asin.
func Asin(x float64) float64 {
	if !(math.Abs(x) <= 1) {
		return -NaN // the sign that the C library gives it
	}
	return direction(wide{hi: x}, otherSide(x))
}

// Acos is math.acos.
func Acos(x float64) float64 {
	if !(math.Abs(x) <= 1) {
		return -NaN
	}
	return direction(otherSide(x), wide{hi: x})
}
