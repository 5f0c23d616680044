package download

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/people"
)

// submissions finds each owner in the class list, and joins those who are the same student.
func (r *reader) submissions() []*Submission {
	var all []*Submission
	claims := map[*people.Person][]*Submission{}
	byID := r.listByID()
	for _, o := range r.owners {
		s := &Submission{Name: o.name, System: o.system, ID: o.id, class: o.class, nodes: o.nodes, vocabulary: r.vocabulary, list: r.Class}
		if o.system != "" && r.Class != nil {
			r.identify(s, byID[o.system])
		} else if o.match.Person != nil {
			s.People = []*people.Person{o.match.Person}
		} else if o.match.Doubt != "" {
			s.withhold(o.match.Doubt, r.Class)
		}
		for _, p := range s.People {
			claims[p] = append(claims[p], s)
		}
		all = append(all, s)
	}
	for _, p := range r.Class.Where(func(p *people.Person) bool { return len(claims[p]) > 1 }) {
		r.settle(p, claims[p])
	}
	r.warnOfRivals(claims)
	all = slices.DeleteFunc(all, func(s *Submission) bool { return s.nodes == nil })
	for _, s := range all {
		if s.gather(); r.Class != nil && len(s.People) == 0 && len(s.Doubts) == 0 {
			doubt := "it matches nobody in the sheet"
			if alike := r.Class.Resembling(s.Name); len(alike) > 0 {
				doubt += ", though it resembles " + people.Either(alike)
			}
			s.withhold(doubt, r.Class)
		}
	}
	return nameApart(all, r.Class)
}

func (s *Submission) withhold(reason string, class *people.List) {
	if s.People = nil; class != nil {
		reason = "no mark went into the sheet: " + reason
	}
	s.Doubts = append(s.Doubts, reason)
}

// listByID indexes the list by each system's ids, but only where the download shares one with it:
// a school's own sheet may well have a column "ID" too.
func (r *reader) listByID() map[System]map[string][]*people.Person {
	all := map[System]map[string][]*people.Person{Canvas: {}, Moodle: {}}
	for _, p := range r.Class.Where(func(*people.Person) bool { return true }) {
		all[Canvas][p.CanvasID] = append(all[Canvas][p.CanvasID], p)
		all[Moodle][p.MoodleID] = append(all[Moodle][p.MoodleID], p)
	}
	for system, byID := range all {
		delete(byID, "")
		isWorksheet := system == Moodle && len(byID) > 0
		if !isWorksheet && !slices.ContainsFunc(r.owners, func(o *owner) bool { return o.system == system && byID[o.id] != nil }) {
			delete(all, system)
		}
	}
	return all
}

// identify trusts an id where both sides have one, since two students may share a name.
func (r *reader) identify(s *Submission, byID map[string][]*people.Person) {
	name, named := people.Fold(s.Name), r.Class.Named(s.Name)
	members := r.Class.Where(func(p *people.Person) bool { return p.Group != "" && people.Fold(p.Group) == name })
	found := byID[s.ID]
	switch {
	case len(members) > 0 && len(named) == 0 && s.System != Blackboard:
		s.People, s.IsGroup = members, true
		return
	case s.System == Blackboard:
		if found = r.Class.WithLogin(s.Name); len(found) == 0 {
			found = named
		}
	case byID == nil || s.ID == "":
		found = named
	case len(found) == 0 && len(named) > 0:
		s.withhold(fmt.Sprintf("it has the name of %s, but the sheet has no id %s", people.Either(named), s.ID), r.Class)
	case len(found) != 1 || slices.Contains(named, found[0]):
	case len(named) > 0:
		s.withhold(fmt.Sprintf("it has the id of %s, but the name of %s", found[0].Label, people.Either(named)), r.Class)
		return
	case s.System == Moodle && !r.isParticipant(s, found[0]):
		s.withhold(fmt.Sprintf("it has the id of %s but not their name, so it may be a group's", found[0].Label), r.Class)
		return
	case s.System == Canvas && (!found[0].Echoes(s.Name) || strings.Contains(name, "team") || strings.Contains(name, "group")):
		// Canvas names a group's upload after the group, and one member's id.
		s.People, s.IsGroup = found, true
		s.Doubts = append(s.Doubts, fmt.Sprintf(`this looks like a group's work, and only %s got its mark; name the group in a column "Group" of the sheet to reach the others`, found[0].Label))
		return
	}
	if len(found) > 1 {
		s.withhold("it could be "+people.Either(found), r.Class)
	} else {
		s.People = found
	}
}

// isParticipant tells a student's id from a group's, which Moodle counts apart. In blind marking all
// students have one name.
func (r *reader) isParticipant(s *Submission, p *people.Person) bool {
	if p.Group != "" {
		return strings.HasPrefix(people.Fold(s.Name), people.Fold(p.Group)) && p.SharesWord(s.Name) || strings.HasPrefix(p.Name, s.Name)
	}
	return p.SharesWord(s.Name) || s.Name == "Participant" ||
		slices.ContainsFunc(r.owners, func(o *owner) bool { return o.name == s.Name && o.id != s.ID })
}

// warnOfRivals tells of withheld work that may be a student's, in the row that gave them their mark.
// A photograph alone must not earn a zero while their code waits in another row.
func (r *reader) warnOfRivals(claims map[*people.Person][]*Submission) {
	for _, o := range r.owners {
		for _, p := range o.match.Maybe {
			for _, s := range claims[p] {
				if doubt := o.nodes[0].path + " may be theirs too"; slices.ContainsFunc(s.nodes, (*node).mayHoldCode) {
					s.Doubts = append(s.Doubts, doubt)
				} else {
					s.withhold(doubt, r.Class)
				}
			}
		}
	}
}

// settle joins what one student handed in by several ways. Two ids or two classes mean two students,
// of whom the sheet has only one.
func (r *reader) settle(p *people.Person, claims []*Submission) {
	differ := func(a, b string) bool {
		return a != "" && b != "" && strings.TrimLeft(a, "0") != strings.TrimLeft(b, "0")
	}
	clash := slices.ContainsFunc(claims, func(a *Submission) bool {
		return a.IsGroup || slices.ContainsFunc(claims, func(b *Submission) bool {
			return a.System == b.System && (differ(a.ID, b.ID) || a.System == Blackboard && a != b) || differ(a.class, b.class)
		})
	})
	if clash {
		for _, s := range claims {
			s.People = slices.DeleteFunc(slices.Clone(s.People), func(other *people.Person) bool { return other == p })
			s.Doubts = append(s.Doubts, fmt.Sprintf("%s got no mark in the sheet: %d submissions could be theirs", p.Label, len(claims)))
		}
		return
	}
	first := slices.MaxFunc(claims, func(a, b *Submission) int { return cmp.Compare(a.System, b.System) })
	for _, s := range claims {
		if s != first {
			first.nodes, s.nodes = append(first.nodes, s.nodes...), nil
		}
	}
}

// gather lists the student's files by paths that are short, and still tell versions apart.
func (s *Submission) gather() {
	shared := s.nodes[0].path + "/"
	for _, n := range s.nodes {
		for !strings.HasPrefix(n.path+"/", shared) || !n.isFolder && n.path+"/" == shared {
			shared = shared[:strings.LastIndex(shared[:len(shared)-1], "/")+1]
		}
	}
	for _, n := range s.nodes {
		s.Late = s.Late || n.label.late
		for _, e := range n.entries {
			if e.attempt, e.upload = n.label.attempt, n.name; n.label.system != "" {
				e.path = strings.TrimPrefix(n.label.file+e.path[len(n.path):], "/")
			} else {
				e.path, e.upload, e.isLoose = strings.TrimPrefix(e.path, shared), "", !n.isFolder
			}
			if e.path != "" || e.problem != nil {
				s.entries = append(s.entries, e)
			}
		}
	}
	s.nodes = nil
}

// nameApart gives each submission a name of its own, in the sheet's spelling if it has one, and sorts them.
func nameApart(all []*Submission, class *people.List) []*Submission {
	slices.SortStableFunc(all, func(a, b *Submission) int {
		return cmp.Or(ByName(a.Name, b.Name), cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID), cmp.Compare(a.System, b.System), cmp.Compare(a.class, b.class))
	})
	namesakes, taken := map[string]int{}, map[string]bool{}
	for _, s := range all {
		namesakes[s.Name]++
	}
	for _, p := range class.Where(func(*people.Person) bool { return true }) {
		taken[p.Label] = true
	}
	for _, s := range all {
		if len(s.People) == 1 && !s.IsGroup {
			s.Student = s.People[0].Label
			continue
		}
		if s.Student = s.Name; (namesakes[s.Name] > 1 || taken[s.Name]) && s.ID+s.class != "" {
			s.Student = fmt.Sprintf("%s (%s)", s.Name, cmp.Or(s.class, s.ID))
		}
		for n := 2; taken[s.Student]; n++ {
			s.Student = fmt.Sprintf("%s (%d)", s.Name, n)
		}
		taken[s.Student] = true
	}
	slices.SortStableFunc(all, func(a, b *Submission) int { return ByName(a.Student, b.Student) })
	return all
}

// ByName is the order of students in all results.
func ByName(a, b string) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
}
