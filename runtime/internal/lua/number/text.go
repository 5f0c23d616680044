// Package number is Lua's numbers: their text, and arithmetic that gives the same bits on every
// processor.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

var zero float64

// NaN is the processor's own 0/0. Its sign differs between amd64 and arm64, so the text of a NaN
// goes by this one's sign.
var NaN = zero / zero

// Format returns a number as Lua prints it, which is C's %.14g.
func Format(x float64) string {
	var buffer [24]byte
	return string(Append(buffer[:0], x))
}

// Append adds the text of a number to text.
func Append(text []byte, x float64) []byte {
	switch {
	case x != 0 && math.Abs(x) < 1e14 && x == float64(int64(x)):
		return strconv.AppendInt(text, int64(x), 10)
	case math.IsNaN(x) || math.IsInf(x, 0):
		if Negative(x) {
			text = append(text, '-')
		}
		if math.IsNaN(x) {
			return append(text, "nan"...)
		}
		return append(text, "inf"...)
	}
	return strconv.AppendFloat(text, x, 'g', 14, 64)
}

// Negative reports whether the text of a number has a minus sign.
func Negative(x float64) bool {
	if math.IsNaN(x) {
		return math.Signbit(x) == math.Signbit(NaN)
	}
	return math.Signbit(x)
}

// Spaces are the characters that may surround a number.
const Spaces = " \t\n\v\f\r"

// Parse reads a number as Lua does. Go's own rules differ: 010 is not octal, and 1_000 is no number.
func Parse(text string) (float64, bool) {
	text = strings.Trim(text, Spaces)
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	x, err := strconv.ParseFloat(text, 64)
	if math.IsNaN(x) {
		x = -NaN
	}
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}
