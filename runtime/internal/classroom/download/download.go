// Package download reads a class's work from a folder or a zip, and tells whose each file is. It
// unpacks nothing to disk, so no archive can write anywhere.
package download

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/files"
)

// Download is a class's submissions. Only their names are in memory until each is read.
type Download struct {
	Submissions []*Submission // in order of name
	Skipped     []string      // what belongs to no student, with the reason
	Notes       []string      // guesses about the download as a whole
	Layouts     []string      // how students are told apart
	Inside      []string      // the folders and zips that hold students
	// DatesDiffer is false if all the files have one date, which is then that of packing or copying them.
	DatesDiffer bool
	archive     io.Closer
}

// System is where a download came from.
type System string

// The systems whose file names are understood. A plain folder has none.
const (
	Canvas     System = "Canvas"
	Moodle     System = "Moodle"
	Blackboard System = "Blackboard"
)

// Submission is everything that one student handed in.
type Submission struct {
	Student string // no two are alike; as the class list spells it, if the student is in it
	Name    string // as the download has it
	System  System
	ID      string // Canvas's user id, Moodle's participant id, or a number beside the name
	Late    bool
	// People are those of the class list who get the mark: one, unless IsGroup, or none.
	People  []*people.Person
	IsGroup bool
	// Doubts tell the teacher what is unclear about whose work this is.
	Doubts []string

	class      string
	list       *people.List
	nodes      []*node
	entries    []entry
	vocabulary vocabulary
}

// Options say what to look for.
type Options struct {
	// Starter holds the files to hand in, as the students were given them.
	Starter map[string]string
	// Titles are what the assignment is called.
	Titles []string
	// Class is the teacher's list of students, or nil.
	Class *people.List
	// Ignore lists files and folders that are the teacher's own, such as the folder for results.
	Ignore []string
}

// Open lists the submissions in a folder or a zip.
func Open(path string, options Options) (*Download, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("there is no folder or zip %q", path)
	}
	d := &Download{}
	var entries []entry
	if info.IsDir() {
		entries, err = listFolder(path, options.Ignore)
		d.noteNames(path, decodePaths(entries))
	} else {
		entries, err = d.openArchive(path, options.Class)
	}
	if err != nil {
		return nil, err
	}
	if info.IsDir() && len(entries) == 1 && isZip(entries[0].path) && entries[0].problem == nil {
		if inner, err := Open(filepath.Join(path, entries[0].path), options); err == nil {
			if len(inner.Submissions) > 1 {
				return inner, nil // the download itself, alone in a folder
			}
			inner.Close()
		}
	}
	r := &reader{
		Download: d, Options: options, vocabulary: newVocabulary(options.Starter, options.Titles...), isArchive: !info.IsDir(),
		zipNotes: map[*node]string{}, byKey: map[ownerKey]*owner{},
	}
	r.share(entries, nameOf(path))
	d.DatesDiffer = datesDiffer(d.Submissions)
	if len(d.Submissions) == 0 {
		d.Close()
		return nil, fmt.Errorf("%s holds no submissions; it needs a folder or a file for each student", path)
	}
	return d, nil
}

// datesDiffer reports whether no more than half of the students' files were written in the same few minutes.
func datesDiffer(all []*Submission) bool {
	const packing = 5 * time.Minute
	var dates []time.Time
	for _, s := range all {
		if len(s.entries) > 0 {
			dates = append(dates, slices.MaxFunc(s.entries, func(a, b entry) int { return a.modified.Compare(b.modified) }).modified)
		}
	}
	slices.SortFunc(dates, time.Time.Compare)
	for at, half := 0, len(dates)/2; at+half < len(dates); at++ {
		if dates[at+half].Sub(dates[at]) < packing {
			return false
		}
	}
	return true
}

// One takes a whole folder as one student's work.
func One(folder string) (*Submission, error) {
	entries, err := listFolder(folder, nil)
	decodePaths(entries)
	return &Submission{Student: nameOf(folder), Name: nameOf(folder), entries: entries}, err
}

// Close releases the zip, after which its submissions cannot be read.
func (d *Download) Close() {
	if d.archive != nil {
		d.archive.Close()
	}
}

func (d *Download) openArchive(path string, class *people.List) ([]entry, error) {
	archive, err := zip.OpenReader(path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		if errors.Is(err, zip.ErrFormat) && !isZip(path) {
			return nil, fmt.Errorf("%s is not a folder or a zip; unpack it, or put it in a folder, and name the folder", path)
		}
		return nil, fmt.Errorf("%s cannot be opened (%w); download it again", path, err)
	}
	if len(archive.File) > mostFilesInDownload {
		archive.Close()
		return nil, tooManyFiles(path)
	}
	d.archive = archive
	entries, note := listZip(&archive.Reader, class)
	d.noteNames(path, note)
	return entries, nil
}

func (d *Download) noteNames(path, note string) {
	if note != "" {
		d.Notes = append(d.Notes, "the list of names in "+path+" "+note)
	}
}

func tooManyFiles(path string) error {
	return fmt.Errorf("%s holds more than %d files, which is the limit; grade it in parts", path, mostFilesInDownload)
}

func nameOf(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return strings.TrimSuffix(norm.NFC.String(files.Decode([]byte(filepath.Base(path)))), ".zip")
}
