// Package twentyfour is the 24 game: exact fractions, a solver, a judge of typed answers, and the
// rules of a round.
package twentyfour

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	// Target is the number to make, unless another is chosen.
	Target = 24
	// MostCards is the size of the largest hand.
	MostCards = 6

	king = 13
)

// Puzzle is some cards and a number to make from them.
type Puzzle struct {
	cards  []int
	target int
}

// Meter is told of work as it is done, in units of about 10 ns that are the same on every machine.
// It may panic to stop that work. A nil Meter counts nothing.
type Meter func(work int)

func (m Meter) spend(work int) {
	if m != nil {
		m(work)
	}
}

// NewPuzzle refuses cards that the solver could not work with exactly.
func NewPuzzle(cards []int, target int) (Puzzle, error) {
	if len(cards) == 0 || len(cards) > MostCards {
		return Puzzle{}, fmt.Errorf("a hand has 1 to %d cards, not %d", MostCards, len(cards))
	}
	// The top and bottom of any step, added together, are at most the product of (card + 1).
	room := uint64(math.MaxInt64)
	for _, card := range cards {
		if card < 0 {
			return Puzzle{}, fmt.Errorf("a card cannot be negative, as %d is", card)
		}
		room /= uint64(card) + 1
	}
	if room == 0 {
		return Puzzle{}, errTooLarge
	}
	return Puzzle{slices.Clone(cards), target}, nil
}

var errTooLarge = errors.New("the cards are too large to work with exactly; four may be up to 50,000 each, and six up to 1,000")

// Cards returns the cards in the order in which they were given.
func (p Puzzle) Cards() []int { return slices.Clone(p.cards) }

// Target returns the number to make.
func (p Puzzle) Target() int { return p.target }

// String lists the cards: "3 3 8 8".
func (p Puzzle) String() string {
	words := make([]string, len(p.cards))
	for i, card := range p.cards {
		words[i] = strconv.Itoa(card)
	}
	return strings.Join(words, " ")
}

// ParsePuzzle reads two or more cards as people type them: "3 3 8 8" or "a,j,Q,K".
func ParsePuzzle(text string, target int) (Puzzle, error) {
	words := strings.FieldsFunc(strings.Map(narrow, text), func(r rune) bool {
		return isBlank(r) || strings.ContainsRune(",;、", r)
	})
	if len(words) < 2 || len(words) > MostCards {
		return Puzzle{}, fmt.Errorf("give 2 to %d cards with spaces or commas between them, not %d", MostCards, len(words))
	}
	cards := make([]int, len(words))
	for i, word := range words {
		card, err := strconv.Atoi(word)
		face, isFace := faceValue(rune(word[0]))
		switch {
		case isFace && len(word) == 1:
			card = face
		case errors.Is(err, strconv.ErrRange):
			return Puzzle{}, errTooLarge
		case err != nil:
			return Puzzle{}, fmt.Errorf("%.20q is not a card; use a whole number, or A, J, Q or K", word)
		}
		cards[i] = card
	}
	return NewPuzzle(cards, target)
}

func faceValue(letter rune) (int, bool) {
	switch letter {
	case 'A', 'a':
		return 1, true
	case 'J', 'j':
		return 11, true
	case 'Q', 'q':
		return 12, true
	case 'K', 'k':
		return king, true
	}
	return 0, false
}

// narrow turns full-width ASCII into ASCII. Unicode's own folding would also turn 5² into 52.
func narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// isBlank includes the invisible marks that come along when text is pasted.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// Hands returns all 1,820 hands of four cards from 1 to 13, in ascending order.
func Hands() []Puzzle { return handsFrom(nil, 4, Target) }

// HandsOf is Hands for any number of cards, and any target.
func HandsOf(size, target int) ([]Puzzle, error) {
	if size < 2 || size > MostCards {
		return nil, fmt.Errorf("a hand has 2 to %d cards, not %d", MostCards, size)
	}
	return handsFrom(nil, size, target), nil
}

// handsFrom lists the hands that begin with some cards, and go on with none lower.
func handsFrom(cards []int, size, target int) (hands []Puzzle) {
	if len(cards) == size {
		return []Puzzle{{cards, target}}
	}
	lowest := 1
	if len(cards) > 0 {
		lowest = cards[len(cards)-1]
	}
	for card := lowest; card <= king; card++ {
		hands = append(hands, handsFrom(append(slices.Clip(cards), card), size, target)...)
	}
	return hands
}
