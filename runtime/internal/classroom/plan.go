package classroom

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
)

// Plan is every row that the results will have, before any grading.
type Plan struct {
	Class
	// ToGrade is how many submissions will be checked.
	ToGrade int
	// Strangers are the names in the teacher's adjustments that are no student's.
	Strangers []string

	terms       report.Terms
	entries     []report.Entry
	submissions map[string]*download.Submission // by the entry's name; an entry with none is complete
}

// Plan settles whom to grade, and refuses what is wrong with --only or the adjustments.
func (g *Grader) Plan(class Class) (*Plan, error) {
	p := &Plan{Class: class, submissions: map[string]*download.Submission{}, terms: report.Terms{
		Assignment: g.setup.Assignment.Name, Seed: g.setup.Options.Seed, Checks: g.checks,
		HasSheet: class.Sheet != nil, Due: class.Due, LatePercent: class.Percent,
	}}
	for _, s := range class.Download.Submissions {
		p.entries, p.submissions[s.Student] = append(p.entries, entryOf(s)), s
	}
	if class.Only != "" {
		if err := p.keepOthers(); err != nil {
			return nil, err
		}
	}
	if err := p.applyAdjustments(); err != nil {
		return nil, err
	}
	slices.SortStableFunc(p.entries, func(a, b report.Entry) int { return download.ByName(a.Name, b.Name) })
	p.ToGrade = len(p.submissions)
	return p, nil
}

func entryOf(s *download.Submission) report.Entry {
	e := report.Entry{Student: result.Student{Name: s.Student, ID: s.ID, Late: s.Late}, Doubts: slices.Clone(s.Doubts), KnownAs: knownAs(s), System: s.System, IsGroup: s.IsGroup}
	for _, p := range s.People {
		if e.People = append(e.People, p.Label); e.ID == "" && !s.IsGroup {
			e.ID = p.ID()
		}
	}
	return e
}

// keepOthers leaves one student to grade, among the results that the folder holds.
func (p *Plan) keepOthers() error {
	terms, kept, err := report.ReadKept(p.Out)
	sameCheck := func(a, b result.Check) bool { return a.Name == b.Name && a.Points == b.Points && a.Hidden == b.Hidden }
	switch {
	case err != nil:
		return err
	case terms.Assignment != p.terms.Assignment:
		return fmt.Errorf("%s holds the results of %s, not of %s", p.Out, terms.Assignment, p.terms.Assignment)
	case !slices.EqualFunc(terms.Checks, p.terms.Checks, sameCheck):
		return errors.New("the checks or their points have changed since the others were graded; grade the whole class again")
	case terms.Seed != p.terms.Seed:
		return fmt.Errorf("the others were graded with --seed %d; give the same, or grade the whole class again", terms.Seed)
	case terms.HasSheet && !p.terms.HasSheet:
		return errors.New("the others were graded with --roster; give it again")
	case !terms.HasSheet && p.terms.HasSheet:
		return errors.New("the others were graded without --roster; leave it out, or grade the whole class again")
	}
	found := called(p.Only, p.entries)
	if len(found) > 1 {
		return fmt.Errorf("--only: %q could be %s", p.Only, namesAt(found, p.entries))
	} else if len(found) == 0 {
		return fmt.Errorf("--only: no submission is from %q; write the name as %s has it, and see that their file or folder has it too", p.Only, report.GradesFile)
	}
	chosen := p.entries[found[0]]
	submission := p.submissions[chosen.Name]
	if chosen.Name, err = earlierName(chosen, kept); err != nil {
		return err
	}
	if p.terms = terms; p.Due.IsZero() {
		p.Deadline = Deadline{terms.Due.Local(), terms.LatePercent}
	}
	p.entries = append(slices.DeleteFunc(kept, func(e report.Entry) bool { return e.Name == chosen.Name }), chosen)
	p.submissions = map[string]*download.Submission{chosen.Name: submission}
	return nil
}

// earlierName finds a student's row among the kept ones. It may have had another name, in a
// download that held a namesake.
func earlierName(chosen report.Entry, kept []report.Entry) (string, error) {
	for _, e := range kept {
		if chosen.ID != "" && e.ID == chosen.ID && e.System == chosen.System && (e.System != "" || slices.Equal(e.KnownAs, chosen.KnownAs)) {
			return e.Name, nil
		}
	}
	found := called(chosen.Name, kept)
	otherID := func(e report.Entry) bool {
		return e.System == chosen.System && e.ID != "" && chosen.ID != "" && e.ID != chosen.ID
	}
	switch {
	case len(found) == 0:
		return chosen.Name, nil
	case len(found) == 1 && !otherID(kept[found[0]]) && slices.Equal(kept[found[0]].People, chosen.People):
		return kept[found[0]].Name, nil
	}
	return "", fmt.Errorf("--only: it is not clear whether this work takes the place of %s; grade the whole class again", namesAt(found, kept))
}

// applyAdjustments also gives a row to a student of the sheet who has a mark from the teacher, and no submission.
func (p *Plan) applyAdjustments() error {
	path := filepath.Join(p.Out, report.AdjustmentsFile)
	adjustments, err := roster.ReadAdjustments(path)
	if err != nil || len(adjustments) == 0 {
		return err
	}
	handedIn, claimed := len(p.entries), map[string]bool{}
	for _, e := range p.entries {
		for _, label := range e.People {
			claimed[label] = true
		}
	}
	if p.Sheet != nil {
		for _, person := range p.Sheet.Class.Where(func(person *people.Person) bool { return !claimed[person.Label] }) {
			absent := entryOf(&download.Submission{Student: person.Label, People: []*people.Person{person}})
			absent.Notes, absent.Outcomes, absent.OnlyAdjusted = []string{"no submission was found under this name"}, unchecked(p.terms.Checks, result.Missing), true
			p.entries = append(p.entries, absent)
		}
	}
	if p.Strangers, err = adjust(p.entries, adjustments); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	p.entries = append(p.entries[:handedIn], slices.DeleteFunc(p.entries[handedIn:], func(e report.Entry) bool {
		if e.Adjustment.Score == nil && e.Adjustment.Comment != "" {
			p.Strangers = append(p.Strangers, e.Adjustment.Student)
		}
		return e.Adjustment.Score == nil
	})...)
	return nil
}
