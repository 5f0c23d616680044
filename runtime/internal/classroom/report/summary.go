package report

import (
	"cmp"
	"fmt"
	"slices"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
)

// mostIllustrated bounds the mistakes whose pictures are kept.
const mostIllustrated = 200

// Summary is what is kept about a whole class.
type Summary struct {
	Heading
	Maximum float64
	Rows    []*Row
	Alike   []Alike
	Roster  *roster.Filling
	// Stale lists the files of an earlier run that this one did not replace.
	Stale []string
	// HandedBack lists the systems for which there is a zip of feedback, and NotHandedBack the students that it lacks.
	HandedBack    []download.System
	NotHandedBack []string

	mistakes []*Mistake
	byKey    map[[2]string]*Mistake
	gallery  *gallery
}

// Row is what is kept about one student.
type Row struct {
	Name, ID string
	Late     bool
	Status   result.Status
	Graded   bool
	Adjusted bool
	Score    float64 // the final mark
	Passed   []bool  // for each check
	Notes    []string
	Doubts   []string // those of the notes that the teacher should look at
	Feedback string   // the path of the student's file
	Work     *Work    // nil if there is no code

	checked     bool
	people      []string
	fingerprint string
}

// Mistake is a first mistake, and the students who made it.
type Mistake struct {
	result.Outcome
	Students []*Row
}

// Alike is students whose code is the same apart from names and comments.
type Alike struct {
	Students []string `json:"students"`
	SameAs   string   `json:"same_as,omitempty"` // an example, the starter or the solution
}

func newSummary(heading Heading) Summary {
	var perfect result.Student
	for _, check := range heading.Checks {
		perfect.Outcomes = append(perfect.Outcomes, result.Outcome{Check: check})
	}
	_, maximum := perfect.Score()
	return Summary{Heading: heading, Maximum: maximum, byKey: map[[2]string]*Mistake{}, gallery: newGallery()}
}

func (s *Summary) add(entry Entry, feedback string) {
	student := entry.Student
	row := &Row{
		Name: student.Name, ID: student.ID, Late: student.Late, Status: student.Status(), checked: student.Graded(),
		Notes: slices.Clone(student.Notes), Feedback: feedback, fingerprint: student.Fingerprint,
	}
	row.Work = s.gallery.work(student)
	row.Score, row.Graded = entry.Mark()
	for _, outcome := range student.Outcomes {
		row.Passed = append(row.Passed, outcome.Status == result.Passed)
		if outcome.Status == result.GraderError && len(row.Notes) == len(student.Notes) {
			row.Notes = append(row.Notes, outcome.Message)
		}
	}
	row.Notes, row.Doubts = slices.Concat(entry.doubts(), row.Notes, entry.remarks()), slices.Concat(entry.doubts(), entry.Choices)
	row.Adjusted, row.people = entry.Adjustment.Score != nil, entry.People
	s.Rows = append(s.Rows, row)
	first := student.FirstFailure()
	if first == nil || !row.Ran() {
		return
	}
	key := [2]string{first.Name, first.Mistake}
	if s.byKey[key] == nil {
		mistake := &Mistake{Outcome: result.Outcome{Check: first.Check, Status: first.Status, Message: first.Mistake}}
		if len(s.mistakes) < mostIllustrated {
			mistake.Outcome = *first
		}
		s.byKey[key], s.mistakes = mistake, append(s.mistakes, mistake)
	}
	s.byKey[key].Students = append(s.byKey[key].Students, row)
}

// Ran reports whether the student's code was put to the checks.
func (r *Row) Ran() bool { return r.checked && r.Status != result.Missing }

func (s *Summary) findAlike() {
	groups := map[string][]*Row{}
	for _, row := range s.Rows {
		groups[row.fingerprint] = append(groups[row.fingerprint], row)
	}
	for _, first := range s.Rows {
		group, known := groups[first.fingerprint], s.Known[first.fingerprint]
		if first.fingerprint == "" || group[0] != first || len(group) == 1 && known == "" {
			continue
		}
		alike := Alike{SameAs: known}
		for i, row := range group {
			alike.Students = append(alike.Students, row.Name)
			other := known
			if other == "" {
				other = group[1-min(i, 1)].Name + "'s"
			}
			if known == "" && len(group) > 2 {
				other += fmt.Sprintf(" and %d more", len(group)-2)
			}
			row.Notes = append(row.Notes, "same code as "+other)
		}
		s.Alike = append(s.Alike, alike)
	}
	slices.SortStableFunc(s.Alike, func(a, b Alike) int { return cmp.Compare(len(b.Students), len(a.Students)) })
}

// Mistakes returns the first mistakes, the commonest first.
func (s *Summary) Mistakes() []*Mistake {
	return slices.SortedStableFunc(slices.Values(s.mistakes), func(a, b *Mistake) int { return cmp.Compare(len(b.Students), len(a.Students)) })
}

// Tally is how many students have a status.
type Tally struct {
	Status result.Status
	Count  int
}

// Statuses counts the students by status, leaving out those that nobody has.
func (s *Summary) Statuses() []Tally {
	counts := map[result.Status]int{}
	for _, row := range s.Rows {
		counts[row.Status]++
	}
	var tallies []Tally
	for _, status := range []result.Status{result.Passed, result.Wrong, result.Broken, result.Stopped, result.Missing, result.Unreadable, result.GraderError} {
		if counts[status] > 0 {
			tallies = append(tallies, Tally{status, counts[status]})
		}
	}
	return tallies
}

// NeedALook lists the students whose work was not put to the checks.
func (s *Summary) NeedALook() []*Row {
	return slices.DeleteFunc(slices.Clone(s.Rows), (*Row).Ran)
}
