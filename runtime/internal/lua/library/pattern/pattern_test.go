package pattern

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// purse stops a matcher that spends too much.
type purse struct{ left int64 }

func (p *purse) Charge(instructions int64) {
	if p.left -= instructions; p.left < 0 {
		panic(p)
	}
}

func find(text, subject string) (m *Matcher, found, stopped bool, err error) {
	budget := &purse{100_000}
	defer func() {
		if panicked := recover(); panicked == budget {
			stopped = true
		} else if panicked != nil {
			panic(panicked)
		}
	}()
	m = &Matcher{Pattern: Compile(text, true), Subject: subject, Meter: budget}
	found, err = m.Find(0)
	return m, found, false, err
}

func FuzzFind(f *testing.F) {
	for _, text := range []string{
		"", "^(a*(.)%w(%s*))$", "%b()", "%f[%a]%a+", "(a)(b?)%1%2", "()a()%1", "[^%]-a]", "[a-", "[", "[^", "[%", "%", "%b(", "%f",
		"(", ")", "(%1)", "%0", ".-.-.-.-.-.-.-.-x", strings.Repeat("(", 40), strings.Repeat("a?", 50) + strings.Repeat("a", 50),
	} {
		f.Add(text, "(ab) "+strings.Repeat("a", 50)+"\x00\xff")
	}
	f.Fuzz(func(t *testing.T, text, subject string) {
		m, found, _, _ := find(text, subject)
		if !found {
			if IsLiteral(text) && !strings.Contains(text, ")") && len(text+subject) < 400 && strings.Contains(subject, text) {
				t.Fatal("a literal was not found")
			}
			return
		}
		captures := m.Captures()
		for _, c := range append(captures, Capture{Start: m.Start, End: m.End}) {
			if c.Start < m.Start || c.End < c.Start || m.End < c.End || m.Start < 0 || len(subject) < m.End {
				t.Fatalf("capture %+v of the match from %d to %d", c, m.Start, m.End)
			}
		}
	})
}

func TestAgreesWithRegexp(t *testing.T) {
	classes := [][2]string{{"a", "a"}, {"b", "b"}, {".", "."}, {"%d", `\d`}, {"%A", "[^a-z]"}, {"[a-b1]", "[ab1]"}, {"[^ a]", "[^ a]"}}
	repeats := [][2]string{{"", ""}, {"*", "*"}, {"+", "+"}, {"?", "?"}, {"-", "*?"}}
	rapid.Check(t, func(t *rapid.T) {
		var ours, theirs string
		for range rapid.IntRange(1, 5).Draw(t, "items") {
			class, repeat := rapid.SampledFrom(classes).Draw(t, "class"), rapid.SampledFrom(repeats).Draw(t, "repeat")
			ours, theirs = ours+"("+class[0]+repeat[0]+")", theirs+"("+class[1]+repeat[1]+")"
		}
		subject := rapid.StringMatching("[ab1 ]{0,12}").Draw(t, "subject")
		want := regexp.MustCompile(theirs).FindStringSubmatchIndex(subject)
		m, found, _, err := find(ours, subject)
		if err != nil || found != (want != nil) {
			t.Fatalf("%s: found %v, %v; want %v", ours, found, err, want)
		}
		captures := m.Captures()
		for i, c := range captures {
			if found && (c.Start != want[2*i+2] || c.End != want[2*i+3]) {
				t.Fatalf("%s: %+v, want %v", ours, captures, want)
			}
		}
	})
}

func TestSlowPatternPaysAsItGoes(t *testing.T) {
	if _, _, stopped, _ := find(".-.-.-.-.-.-.-.-b", strings.Repeat("a", 200)); !stopped {
		t.Error("it was not stopped")
	}
}
