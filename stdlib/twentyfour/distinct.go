package twentyfour

import (
	"math/bits"
	"slices"

	"terrarium/stdlib/random"
)

// Solutions returns one expression for each distinct solution, the easiest first.
//
// Think of each card value as a variable. Two solutions are the same if they are the same function
// of those variables, which covers reordering and regrouping. A solution is also the same as what
// is left once it no longer multiplies or divides by anything worth 1. Sameness is transitive.
func (p Puzzle) Solutions(meter Meter) []*Expression {
	var found families
	p.eachSolution(meter, func(e *Expression) bool {
		meter.spend(15 * len(p.cards))
		written, plain := fingerprints(e)
		family := found.of(written)
		if plain != written {
			family = found.merge(family, found.of(plain))
		}
		found.all[family].consider(p, e)
		return true
	})
	return found.representatives()
}

// families is a union-find forest of functions. The root of each tree holds its easiest solution.
type families struct {
	all []family
	// index finds a function among many. Its keys cost an inversion each, so a few go without it.
	index map[residue]int
}

type family struct {
	function fingerprint
	parent   int
	candidate
}

// of returns the root of a function's family, which may be new.
func (f *families) of(function fingerprint) int {
	i := f.find(function)
	if i == len(f.all) {
		f.all = append(f.all, family{function: function, parent: i})
	}
	for f.all[i].parent != i {
		f.all[i].parent = f.all[f.all[i].parent].parent
		i = f.all[i].parent
	}
	return i
}

// find returns the place that a function has in all, or is about to get.
func (f *families) find(function fingerprint) int {
	const few = 100
	if len(f.all) < few {
		for i := range f.all {
			if f.all[i].function.equals(function) {
				return i
			}
		}
		return len(f.all)
	}
	if f.index == nil {
		f.index = map[residue]int{}
		for i := range f.all {
			f.index[f.all[i].function.quotient()] = i
		}
	}
	key := function.quotient()
	if _, known := f.index[key]; !known {
		f.index[key] = len(f.all)
	}
	return f.index[key]
}

// merge joins two families under the root that has the easier solution, and returns that root.
func (f *families) merge(a, b int) int {
	if f.all[a].expression == nil || f.all[b].expression != nil && f.all[b].effort.compare(f.all[a].effort) < 0 {
		a, b = b, a
	}
	f.all[b].parent = a
	return a
}

func (f *families) representatives() []*Expression {
	var roots []candidate
	for i := range f.all {
		if f.all[i].parent == i {
			roots = append(roots, f.all[i].candidate)
		}
	}
	slices.SortStableFunc(roots, func(a, b candidate) int { return a.effort.compare(b.effort) })
	expressions := make([]*Expression, len(roots))
	for i, root := range roots {
		expressions[i] = root.expression
	}
	return expressions
}

// fingerprint is a function's value at one fixed random point, modulo a prime. Two functions of
// six cards that differ agree there with a chance below one in 10^17.
type fingerprint struct{ top, bottom residue }

// fingerprints returns that of the expression as written, and that without its factors worth 1.
func fingerprints(e *Expression) (written, plain fingerprint) {
	if e.isCard() {
		point := random.New(uint64(e.value.top))
		variable := fingerprint{residue(point.Uint64() % prime), 1}
		return variable, variable
	}
	leftWritten, leftPlain := fingerprints(e.left)
	rightWritten, rightPlain := fingerprints(e.right)
	if e.operator == '*' && e.left.value.isOne() {
		leftPlain = fingerprint{1, 1}
	}
	if !e.isSum() && e.right.value.isOne() {
		rightPlain = fingerprint{1, 1}
	}
	written = leftWritten.apply(e.operator, rightWritten)
	if leftPlain == leftWritten && rightPlain == rightWritten {
		return written, written
	}
	return written, leftPlain.apply(e.operator, rightPlain)
}

func (a fingerprint) apply(operator byte, b fingerprint) fingerprint {
	switch operator {
	case '+':
		return fingerprint{a.top.times(b.bottom).plus(b.top.times(a.bottom)), a.bottom.times(b.bottom)}
	case '-':
		return fingerprint{a.top.times(b.bottom).plus(prime - b.top.times(a.bottom)), a.bottom.times(b.bottom)}
	case '*':
		return fingerprint{a.top.times(b.top), a.bottom.times(b.bottom)}
	}
	return fingerprint{a.top.times(b.bottom), a.bottom.times(b.top)}
}

func (a fingerprint) equals(b fingerprint) bool {
	return a.top.times(b.bottom) == b.top.times(a.bottom)
}

// quotient divides top by bottom: by Fermat's little theorem, 1/x is x^(prime-2).
func (a fingerprint) quotient() residue {
	result, power := a.top, a.bottom
	for exponent := uint64(prime - 2); exponent != 0; exponent >>= 1 {
		if exponent&1 == 1 {
			result = result.times(power)
		}
		power = power.times(power)
	}
	return result
}

const prime = 1<<61 - 1

// residue is a number modulo prime.
type residue uint64

func (a residue) plus(b residue) residue {
	sum := a + b
	if sum >= prime {
		sum -= prime
	}
	return sum
}

// times uses that 2^61 is 1 modulo prime, so the bits above the 61st are simply added on.
func (a residue) times(b residue) residue {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return residue(low & prime).plus(residue(high<<3 | low>>61))
}
