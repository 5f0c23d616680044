// Package report writes a class's results. Students are added one at a time and what is kept
// about them is bounded, so that a class of thousands fits in memory.
package report

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/files"
)

// The files that a report is made of.
const (
	GradesFile     = "grades.csv"
	JSONFile       = "grades.json"
	JUnitFile      = "junit.xml"
	PageFile       = "report.html"
	RosterFile     = "roster.csv"
	WorkbookFile   = "roster.xlsx"
	FeedbackFolder = "feedback"
	// AdjustmentsFile is the teacher's own. It is made if it is not there, and never written again.
	AdjustmentsFile = "adjustments.csv"
)

const draftsPattern = ".grading-*"

// Heading is what a report is about.
type Heading struct {
	Name, Title string
	Seed        uint64
	Checks      []result.Check
	// Known names the code that is no student's own, by its fingerprint.
	Known map[string]string
}

// Report is the results so far. Its files are drafts until Finish puts them in place, so an
// interrupted run leaves the last results as they were.
type Report struct {
	Summary
	out, drafts       string
	finished          []string // the name of each draft, by its number
	json, junit, kept *draft
	keeper            keeper
	handBacks         map[download.System]handBack
	fileNames         fileNames
}

// draft is a file in the making. Its writer keeps the first error until it is closed.
type draft struct {
	*bufio.Writer
	file *os.File
}

func (d *draft) close() error { return errors.Join(d.Flush(), d.file.Close()) }

// New starts a report in a folder. Call Discard when done with it, finished or not.
func New(out string, heading Heading, terms Terms) (*Report, error) {
	if err := os.MkdirAll(filepath.Join(out, FeedbackFolder), 0o755); err != nil {
		return nil, fmt.Errorf("the results cannot be written: %w", err)
	}
	removeAbandonedDrafts(out)
	drafts, err := os.MkdirTemp(out, draftsPattern)
	if err != nil {
		return nil, fmt.Errorf("the results cannot be written: %w", err)
	}
	r := &Report{Summary: newSummary(heading), out: out, drafts: drafts, fileNames: fileNames{}, handBacks: map[download.System]handBack{}}
	if r.json, err = r.begin(JSONFile); err == nil {
		r.junit, err = r.begin(JUnitFile)
	}
	if err == nil {
		r.kept, err = r.begin(KeptFile)
	}
	if err != nil {
		r.Discard()
		return nil, err
	}
	r.keeper = newKeeper(r.kept, terms)
	beginJSON(r.json, heading)
	beginJUnit(r.junit, heading)
	return r, nil
}

func removeAbandonedDrafts(out string) {
	entries, _ := os.ReadDir(out)
	for _, entry := range entries {
		if abandoned, _ := filepath.Match(draftsPattern, entry.Name()); abandoned {
			os.RemoveAll(filepath.Join(out, entry.Name()))
		}
	}
}

// Add takes the next student.
func (r *Report) Add(entry Entry) error {
	feedback, text := FeedbackFolder+"/"+r.fileNames.take(entry.Name)+".txt", Feedback(r.Title, entry)
	addJSON(r.json, entry, feedback, len(r.Rows) == 0)
	addJUnit(r.junit, r.Heading, entry)
	r.add(entry, feedback)
	var err error
	if !entry.OnlyAdjusted {
		err = r.keeper.Encode(entry)
	}
	return errors.Join(err, r.handBack(entry, text), r.write(feedback, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}))
}

// fill puts the marks into the teacher's sheet, and writes its copy.
func (r *Report) fill(sheet *roster.Sheet, keepMarks bool) error {
	marks := make([]roster.Mark, len(r.Rows))
	for i, row := range r.Rows {
		marks[i] = roster.Mark{Student: row.Name, People: row.people, Score: row.Score, Graded: row.Graded}
	}
	r.Roster = new(sheet.Fill(marks, r.Maximum, keepMarks))
	r.Roster.File = RosterFile
	err := r.write(RosterFile, sheet.WriteCSV)
	if sheet.IsWorkbook() {
		r.Roster.File, err = WorkbookFile, errors.Join(err, r.write(WorkbookFile, sheet.WriteWorkbook))
	}
	return err
}

// Finish writes the files about the whole class, and puts every file in place. sheet may be nil.
func (r *Report) Finish(sheet *roster.Sheet, keepMarks bool) (err error) {
	if sheet != nil {
		err = r.fill(sheet, keepMarks)
	}
	r.findAlike()
	endJSON(r.json, &r.Summary)
	endJUnit(r.junit)
	for _, archive := range r.handBacks {
		err = errors.Join(err, archive.Close(), archive.draft.close())
	}
	err = errors.Join(err, r.json.close(), r.junit.close(), r.keeper.packer.Close(), r.kept.close(), r.write(PageFile, r.writePage), r.write(GradesFile, r.writeGrades))
	if err != nil {
		return err
	}
	// The grades go first: they are the file most likely to be open, and so locked, in a spreadsheet.
	for number := len(r.finished) - 1; number >= 0; number-- {
		path := filepath.Join(r.out, filepath.FromSlash(r.finished[number]))
		if err := files.Move(r.draftPath(number), path); err != nil {
			return fmt.Errorf("%s cannot be replaced; close it if it is open, and grade again (%w)", path, errors.Unwrap(err))
		}
	}
	r.findStale()
	_, err = files.Create(filepath.Join(r.out, AdjustmentsFile), []byte("\ufeffstudent,score,comment\n"))
	return err
}

// findStale only lists the files, since the teacher may have added to them.
func (r *Report) findStale() {
	written := map[string]bool{}
	for _, name := range r.finished {
		written[strings.ToLower(name)] = true // some systems keep the letter case of a file that is replaced
	}
	for _, pattern := range []string{RosterFile, WorkbookFile, HandBackFile("*"), FeedbackFolder + "/*.txt"} {
		present, _ := fs.Glob(os.DirFS(r.out), pattern)
		r.Stale = append(r.Stale, slices.DeleteFunc(present, func(name string) bool { return written[strings.ToLower(name)] })...)
	}
}

// Discard removes the drafts.
func (r *Report) Discard() {
	for _, d := range []*draft{r.json, r.junit, r.kept} {
		if d != nil {
			d.file.Close()
		}
	}
	for _, archive := range r.handBacks {
		archive.draft.file.Close()
	}
	os.RemoveAll(r.drafts)
}

func (r *Report) draftPath(number int) string {
	return filepath.Join(r.drafts, fmt.Sprintf("%d.tmp", number))
}

func (r *Report) begin(name string) (*draft, error) {
	file, err := os.Create(r.draftPath(len(r.finished)))
	if err != nil {
		return nil, err
	}
	r.finished = append(r.finished, name)
	return &draft{bufio.NewWriter(file), file}, nil
}

func (r *Report) write(name string, content func(io.Writer) error) error {
	d, err := r.begin(name)
	if err != nil {
		return err
	}
	return errors.Join(content(d), d.close())
}
