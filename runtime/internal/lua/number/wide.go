package number

import "math"

// wide is a number with twice the usual precision: the sum of hi and a far smaller lo.
//
// Go's math package gives different last bits on amd64 and arm64. Working wide and rounding once
// gives the same bits on both, and nearly always those of the C library. Every product here is
// wrapped in float64(), which forbids the compiler to fuse it with an addition.
type wide struct{ hi, lo float64 }

var one = wide{hi: 1}

func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

func exactProduct(a, b float64) wide {
	product := float64(a * b)
	return wide{product, math.FMA(a, b, -product)}
}

func (a wide) plus(b wide) wide {
	sum := exactSum(a.hi, b.hi)
	return exactSum(sum.hi, sum.lo+(a.lo+b.lo))
}

func (a wide) negated() wide { return wide{-a.hi, -a.lo} }

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	product := exactProduct(a.hi, b.hi)
	return exactSum(product.hi, product.lo+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a wide) over(b wide) wide {
	quotient := a.hi / b.hi
	return exactSum(quotient, a.minus(b.times(wide{hi: quotient})).hi/b.hi)
}

func (a wide) root() wide {
	root := math.Sqrt(a.hi)
	if root == 0 {
		return wide{}
	}
	return exactSum(root, a.minus(exactProduct(root, root)).hi/(2*root))
}

// series holds the coefficients of a power series.
type series []wide

// newSeries makes the series that starts at 1, given each coefficient from the one before.
func newSeries(terms int, next func(previous wide, n float64) wide) series {
	s := series{one}
	for n := 1; n < terms; n++ {
		s = append(s, next(s[n-1], float64(n)))
	}
	return s
}

// at sums the series. Its later terms are so small that they need no extra precision.
func (s series) at(x wide) wide {
	const wideTerms = 5
	var sum wide
	for n := len(s) - 1; n >= wideTerms; n-- {
		sum.hi = float64(sum.hi*x.hi) + s[n].hi
	}
	for n := wideTerms - 1; n >= 0; n-- {
		sum = sum.times(x).plus(s[n])
	}
	return sum
}
