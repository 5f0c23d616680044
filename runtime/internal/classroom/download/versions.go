package download

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/classroom/people"
)

// sameMoment is how far apart the dates of files may be that were only copied or unpacked together.
const sameMoment = time.Minute

// age is all that a file's path and date say about when it was written.
type age struct {
	attempt, date    string
	typed            looseDate
	numbers          []int
	packed, modified time.Time
	final, aside     int
}

func (v vocabulary) ageOf(e entry) age {
	a := age{attempt: e.attempt, packed: cmp.Or(e.packed, e.modified), modified: e.modified}
	parts := strings.Split(e.path, "/")
	for at, part := range parts[:min(len(parts), deepestStudent)] {
		w := v.read(withoutExtension(part, at < len(parts)-1 && !isZip(part)))
		a.numbers, a.date = append(a.numbers, w.numbers...), cmp.Or(a.date, w.date)
		if w.date == "" {
			a.typed = cmp.Or(looseDateIn(w.text), a.typed)
		}
		if w.has(final) || handInTray().MatchString(part) && strings.ContainsAny(part[:1], "lLrR") { // late, resubmissions
			a.final++
		}
		if w.has(aside) {
			a.aside++
		}
	}
	return a
}

// compare is positive if a is the newer, and tells what shows it. With no reason, it is a habit of
// naming that decides, or nothing.
func (a age) compare(b age) (order int, reason string) {
	byTyped, unclear := a.typed.compare(b.typed)
	if unclear { // and the days of a month are no versions
		a.numbers, b.numbers = nil, nil
	}
	switch {
	case a.aside != b.aside && (a.attempt == b.attempt || len(a.attempt) != len(time.DateTime)):
		return b.aside - a.aside, "the one that is not named as a draft, a copy or another's"
	case a.attempt != "" && b.attempt != "" && a.attempt != b.attempt:
		return cmp.Compare(a.attempt, b.attempt), "the newest upload"
	case a.date != "" && b.date != "" && a.date != b.date:
		return cmp.Compare(a.date, b.date), "the newest by the date in its name"
	case byTyped != 0:
		return byTyped, "the newest by the date in its name"
	case a.numbers != nil && b.numbers != nil && !slices.Equal(a.numbers, b.numbers):
		return slices.Compare(a.numbers, b.numbers), "the newest by its number"
	case apart(a.packed, b.packed):
		return a.packed.Compare(b.packed), "the newest by its date"
	case apart(a.modified, b.modified):
		return a.modified.Compare(b.modified), "the newest by its date"
	case a.final != b.final:
		return a.final - b.final, "the newest by its name"
	case !slices.Equal(a.numbers, b.numbers):
		const unnumbered = 3
		return cmp.Compare(append(slices.Clip(a.numbers), unnumbered)[0], append(slices.Clip(b.numbers), unnumbered)[0]), "the newest by its number"
	}
	return 0, ""
}

func apart(a, b time.Time) bool { return !a.IsZero() && !b.IsZero() && a.Sub(b).Abs() > sameMoment }

// sortScripts puts the newest first, and among equals the one that is easiest to find.
func (r *reading) sortScripts() {
	for _, s := range r.scripts {
		if s.age = r.vocabulary.ageOf(s.entry); len(r.scripts) > 1 && r.isAnothers(s.path) {
			s.age.aside++
		}
	}
	isStray := func(s *script) int {
		if wantedAs(s.path, r.starter) == "" {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(r.scripts, func(a, b *script) int {
		order, _ := b.age.compare(a.age)
		return cmp.Or(order, isStray(a)-isStray(b), strings.Count(a.path, "/")-strings.Count(b.path, "/"), len(a.path)-len(b.path), cmp.Compare(a.path, b.path))
	})
}

// isAnothers reports whether a path within a student's work names a classmate.
func (r *reading) isAnothers(file string) bool {
	return len(r.own) > 0 && slices.ContainsFunc(strings.Split(file, "/"), func(part string) bool {
		match := r.list.Find(r.vocabulary.read(part).words, "")
		return match.Person != nil && !match.Slight && !slices.Contains(r.own, match.Person)
	})
}

// choose finds the script that stands for a file to hand in: the newest of those that have its name
// or define what it should, or else the only one that there is.
func (r *reading) choose(name string) *script {
	versions, strays := r.versionsOf(name)
	if len(versions) == 0 && len(r.starter) == 1 && len(strays) == 1 && scriptEnding().MatchString(strays[0].path) {
		versions = strays
	}
	if len(versions) == 0 {
		for _, s := range strays {
			r.others = append(r.others, s.path)
		}
		return nil
	}
	// A student who worked in a copy often hands in the starter as well.
	worked := slices.DeleteFunc(slices.Clone(versions), func(s *script) bool {
		text, err := r.text(s)
		return err == nil && isUnchanged(text, r.starter[name])
	})
	if len(worked) == 0 {
		worked = versions[:1]
	}
	chosen := worked[0]
	rivals := slices.DeleteFunc(worked[1:], func(s *script) bool { return s.err == nil && s.text == chosen.text })
	switch {
	case len(rivals) > 0:
		r.choice("%d files could be %s; %s", len(rivals)+1, name, chosen.preferredTo(rivals[0]))
	case chosen != versions[0]:
		r.note("%s is empty or the unchanged starter; %s was taken", versions[0].path, chosen.path)
	case wantedAs(chosen.path, r.starter) == "" && !r.hasName(chosen, name):
		r.note("%s was taken as %s", chosen.path, name)
	}
	return chosen
}

func (s *script) preferredTo(rival *script) string {
	_, reason := s.age.compare(rival.age)
	switch {
	case reason == "":
		return fmt.Sprintf("%s was taken, but nothing shows whether %s is newer", s.path, rival.path)
	case s.attempt == "" && apart(s.age.packed, rival.age.packed) && rival.age.packed.After(s.age.packed):
		return fmt.Sprintf("%s was taken as %s, though %s has a later date", s.path, reason, rival.path)
	}
	return fmt.Sprintf("%s was taken as %s, and not %s", s.path, reason, rival.path)
}

func (r *reading) versionsOf(name string) (versions, strays []*script) {
	wanted := definedNames(r.starter[name])
	defines := func(s *script) bool {
		text, _ := r.text(s)
		return len(wanted) > 0 && slices.Contains(definedNames(text), wanted[0])
	}
	for _, s := range r.scripts {
		switch as := wantedAs(s.path, r.starter); {
		case as == name, as == "" && (r.hasName(s, name) || defines(s)):
			versions = append(versions, s)
		case as == "":
			strays = append(strays, s)
		}
	}
	// Beside real code, jumper.txt is the student's remarks.
	isRemarks := func(s *script) bool { return !scriptEnding().MatchString(s.path) && !defines(s) && !r.holdsCode(s) }
	if slices.ContainsFunc(versions, func(s *script) bool { return !isRemarks(s) }) {
		versions = slices.DeleteFunc(versions, isRemarks)
	}
	// Nor does jumper_main.lua, which only tries the class out, take the place of the file that defines it.
	if at := slices.IndexFunc(versions, func(s *script) bool { return defines(s) && !isUnchanged(s.text, r.starter[name]) }); at >= 0 {
		first := versions[at]
		versions = slices.DeleteFunc(versions, func(s *script) bool {
			passedOver := !defines(s) && s.err == nil && wantedAs(s.path, r.starter) == ""
			if order, _ := s.age.compare(first.age); passedOver && order > 0 {
				r.choice("%s is newer than %s, but does not define %s", s.path, first.path, wanted[0])
			}
			return passedOver
		})
	}
	return versions, strays
}

// hasName reports whether a script is called after a file to hand in, or after its student, with
// nothing more but words about its version.
func (r *reading) hasName(s *script, name string) bool {
	w := r.vocabulary.read(withoutExtension(path.Base(s.path), false))
	if !w.mentions(name) && !(s.isLoose && len(r.starter) == 1) {
		return false
	}
	return !slices.ContainsFunc(w.words, func(word people.Word) bool {
		return strings.HasPrefix(word.Text, "test") || word.Text == "spec" || !word.Filler && !word.IsNumber() && !strings.Contains(r.ownWords, word.Text)
	})
}

func isUnchanged(text, starter string) bool {
	words := strings.Fields(text)
	return len(words) == 0 || slices.Equal(words, strings.Fields(starter))
}
