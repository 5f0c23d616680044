package twentyfour

import (
	"math/bits"
	"slices"
	"sync"
)

// The search works from both ends. Every expression over at most three cards is listed, going up.
// Going down, a goal is split in two: each listed value of the smaller part, with each way to
// combine, fixes the goal for the other part.

const (
	largestListed = 3
	// mostListed counts the expressions over one, two and three of six cards.
	mostListed = 6 + 15*6 + 20*3*6*6
)

// subset has one bit for each card, from the lowest card up.
type subset uint8

func (s subset) size() int { return bits.OnesCount8(uint8(s)) }

// way is one of the six ways to combine a known value with another.
type way struct {
	operator   byte
	knownFirst bool
}

// ways come in the order that tends to find a plain solution first.
var ways = [...]way{{'*', false}, {'+', false}, {'-', false}, {'-', true}, {'/', false}, {'/', true}}

func (w way) combine(known, other *Expression) Expression {
	left, right := other, known
	if w.knownFirst {
		left, right = known, other
	}
	return Expression{left.value.apply(w.operator, right.value), w.operator, left, right}
}

// goalsFor returns, for each of the ways, what the other value must be to reach the goal.
//
// A large target may wrap around here. That loses nothing, because what is equal stays equal
// modulo 2^64, and report checks each match exactly. 0/0 matches anything, as it should: it
// arises from 0*x = 0.
func goalsFor(goal, known ratio) [len(ways)]ratio {
	return [...]ratio{
		goal.apply('/', known), goal.apply('-', known),
		goal.apply('+', known), known.apply('-', goal),
		goal.apply('*', known), known.apply('/', goal),
	}
}

// descent is one split on the way down from the target.
type descent struct {
	way
	known *Expression
}

type search struct {
	target int
	meter  Meter
	// visit is given each solution, which is good only until it returns. It returns whether to go on.
	visit func(*Expression) bool

	cards   []int
	repeats subset // the cards that equal the one before
	lists   [1 << MostCards][]Expression
	listed  []Expression
	path    []descent
	spine   [MostCards]Expression
}

var spareSearches = sync.Pool{New: func() any { return &search{listed: make([]Expression, 0, mostListed)} }}

// eachSolution visits the solutions, many of them several times in other arrangements.
func (p Puzzle) eachSolution(meter Meter, visit func(*Expression) bool) {
	s := spareSearches.Get().(*search)
	defer spareSearches.Put(s)
	*s = search{
		target: p.target, meter: meter, visit: visit,
		cards: append(s.cards[:0], p.cards...), listed: s.listed[:0], path: s.path[:0],
	}
	slices.Sort(s.cards)
	for i := 1; i < len(s.cards); i++ {
		if s.cards[i] == s.cards[i-1] {
			s.repeats |= 1 << i
		}
	}
	s.reach(whole(p.target), 1<<len(s.cards)-1)
}

// isFreshSplit reports whether part is the smaller side of a split of cards, and the only one of
// the splits that differ just in which of some equal cards they take.
func (s *search) isFreshSplit(cards, part subset) bool {
	rest := cards &^ part
	if part.size() > rest.size() || part.size() == rest.size() && part&cards&-cards == 0 {
		return false
	}
	return part&s.repeats&(rest<<1) == 0
}

// isUseful refuses division by zero. It also refuses negative steps when the target is not
// negative: turning such a subtraction round always gives the same solution without one.
func (s *search) isUseful(e *Expression) bool {
	return e.value.bottom != 0 && (s.target < 0 || !e.value.isNegative())
}

// list returns the expressions over a few cards.
func (s *search) list(cards subset) []Expression {
	if s.lists[cards] == nil {
		s.lists[cards] = s.makeList(cards)
	}
	return s.lists[cards]
}

func (s *search) makeList(cards subset) []Expression {
	if cards.size() == 1 {
		place(&s.listed, Expression{value: whole(s.cards[bits.TrailingZeros8(uint8(cards))])})
		return s.listed[len(s.listed)-1:]
	}
	// The parts are listed first, so that this list lies in one piece after them.
	for part := cards & (cards - 1); part != 0; part = cards & (part - 1) {
		s.list(part)
	}
	start := len(s.listed)
	for part := cards & (cards - 1); part != 0; part = cards & (part - 1) {
		if s.isFreshSplit(cards, part) {
			s.listCombinations(&s.lists[part][0], s.lists[cards&^part])
		}
	}
	s.meter.spend(len(s.listed) - start)
	return s.listed[start:]
}

func (s *search) listCombinations(card *Expression, others []Expression) {
	for i := range others {
		for _, w := range ways {
			if e := w.combine(card, &others[i]); s.isUseful(&e) {
				s.listed = append(s.listed, e)
			}
		}
	}
}

// reach reports each way to make the goal from the cards. It returns whether to go on.
func (s *search) reach(goal ratio, cards subset) bool {
	if cards.size() <= largestListed {
		list := s.list(cards)
		for i := range list {
			if value := list[i].value; value.top*goal.bottom == goal.top*value.bottom && !s.report(&list[i]) {
				return false
			}
		}
		return true
	}
	for size := 1; size <= cards.size()/2; size++ {
		for part := cards & (cards - 1); part != 0; part = cards & (part - 1) {
			if part.size() == size && s.isFreshSplit(cards, part) && !s.split(goal, part, cards&^part) {
				return false
			}
		}
	}
	return true
}

func (s *search) split(goal ratio, part, rest subset) bool {
	list, depth := s.list(part), len(s.path)
	s.meter.spend(len(list) * (3 + 5*rest.size()*rest.size()))
	for i := range list {
		for w, next := range goalsFor(goal, list[i].value) {
			s.path = append(s.path[:depth], descent{ways[w], &list[i]})
			if !s.reach(next, rest) {
				return false
			}
		}
	}
	s.path = s.path[:depth]
	return true
}

// report builds a match back up to the target, and visits it if it is exactly right.
func (s *search) report(e *Expression) bool {
	s.meter.spend(5)
	for i, step := range slices.Backward(s.path) {
		s.spine[i] = step.combine(step.known, e)
		if e = &s.spine[i]; !s.isUseful(e) {
			return true
		}
	}
	return !e.value.is(s.target) || s.visit(e)
}
