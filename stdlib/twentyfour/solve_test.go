package twentyfour

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/stdlib/random"
)

func TestEveryHandOfFour(t *testing.T) {
	hands, distinct, single := Hands(), 0, 0
	for i, row := range rows(t, "hands.tsv") {
		p := hands[i]
		solvable, inWholeNumbers := row[4] == "1", row[5] == "1"
		solution, all := p.Solve(nil), p.Solutions(nil)
		if p.String() != strings.Join(row[:4], " ") || (solution != nil) != solvable || (len(all) > 0) != solvable {
			t.Fatalf("%v: hand %s, solution %v", row, p, solution)
		}
		if level := p.Difficulty(nil); (level == Expert) != (solvable && !inWholeNumbers) || (level == 0) == solvable {
			t.Errorf("%s is rated %s", p, level)
		}
		if solvable {
			all = append(all, solution)
			distinct += len(all) - 1
		}
		if len(all) == 2 {
			single++
		}
		for _, e := range all {
			verify(t, p, e)
		}
	}
	// 4nums.com lists 3,017, and 515 hands with one. On 1 1 5 5 and 5 5 7 7 it counts
	// (a+b)*(a-b) apart from a*a-b*b, which is all that 1 1 5 5 has.
	if distinct != 3017-2 || single != 515+1 {
		t.Errorf("%d distinct solutions, and %d hands with just one", distinct, single)
	}
}

func handsOf(size int) []Puzzle {
	if size == 0 {
		return []Puzzle{{target: Target}}
	}
	var hands []Puzzle
	for _, shorter := range handsOf(size - 1) {
		for card := slices.Max(append(shorter.Cards(), 1)); card <= king; card++ {
			hands = append(hands, Puzzle{append(shorter.Cards(), card), Target})
		}
	}
	return hands
}

func TestEveryHandOfFive(t *testing.T) {
	solvable := 0
	for _, p := range handsOf(5) {
		if solution := p.Solve(nil); solution != nil {
			verify(t, p, solution)
			solvable++
		} else if p.isNaivelySolvable() {
			t.Errorf("%s has a solution", p)
		}
	}
	if solvable != 6104 {
		t.Errorf("%d hands are solvable", solvable)
	}
}

func TestAgreesWithTheNaiveSolver(t *testing.T) {
	seeded(t, 600, func(t *rapid.T) {
		p := Puzzle{rapid.SliceOfN(rapid.IntRange(0, 9), 1, 4).Draw(t, "cards"), rapid.IntRange(-30, 60).Draw(t, "target")}
		all := p.Solutions(nil)
		if solvable := p.isNaivelySolvable(); solvable != (len(all) > 0) || solvable != (p.Solve(nil) != nil) {
			t.Fatalf("%s to %d: solvable is %v, but found %v", p, p.target, solvable, all)
		}
		for _, e := range all {
			verify(t, p, e)
		}
	})
}

// anyExpression writes a fully bracketed expression over the cards.
func anyExpression(t *rapid.T, cards []int) string {
	if len(cards) == 1 {
		return strconv.Itoa(cards[0])
	}
	cut := rapid.IntRange(1, len(cards)-1).Draw(t, "cut")
	return fmt.Sprintf("(%s%c%s)", anyExpression(t, cards[:cut]), rapid.SampledFrom([]byte("+-*/")).Draw(t, "operator"), anyExpression(t, cards[cut:]))
}

func TestFindsWhatWasPlantedInLargeCards(t *testing.T) {
	seeded(t, 150, func(t *rapid.T) {
		cards := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 2, 7, 512, 997, 1000, 1024}), 5, 6).Draw(t, "cards")
		value, _ := independently(anyExpression(t, cards))
		if value == nil || !value.IsInt() {
			return
		}
		p, err := NewPuzzle(cards, int(value.Num().Int64()))
		if err != nil || p.Solve(nil) == nil {
			t.Fatalf("%v to %s: no solution (%v)", cards, value, err)
		}
		verify(t, p, p.Solve(nil))
	})
}

func TestWrappedArithmeticInventsNoSolution(t *testing.T) {
	for _, target := range []int{1 << 62, 1<<62 + 1024, -1 << 63} {
		if solution := puzzle(t, "1024 1024 1024 1024 1024 1024", target).Solve(nil); solution != nil {
			t.Errorf("%s is not %d", solution, target)
		}
	}
}

func TestNoBracketIsNeedless(t *testing.T) {
	// With unrelated numbers in place of the cards, dropping a needed pair changes the value.
	unrelated := func(text string) *big.Rat {
		numbers := []string{"1009", "317", "71", "4999"}
		value, _ := independently(regexp.MustCompile(`\d+`).ReplaceAllStringFunc(text, func(string) string {
			numbers = append(numbers[1:], numbers[0])
			return numbers[0]
		}))
		return value
	}
	for _, p := range Hands() {
		for _, e := range p.Solutions(nil) {
			text, open := e.String(), []int{}
			for i, r := range text {
				if r == '(' {
					open = append(open, i)
				} else if r == ')' {
					from := open[len(open)-1]
					open = open[:len(open)-1]
					if unrelated(text[:from]+text[from+1:i]+text[i+1:]).Cmp(unrelated(text)) == 0 {
						t.Fatalf("%s has needless brackets", text)
					}
				}
			}
		}
	}
}

func TestManySolutionsDoNotDependOnTheOrderOfTheCards(t *testing.T) {
	one, other := puzzle(t, "1 2 3 4 5 6", Target).Solutions(nil), puzzle(t, "6 2 5 1 4 3", Target).Solutions(nil)
	functions := map[residue]bool{}
	for _, e := range one {
		written, _ := fingerprints(e)
		functions[written.quotient()] = true
	}
	if fmt.Sprint(one) != fmt.Sprint(other) || len(one) < 200 || len(functions) != len(one) {
		t.Errorf("%d and %d solutions, %d functions", len(one), len(other), len(functions))
	}
}

func TestAMeterCanStopASearchAndLeavesNoTrace(t *testing.T) {
	p := puzzle(t, "1 2 3 4 5 6", 9973)
	cost := func(limit int) (spent int) {
		defer func() { _ = recover() }()
		p.Solutions(func(work int) {
			if spent += work; spent > limit {
				panic("stop")
			}
		})
		return spent
	}
	whole := cost(1 << 60)
	if stopped := cost(10_000); stopped > 20_000 || whole < 100_000 || cost(1<<60) != whole {
		t.Errorf("the whole search costs %d, and one limited to 10,000 costs %d", whole, stopped)
	}
}

func TestRefusesBadCards(t *testing.T) {
	for cards, want := range map[string]string{
		"1 2 x 4":                       `"x" is not a card`,
		"1 2 3.5 4":                     `"3.5" is not a card`,
		"3388":                          "give 2 to 6 cards",
		"1 2 3 4 5 6 7":                 "give 2 to 6 cards",
		"1 2 -3 4":                      "cannot be negative",
		"99999999999999999999 1":        "too large",
		"2000 2000 2000 2000 2000 2000": "too large",
		"9223372036854775807 0":         "too large",
	} {
		if _, err := ParsePuzzle(cards, Target); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", cards, err, want)
		}
	}
	for _, cards := range []string{"50000 50000 50000 50000", "1000 1000 1000 1000 1000 1000", "ａ，Ｊ、q;  k"} {
		puzzle(t, cards, Target)
	}
}

func TestDealsSuitTheLevelAndTheDeck(t *testing.T) {
	source := random.New(1)
	for level := Difficulty(0); level <= Expert; level++ {
		for range 20 {
			p, err := Deal(&source, 4, Target, level, nil)
			if got := p.Difficulty(nil); err != nil || got == 0 || level != 0 && got != level {
				t.Fatalf("asked for %s, got %s, which is %s (%v)", level, p, got, err)
			}
		}
	}
	for range 2000 {
		if cards := slices.Sorted(slices.Values(draw(&source, 6))); cards[0] == cards[4] || cards[1] == cards[5] {
			t.Fatalf("no deck holds %v", cards)
		}
	}
	if p, err := Deal(&source, 4, 1_000_000, 0, nil); err == nil {
		t.Errorf("%s cannot make a million", p)
	}
}

func TestHintsLeadToTheSolution(t *testing.T) {
	want := []string{
		"You need a fraction on the way, and the last step divides.", "The last step is 8 / (1/3).",
		"Start with 8 / 3 = 8/3.", "Then 3 - (8/3) = 1/3.",
	}
	if got := puzzle(t, "3 3 8 8", Target).Hints(nil); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
