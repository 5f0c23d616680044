// Package people finds the students of a class list in the names of files. It answers with one
// student only where no other could be meant.
package people

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"terrarium/internal/lazy"
)

// Person is one student of a list.
type Person struct {
	Name               string
	Alias              string   // the name that they go by, or ""
	Label              string   // set by NewList: the name, with an id if another student shares it
	CanvasID, MoodleID string   // as the system's file names have them
	Logins             []string // student numbers, user names and email addresses
	Group, Section     string
}

// ID returns something other than the name that tells the student apart, or "".
func (p *Person) ID() string {
	return cmp.Or(p.CanvasID, cmp.Or(p.Logins...), p.MoodleID)
}

// List is a class, indexed by all that its students are called. A nil List knows nobody.
type List struct {
	All                   []*Person
	names, logins, byWord index
}

type index map[string][]*Person

func (i index) add(key string, p *Person) {
	if known := i[key]; key != "" && (len(known) == 0 || known[len(known)-1] != p) {
		i[key] = append(known, p)
	}
}

// NewList indexes a class, and gives each student a Label of their own.
func NewList(all []*Person) *List {
	l := &List{all, index{}, index{}, index{}}
	namesakes, taken := map[string]int{}, map[string]bool{}
	for _, p := range all {
		namesakes[p.Name]++
		for _, spelling := range Spellings(p.Name) {
			l.names.add(spelling, p)
		}
		for _, w := range Words(p.Name) {
			l.byWord.add(w.Text, p)
		}
		for _, login := range append([]string{p.CanvasID}, p.Logins...) {
			mailbox, _, _ := strings.Cut(login, "@")
			l.logins.add(Join(Words(login)), p)
			l.logins.add(Join(Words(mailbox)), p)
		}
	}
	others := index{}
	for _, p := range all {
		for _, spelling := range slices.Concat(Spellings(withoutInitials(p.Name)), Spellings(p.Alias)) {
			if l.names[spelling] == nil { // a whole name counts first
				others.add(spelling, p)
			}
		}
	}
	maps.Copy(l.names, others)
	for _, p := range all {
		if p.Label = p.Name; namesakes[p.Name] > 1 && p.ID()+p.Section != "" {
			p.Label = fmt.Sprintf("%s (%s)", p.Name, cmp.Or(p.ID(), p.Section))
		}
		for n := 2; taken[p.Label]; n++ {
			p.Label = fmt.Sprintf("%s (%d)", p.Name, n)
		}
		taken[p.Label] = true
	}
	return l
}

var initial = lazy.Regexp(`^[A-Z]\.?$`)

// withoutInitials gives "Smith, John" for "Smith, John A.", and "" if less than two names are left.
func withoutInitials(name string) string {
	if parts := slices.DeleteFunc(strings.Fields(name), initial().MatchString); len(parts) > 1 {
		return strings.Join(parts, " ")
	}
	return ""
}

// Where returns the students of whom something is true.
func (l *List) Where(is func(*Person) bool) []*Person {
	if l == nil {
		return nil
	}
	return only(l.All, is)
}

// Named returns the students whose whole name this is.
func (l *List) Named(name string) []*Person { return l.names[Join(Words(name))] }

// WithLogin returns the students whose whole login or number this is.
func (l *List) WithLogin(login string) []*Person { return l.logins[Join(Words(login))] }

// IsNameWord reports whether a word is part of some student's name.
func (l *List) IsNameWord(w Word) bool { return l != nil && len(l.byWord[w.Text]) > 0 }

func only(all []*Person, is func(*Person) bool) []*Person {
	var kept []*Person
	for _, p := range all {
		if is(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// Either lists students for a message.
func Either(candidates []*Person) string {
	const most = 4
	var labels []string
	for _, p := range candidates[:min(len(candidates), most)] {
		labels = append(labels, p.Label)
	}
	if len(candidates) > most {
		labels = append(labels, "others")
	}
	return strings.Join(labels, " or ")
}
