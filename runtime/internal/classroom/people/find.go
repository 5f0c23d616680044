package people

import (
	"fmt"
	"slices"
	"strings"
)

// Match is whom some words name: one Person, or a Doubt, or nobody.
type Match struct {
	Person *Person
	Doubt  string
	// Maybe lists the students that the doubt is about.
	Maybe []*Person
	// Slight is set when only a small number speaks for the person.
	Slight bool
}

// mention is some words that are a name or a login of the list.
type mention struct {
	from, to        int
	byName, byLogin []*Person
}

func (m mention) people() []*Person {
	return slices.Concat(m.byName, only(m.byLogin, func(p *Person) bool { return !slices.Contains(m.byName, p) }))
}

// Find looks for a student's number, login or name among words, in any order and with any
// separator, but never inside a longer name. class is the folder that the words stand in, or "".
func (l *List) Find(words []Word, class string) Match {
	if l == nil {
		return Match{}
	}
	firm, slight := l.mentions(words)
	isSlight := len(firm) == 0
	if isSlight {
		if len(slight) != 1 || len(slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return w.Filler })) != 1 {
			return Match{}
		}
		firm = slight
	}
	candidates := firm[0].people()
	for _, m := range firm[1:] {
		both := only(candidates, func(p *Person) bool { return slices.Contains(m.people(), p) })
		if len(both) == 0 {
			return Match{Doubt: "it names more than one student: " + Either(slices.Concat(candidates, m.people())), Maybe: slices.Concat(candidates, m.people())}
		}
		candidates = both
	}
	narrow := func(is func(*Person) bool) {
		if kept := only(candidates, is); len(kept) > 0 {
			candidates = kept
		}
	}
	narrow(func(p *Person) bool { return p.Section != "" && Fold(p.Section) == Fold(class) })
	for _, m := range slight {
		narrow(func(p *Person) bool { return slices.Contains(m.people(), p) && words[m.from].Start == 0 }) // a later one may be a version
	}
	for _, m := range firm {
		if written := exactly(words[m.from:m.to]); len(m.byLogin) == 0 || m.to-m.from > 1 {
			narrow(func(p *Person) bool {
				return exactly(Words(p.Name)) == written || slices.ContainsFunc(p.Logins, func(login string) bool { return exactly(Words(login)) == written })
			})
		}
	}
	if len(candidates) > 1 {
		return Match{Doubt: "it could be " + Either(candidates), Maybe: candidates}
	}
	p := candidates[0]
	if number := strangeNumber(words, firm, p); number != "" {
		return Match{Doubt: fmt.Sprintf("it has the name of %s, but %s is not their number", p.Label, number), Maybe: candidates}
	}
	if len(firm) == 1 && l.goesOn(words, firm[0]) {
		return Match{Doubt: fmt.Sprintf("it may be %s, or somebody with a longer name", p.Label), Maybe: candidates}
	}
	return Match{Person: p, Slight: isSlight}
}

// mentions leaves out those that lie inside another. A slight one is a number that could as well
// be a year or a version.
func (l *List) mentions(words []Word) (firm, slight []mention) {
	const longest = 10
	reached := 0
	for from, first := range words {
		for to := min(from+longest, len(words)); to > max(from, reached); to-- {
			key := Join(words[from:to])
			m := mention{from, to, l.names[key], l.logins[key]}
			if len(m.people()) == 0 || !slices.ContainsFunc(words[from:to], func(w Word) bool { return !w.Filler }) {
				continue
			}
			if reached = to; to == from+1 && first.IsNumber() && (len(first.Text) < 4 || len(first.Text) == 4 && first.Text[:2] == "20") {
				slight = append(slight, m)
			} else {
				firm = append(firm, m)
			}
		}
	}
	return firm, slight
}

// strangeNumber finds what looks like a student number and is not this student's.
func strangeNumber(words []Word, firm []mention, p *Person) string {
	if slices.ContainsFunc(firm, func(m mention) bool { return words[m.from].IsNumber() }) {
		return ""
	}
	for at, w := range words {
		alike := func(login string) bool {
			return len(login) == len(w.Text) && Word{Text: login}.IsNumber()
		}
		mentioned := slices.ContainsFunc(firm, func(m mention) bool { return m.from <= at && at < m.to })
		if w.IsNumber() && !w.Filler && !mentioned && len(w.Text) > 4 && slices.ContainsFunc(p.Logins, alike) {
			return w.Text
		}
	}
	return ""
}

// goesOn reports whether a word beside a mention could belong to the same name or login.
func (l *List) goesOn(words []Word, m mention) bool {
	first := words[m.from]
	joiners := []string{"", " ", "-", ", ", "'", "’"}
	switch single := m.to == m.from+1; {
	case first.isChinese(), single && first.IsNumber():
		return false
	case single && (l.IsNameWord(first) || len(first.Text) < 5):
		joiners = append(joiners, "_", ".")
	case single, words[m.to-1].IsNumber():
		joiners = []string{"", "."}
	default:
		joiners = append(joiners, words[m.from+1].Gap)
	}
	joined := func(w Word, gap string) bool {
		if w.IsNumber() { // alee2 is another login than alee
			return !w.Filler && gap == "" && len(w.Text) < 5 && !slices.ContainsFunc(m.people(), func(p *Person) bool { return slices.Contains(l.WithLogin(w.Text), p) })
		}
		return !w.Filler && !w.isChinese() && slices.Contains(joiners, gap)
	}
	return m.from > 0 && joined(words[m.from-1], first.Gap) || m.to < len(words) && joined(words[m.to], words[m.to].Gap)
}

// Resembling returns the students whose names share the most words with a text. That is a hint for
// the teacher, and too little to give a mark on.
func (l *List) Resembling(text string) []*Person {
	shared, most := map[*Person]int{}, 1
	for _, w := range Words(text) {
		for _, p := range l.byWord[w.Text] {
			if len(w.Text) > 1 && !w.IsNumber() {
				shared[p]++
				most = max(most, shared[p])
			}
		}
	}
	return l.Where(func(p *Person) bool { return shared[p] == most })
}

// Echoes reports whether some part of the student's name is in a text, or the text has no letters.
func (p *Person) Echoes(text string) bool {
	text = Fold(text)
	return strings.Trim(text, "0123456789") == "" ||
		slices.ContainsFunc(Words(p.Name), func(w Word) bool { return len(w.Text) > 1 && strings.Contains(text, w.Text) })
}

// SharesWord reports whether a whole word of the student's name is in a text.
func (p *Person) SharesWord(text string) bool {
	return slices.ContainsFunc(Words(text), func(w Word) bool {
		return !w.IsNumber() && len(w.Text) > 1 && slices.ContainsFunc(Words(p.Name), func(own Word) bool { return own.Text == w.Text })
	})
}
