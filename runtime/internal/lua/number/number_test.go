package number

import (
	"hash/fnv"
	"math"
	"strconv"
	"testing"

	"terrarium/stdlib/random"
)

var functions = []struct {
	name      string
	ours, gos func(float64) float64
	low, span float64
}{
	{"exp", Exp, math.Exp, -700, 1400},
	{"log", Log, math.Log, 2, 1e6},
	{"log10", Log10, math.Log10, 2, 1e6},
	{"sin", Sin, math.Sin, -100, 200},
	{"cos", Cos, math.Cos, -100, 200},
	{"tan", Tan, math.Tan, -1.5, 3},
	{"asin", Asin, math.Asin, -0.99, 1.98},
	{"acos", Acos, math.Acos, -0.99, 1.9},
	{"atan", Atan, math.Atan, -50, 100},
	{"sinh", Sinh, math.Sinh, -20, 40},
	{"cosh", Cosh, math.Cosh, -20, 40},
	{"tanh", Tanh, math.Tanh, -20, 40},
	{"pow", func(x float64) float64 { return Pow(x, -7.3) }, func(x float64) float64 { return math.Pow(x, -7.3) }, 0, 50},
}

func TestFunctionsAreRightAndNeverChange(t *testing.T) {
	const everywhere = 0x4ea4e8e930090cae // the same on every processor
	source, digest := random.New(1), fnv.New64a()
	for _, f := range functions {
		for range 2000 {
			x := f.low + float64(source.Float()*f.span)
			got, want := f.ours(x), f.gos(x)
			if !(math.Abs(got-want) <= 1e-13*math.Abs(want)) {
				t.Fatalf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
			digest.Write(strconv.AppendUint(nil, math.Float64bits(got), 16))
		}
	}
	if digest.Sum64() != everywhere {
		t.Errorf("the results' digest is %#x", digest.Sum64())
	}
}

func TestFunctionsAtTheEdges(t *testing.T) {
	for _, f := range functions {
		for _, x := range []float64{0, math.Copysign(0, -1), 1, -1, 1e-300, 800, -800, 1e300, math.Inf(1), math.Inf(-1), NaN} {
			got, want := f.ours(x), f.gos(x)
			if Format(got) != Format(want) && !(math.IsNaN(got) && math.IsNaN(want)) {
				t.Errorf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
		}
	}
}

func TestExactPowersAreExact(t *testing.T) {
	for n := -300; n <= 300; n++ {
		want, _ := Parse("1e" + strconv.Itoa(n))
		if got := Pow(10, float64(n)); got != want && n != 23 || Log10(want) != float64(n) { // 1e23 is a tie
			t.Errorf("10^%d = %v, and its logarithm %v", n, got, Log10(want))
		}
		if got := Pow(2, float64(n)); got != math.Ldexp(1, n) {
			t.Errorf("2^%d = %v", n, got)
		}
	}
}
