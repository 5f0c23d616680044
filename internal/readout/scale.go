package readout

import (
	"math"
	"strconv"
	"strings"
)

// Scale is the values that a slider can take: Low, and every Step from there up to High.
type Scale struct{ Low, High, Step float64 }

// ScaleFor chooses a step: 1 where all is whole numbers, and otherwise about a hundredth of the range.
func ScaleFor(low, high, start float64) Scale {
	isWhole := func(x float64) bool { return x == math.Trunc(x) }
	if isWhole(low) && isWhole(high) && isWhole(start) && high-low >= 2 {
		return Scale{low, high, 1}
	}
	return Scale{low, high, PowerOfTen((high - low) / 40)}
}

// Nearest returns the value of the scale that is nearest to a number, as one would write it: 0.3, and
// not 0.30000000000000004.
func (s Scale) Nearest(x float64) float64 {
	decimals := func(x float64) int {
		_, digits, _ := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), ".")
		return len(digits)
	}
	if x >= s.High {
		return s.High
	}
	steps := math.Round((max(x, s.Low) - s.Low) / s.Step)
	x, _ = strconv.ParseFloat(strconv.FormatFloat(s.Low+float64(steps*s.Step), 'f', max(decimals(s.Low), decimals(s.Step)), 64), 64)
	return min(x, s.High) + 0 // never minus zero
}
