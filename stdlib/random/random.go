// Package random is Terrarium's one source of chance. A seed gives the same draws on every
// machine and in every release, so the algorithm (SplitMix64) must never change.
package random

import "math/bits"

// Source is a seeded generator. Its value is its whole state: copy it to save it.
type Source uint64

// New returns the generator for a seed. Nearby seeds give unrelated draws.
func New(seed uint64) Source {
	scrambler := Source(seed)
	return Source(scrambler.Uint64())
}

// Uint64 draws 64 bits.
func (s *Source) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float draws a number in [0, 1).
func (s *Source) Float() float64 {
	return float64(s.Uint64()>>11) / (1 << 53)
}

// Below draws a whole number in [0, n). n must be positive.
func (s *Source) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}
