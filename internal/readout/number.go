package readout

import (
	"math"
	"strconv"
	"strings"
)

// Number writes a number for a glance: whole numbers in full, and others to about four digits.
func Number(x float64) string {
	switch size := math.Abs(x); {
	case x == 0:
		return "0"
	case size >= 1e15 || size < 1e-4:
		return strconv.FormatFloat(x, 'g', 4, 64)
	case size >= 10:
		return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
	}
	return strconv.FormatFloat(x, 'g', 4, 64)
}

// Exact writes a number so that Lua or a spreadsheet reads the same one back.
func Exact(x float64) string {
	if x == math.Trunc(x) && math.Abs(x) < 1e15 {
		return strconv.FormatInt(int64(x), 10)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// Rounded drops all but a number's first digits, and with them the noise of sums such as 0.1 + 0.2.
func Rounded(x float64, digits int) float64 {
	if rounded, err := strconv.ParseFloat(strconv.FormatFloat(x, 'e', digits-1, 64), 64); err == nil {
		return rounded
	}
	return x
}

// PowerOfTen returns the greatest that is not above a positive number.
func PowerOfTen(x float64) float64 {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', 9, 64), "e")
	power, _ := strconv.ParseFloat("1e"+exponent, 64)
	return power
}

// RoundUp returns the least round number, such as 8, 15 or 0.25, that is not below a positive one.
func RoundUp(x float64) float64 {
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	for _, digits := range []string{"1", "1.2", "1.5", "2", "2.5", "3", "4", "5", "6", "8", "10"} {
		if round, err := strconv.ParseFloat(digits+"e"+exponent, 64); err == nil && round >= x {
			return round
		}
	}
	return x
}
