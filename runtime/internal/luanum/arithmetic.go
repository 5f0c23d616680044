package luanum

import "math"

// Mod is Lua's % operator.
func Mod(a, b float64) float64 {
	return a - float64(math.Floor(a/b)*b) // the conversion forbids a fused multiply-add
}

// Pow is Lua's ^ operator.
func Pow(a, b float64) float64 { return math.Pow(a, b) }
