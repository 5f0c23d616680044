package classroom

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/roster"
)

// Prefixes of Entry.KnownAs. What has neither is a name.
const (
	canvasPrefix = "canvas:"
	loginPrefix  = "login:"
)

// knownAs leaves out Moodle's id, which is another in each assignment.
func knownAs(s *download.Submission) (all []string) {
	add := func(prefix string, names ...string) {
		for _, name := range names {
			if name != "" && !slices.Contains(all, prefix+name) {
				all = append(all, prefix+name)
			}
		}
	}
	if len(s.People) == 1 && !s.IsGroup {
		add("", s.People[0].Name)
		add(canvasPrefix, s.People[0].CanvasID)
		add(loginPrefix, s.People[0].Logins...)
	}
	switch add("", s.Name); {
	case s.IsGroup:
	case s.System == download.Canvas:
		add(canvasPrefix, s.ID)
	case s.System == download.Blackboard:
		add(loginPrefix, s.Name)
	case s.System == "":
		add(loginPrefix, s.ID)
	}
	return all
}

// called returns the positions of the students whom a teacher may mean: by the name in the results,
// else by any other name, login or id of theirs.
func called(text string, students []report.Entry) (found []int) {
	text = strings.TrimPrefix(text, "'") // grades.csv guards some names so
	key := people.Join(people.Words(text))
	for at, e := range students {
		if strings.TrimPrefix(e.Name, "'") == text {
			return []int{at}
		}
		if slices.ContainsFunc(append([]string{e.Name, e.ID}, e.KnownAs...), func(name string) bool {
			return slices.Contains(people.Spellings(strings.TrimPrefix(strings.TrimPrefix(name, canvasPrefix), loginPrefix)), key)
		}) {
			found = append(found, at)
		}
	}
	return found
}

func namesAt(positions []int, students []report.Entry) string {
	var names []string
	for _, at := range positions {
		names = append(names, fmt.Sprintf("%q", students[at].Name))
	}
	return strings.Join(names, " or ")
}

// adjust gives each adjustment to its student, and returns the names that are nobody's.
func adjust(students []report.Entry, adjustments []roster.Adjustment) (strangers []string, err error) {
	for _, a := range adjustments {
		switch found := called(a.Student, students); {
		case len(found) == 0:
			strangers = append(strangers, a.Student)
		case len(found) > 1:
			return nil, fmt.Errorf("%q could be %s; write the name as %s has it", a.Student, namesAt(found, students), report.GradesFile)
		case students[found[0]].Adjustment.Student != "":
			return nil, fmt.Errorf("%s has two rows; keep one", namesAt(found, students))
		default:
			students[found[0]].Adjustment = a
		}
	}
	return strangers, nil
}
