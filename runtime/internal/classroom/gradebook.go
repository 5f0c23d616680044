package classroom

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/words"
)

// Gradebook is a term's marks.
type Gradebook struct {
	Columns []string
	OutOf   float64
	// Notes say what the teacher should look at.
	Notes    []string
	students []*termStudent
	byKey    map[string][]*termStudent
}

type termStudent struct {
	name    string
	knownAs []string
	marks   map[int]report.Mark // by column
	notes   []string
}

// JoinResults reads results folders. It applies adjustments that were written after their grading, too.
func JoinResults(folders []string) (*Gradebook, error) {
	book := &Gradebook{byKey: map[string][]*termStudent{}}
	var names []string
	for _, folder := range folders {
		grades, err := report.ReadGrades(folder)
		if err != nil {
			return nil, err
		}
		if err := book.adjust(folder, grades.Marks); err != nil {
			return nil, err
		}
		names, book.OutOf = append(names, grades.Assignment), book.OutOf+grades.OutOf
		book.add(len(names)-1, folder, grades.Marks)
	}
	for at, name := range names {
		if slices.Contains(names[:at], name) || slices.Contains(names[at+1:], name) || name == "total" || name == "student" {
			name = fmt.Sprintf("%s (%s)", name, filepath.ToSlash(filepath.Clean(folders[at])))
		}
		book.Columns = append(book.Columns, name)
	}
	slices.SortStableFunc(book.students, func(a, b *termStudent) int { return download.ByName(a.name, b.name) })
	for _, s := range book.students {
		var lacking []string
		for at, column := range book.Columns {
			if mark, ok := s.marks[at]; !ok {
				lacking = append(lacking, column)
			} else if mark.Score == nil {
				s.notes = append(s.notes, fmt.Sprintf("%s is not graded (%s), so the total lacks it", column, mark.Status))
			}
		}
		if notes := slices.Clone(s.notes); len(notes)+len(lacking) > 0 {
			if len(lacking) > 0 {
				notes = append(notes, "no submission for "+strings.Join(lacking, ", "))
			}
			book.Notes = append(book.Notes, s.name+": "+strings.Join(notes, "; "))
		}
	}
	return book, nil
}

func (b *Gradebook) adjust(folder string, marks []report.Mark) error {
	path := filepath.Join(folder, report.AdjustmentsFile)
	adjustments, err := roster.ReadAdjustments(path)
	if err != nil {
		return err
	}
	var students []report.Entry
	for _, mark := range marks {
		students = append(students, report.Entry{Student: result.Student{Name: mark.Student, ID: mark.ID}, KnownAs: mark.KnownAs})
	}
	strangers, err := adjust(students, adjustments)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range strangers {
		b.Notes = append(b.Notes, fmt.Sprintf("%s names %q, who is not in those results", path, name))
	}
	for at, e := range students {
		if was := marks[at].Score; e.Adjustment.Score != nil && (was == nil || *was != *e.Adjustment.Score) {
			marks[at].Score = e.Adjustment.Score
			b.Notes = append(b.Notes, fmt.Sprintf("%s gives %s a new mark, which is in the gradebook; grade again to put it in the feedback", path, e.Name))
		}
	}
	return nil
}

// add joins a mark to a student only where each could be nobody but the other.
func (b *Gradebook) add(column int, folder string, marks []report.Mark) {
	marks = forEachMember(marks)
	candidates, wanted := make([][]*termStudent, len(marks)), map[*termStudent]int{}
	for at, mark := range marks {
		candidates[at] = b.find(mark)
		for _, s := range candidates[at] {
			wanted[s]++
		}
	}
	for at, mark := range marks {
		s := &termStudent{name: mark.Student, marks: map[int]report.Mark{}}
		if found := candidates[at]; len(found) == 1 && wanted[found[0]] == 1 {
			s = found[0]
		} else if b.students = append(b.students, s); len(found) > 0 {
			s.notes = append(s.notes, fmt.Sprintf("the mark from %s has a row of its own, as the name is not enough to tell whose it is", folder))
		}
		s.marks[column], s.knownAs = mark, append(s.knownAs, mark.KnownAs...)
		for _, key := range slices.Concat(idKeys(mark), nameKeys(mark), []string{"row:" + mark.Student}) {
			if !slices.Contains(b.byKey[key], s) {
				b.byKey[key] = append(b.byKey[key], s)
			}
		}
	}
}

// forEachMember gives a group's mark to each of its members.
func forEachMember(marks []report.Mark) (each []report.Mark) {
	for _, mark := range marks {
		if len(mark.Members) == 0 {
			each = append(each, mark)
		}
		for _, member := range mark.Members {
			each = append(each, report.Mark{Student: member, Status: mark.Status, Score: mark.Score})
		}
	}
	return each
}

// find goes by ids, else by the very name of the row, else by any spelling. Different ids of one kind
// mean different students.
func (b *Gradebook) find(mark report.Mark) []*termStudent {
	for _, keys := range [][]string{idKeys(mark), {"row:" + mark.Student}, nameKeys(mark)} {
		var found []*termStudent
		for _, key := range keys {
			for _, s := range b.byKey[key] {
				if !slices.Contains(found, s) && !idsDiffer(s.knownAs, mark.KnownAs) {
					found = append(found, s)
				}
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// idKeys leaves out short numbers, which each class may count from 1.
func idKeys(mark report.Mark) (keys []string) {
	for _, name := range mark.KnownAs {
		if _, id, _ := strings.Cut(name, ":"); isID(name) && (len(id) > 2 || !(people.Word{Text: id}).IsNumber()) {
			keys = append(keys, strings.ToLower(name))
		}
	}
	return keys
}

func nameKeys(mark report.Mark) (keys []string) {
	for _, name := range append([]string{mark.Student}, mark.KnownAs...) {
		if mailbox, _, _ := strings.Cut(strings.TrimPrefix(name, loginPrefix), "@"); !strings.HasPrefix(name, canvasPrefix) {
			keys = append(keys, people.Spellings(mailbox)...)
		}
	}
	return keys
}

func isID(name string) bool {
	return strings.HasPrefix(name, canvasPrefix) || strings.HasPrefix(name, loginPrefix)
}

func idsDiffer(a, b []string) bool {
	kind := func(name string) string {
		prefix, id, _ := strings.Cut(name, ":")
		return fmt.Sprint(prefix, people.Word{Text: id}.IsNumber(), strings.Contains(id, "@"))
	}
	comparable := false
	for _, one := range a {
		for _, other := range b {
			if isID(one) && people.Join(people.Words(one)) == people.Join(people.Words(other)) {
				return false
			}
			comparable = comparable || isID(one) && isID(other) && kind(one) == kind(other)
		}
	}
	return comparable
}

// Students is how many rows the gradebook has.
func (b *Gradebook) Students() int { return len(b.students) }

// Table has a row for each student. A last column of notes is there only if a row needs one.
func (b *Gradebook) Table() [][]string {
	headings := []string{"student"}
	for _, column := range b.Columns {
		headings = append(headings, words.Cell(column))
	}
	hasNotes := slices.ContainsFunc(b.students, func(s *termStudent) bool { return len(s.notes) > 0 })
	if headings = append(headings, "total"); hasNotes {
		headings = append(headings, "notes")
	}
	rows := [][]string{headings}
	for _, s := range b.students {
		row, total := []string{words.Cell(s.name)}, 0.0
		for at := range b.Columns {
			cell := ""
			if score := s.marks[at].Score; score != nil {
				cell, total = fmt.Sprint(*score), total+*score
			}
			row = append(row, cell)
		}
		if row = append(row, fmt.Sprint(math.Round(100*total)/100)); hasNotes {
			row = append(row, words.Cell(strings.Join(s.notes, "; ")))
		}
		rows = append(rows, row)
	}
	return rows
}
