package twentyfour

import (
	"fmt"

	"terrarium/stdlib/random"
)

// dealEffort is the work, about half a second's, after which Deal stops looking.
const dealEffort = 40_000_000

// Deal draws cards from a shuffled deck of 52 until they can make the target at the given level,
// or at any level if that is 0. It fails if such hands are too rare, as hard ones of six cards are.
func Deal(source *random.Source, cards, target int, level Difficulty, meter Meter) (Puzzle, error) {
	if cards < 2 || cards > MostCards {
		return Puzzle{}, fmt.Errorf("a deal has 2 to %d cards, not %d", MostCards, cards)
	}
	spent := 0
	counted := Meter(func(work int) {
		spent += work
		meter.spend(work)
	})
	for spent < dealEffort {
		counted.spend(100)
		if p := (Puzzle{draw(source, cards), target}); p.suits(level, counted) {
			return p, nil
		}
	}
	kind := "hand"
	if level != 0 {
		kind = level.String() + " hand"
	}
	return Puzzle{}, fmt.Errorf("no %s of %d cards that makes %d turned up; choose another target, level or number of cards", kind, cards, target)
}

func (p Puzzle) suits(level Difficulty, meter Meter) bool {
	if level == 0 {
		return p.difficultyAbove(Expert, meter) != 0
	}
	return p.difficultyAbove(max(Easy, level-1), meter) == level
}

func draw(source *random.Source, count int) []int {
	var deck [4 * king]int
	for i := range deck {
		deck[i] = i%king + 1
	}
	cards := make([]int, count)
	for i := range cards {
		pick := i + source.Below(len(deck)-i)
		cards[i], deck[pick] = deck[pick], deck[i]
	}
	return cards
}
