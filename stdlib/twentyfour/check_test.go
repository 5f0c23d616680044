package twentyfour

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	for _, row := range rows(t, "answers.tsv") {
		if verdict, reason := puzzle(t, row[0], Target).Check(row[1], nil); string(verdict) != row[2] {
			t.Errorf("%s, %q (%s): got %s (%s), want %s", row[0], row[1], row[3], verdict, reason, row[2])
		}
	}
}

func TestAVerdictSaysWhy(t *testing.T) {
	for _, c := range []struct {
		cards, answer string
		verdict       Verdict
		reason        string
	}{
		{"1 1 7 7", "7*7/(1+1)", WrongValue, "7*7/(1+1) makes 49/2, not 24"},
		{"3 3 8 8", "3*8*3/3", WrongCards, "3 is used too often; 8 is left out"},
		{"1 3 4 6", "(14-6)*3", WrongCards, "14 is not among the cards; 1 and 4 are left out"},
		{"4 5 5 6", "4*6/(5-5)", DivisionByZero, "divides by 5-5, which is 0"},
		{"0 4 6", "4*6/0", DivisionByZero, "divides by the card 0"},
		{"1 2 3 4", "４×(1+2+3", Syntax, `the "(" at character 3 is never closed`},
		{"1 2 3 4", "(1+2+3]*4", Syntax, `"]" at character 7 does not match the "(" at character 1`},
		{"1 2 3 4", "1*2 3*4", Syntax, `missing before the "3" at character 5`},
		{"1 2 3 4", "=", Syntax, "write how to make 24"},
		{"1 2 3 4", "24=1*2*3*4=24", Syntax, "at most =24"},
		{"1 5 11 13", "5**(13-11)-1", Syntax, "no powers"},
		{"1 1 5 5", "-1+5*5*1", Syntax, "cannot make a card negative"},
		{"2 4 6 8", "8/(6-4)2", Syntax, "two ways"},
		{"1 2 3 4", strings.Repeat("(", 1<<20), Syntax, "longer than"},
		{"1 2 3 4", "\ufeff1*2\u200b*3*4\r\n", Correct, "1*2*3*4 = 24"},
		{"1 1 1 1", " No  Solution. ", Correct, "there is no way"},
		{"1 1 1 1", "无解", Correct, "there is no way"},
		{"3 3 8 8", "none", WrongValue, "there is a way to make 24 from 3 3 8 8"},
	} {
		if verdict, reason := puzzle(t, c.cards, Target).Check(c.answer, nil); verdict != c.verdict || !strings.Contains(reason, c.reason) {
			t.Errorf("%.30q: got %s (%s), want %s (%s)", c.answer, verdict, reason, c.verdict, c.reason)
		}
	}
}

func TestTheClaimFollowsTheTarget(t *testing.T) {
	for answer, want := range map[string]Verdict{"1-7=-6": Correct, "−6=1-7": Correct, "1-7=24": Syntax, "7-1=-6": WrongValue} {
		if verdict, _ := puzzle(t, "1 7", -6).Check(answer, nil); verdict != want {
			t.Errorf("%s: got %s, want %s", answer, verdict, want)
		}
	}
}

func TestJudgesAsBigFractionsDo(t *testing.T) {
	seeded(t, 1000, func(t *rapid.T) {
		cards := rapid.SliceOfN(rapid.IntRange(0, 1000), 1, MostCards).Draw(t, "cards")
		answer := anyExpression(t, cards)
		value, _ := independently(answer)
		p, want, mention := Puzzle{cards, Target}, DivisionByZero, "divides"
		if value != nil {
			want, mention = WrongValue, " "+value.RatString()
			if value.IsInt() {
				p.target, want = int(value.Num().Int64()), Correct
			}
		}
		if verdict, reason := p.Check(answer, nil); verdict != want || !strings.Contains(reason, mention) {
			t.Fatalf("%s: got %s (%s), want %s (%s)", answer, verdict, reason, want, mention)
		}
	})
}

// FuzzCheck requires that whatever parses means the same once it is written out again, and that
// an answer is correct only if Go's own parser and big fractions agree.
func FuzzCheck(f *testing.F) {
	for _, row := range rows(f, "answers.tsv") {
		f.Add(row[1])
	}
	f.Fuzz(func(t *testing.T, answer string) {
		p := Puzzle{[]int{1, 2, 3, 4}, Target}
		verdict, reason := p.Check(answer, nil)
		if reason == "" || strings.ContainsAny(reason, "\x1b\n") {
			t.Fatalf("%s, with the reason %q", verdict, reason)
		}
		if verdict == Syntax || verdict == WrongCards || SaysNoSolution(answer) {
			return
		}
		e, _, _ := parse(answer, Target)
		value, _ := independently(e.String())
		again, _ := p.Check(e.String(), nil)
		if again != verdict || (verdict == Correct) != (value != nil && value.RatString() == "24") {
			t.Fatalf("%s, but written as %s it is %s and makes %v", verdict, e, again, value)
		}
	})
}

func TestFractionsAreExactOrFail(t *testing.T) {
	part := rapid.OneOf(rapid.Int64Range(-20, 20), rapid.Int64Range(1<<31-2, 1<<31+2), rapid.Int64Range(-math.MaxInt64, math.MaxInt64))
	seeded(t, 2000, func(t *rapid.T) {
		f, errF := NewFraction(part.Draw(t, "a"), part.Draw(t, "b"))
		g, errG := NewFraction(part.Draw(t, "c"), part.Draw(t, "d"))
		if errF != nil || errG != nil {
			return
		}
		operator := rapid.SampledFrom([]byte("+-*/")).Draw(t, "operator")
		got, err := f.Apply(operator, g)
		want := exactly(operator, f.big(), g.big())
		fits := want != nil && new(big.Int).Abs(want.Num()).IsInt64() && want.Denom().IsInt64()
		if fits != (err == nil) || fits && got.String() != want.RatString() || f.Compare(g) != f.big().Cmp(g.big()) {
			t.Fatalf("%s %c %s: got %s (%v), want %v", f, operator, g, got, err, want)
		}
	})
}
