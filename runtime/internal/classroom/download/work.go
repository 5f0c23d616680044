package download

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/files"
)

// Work is a submission's scripts, under the names that the assignment expects.
type Work struct {
	Files map[string]string
	Notes []string
	// Choices are those of the notes that say which of several versions was taken.
	Choices []string
	// Unreadable is set when a file to hand in may be there, but cannot be read.
	Unreadable bool
	// HandedIn is when the system took the work, and Dated the date of its file. Either may be zero.
	HandedIn, Dated time.Time
	// Upload is the system's own name for the file or folder that held the work.
	Upload string
}

// reading is the state of one Submission.Read.
type reading struct {
	Work
	starter      map[string]string
	vocabulary   vocabulary
	list         *people.List
	own          []*people.Person
	ownWords     string    // all that the student is called, folded
	scripts      []*script // the newest first
	shut         []entry   // archives that cannot be opened
	others       []string
	files, bytes int
}

// script is a Lua file somewhere in a submission.
type script struct {
	entry
	age          age
	text         string
	err          error
	read         bool
	encodingNote string
}

// Read finds the files to hand in, and the files that those need. starter and support hold what
// the students were given. Any number of submissions may be read at once.
func (s *Submission) Read(starter, support map[string]string) Work {
	r := &reading{Work: Work{Files: map[string]string{}}, starter: starter, vocabulary: s.vocabulary, list: s.list, own: s.People, ownWords: people.Fold(s.Name)}
	if r.vocabulary == nil {
		r.vocabulary = newVocabulary(starter)
	}
	for _, p := range s.People {
		r.ownWords += " " + people.Fold(p.Name+strings.Join(p.Logins, ""))
	}
	if len(s.entries) > 0 {
		r.Upload = s.entries[0].upload
	}
	if err := r.gather(s.entries, 0); err != nil {
		return Work{Notes: []string{err.Error()}, Unreadable: true, Upload: r.Upload}
	}
	r.scripts = slices.DeleteFunc(r.scripts, func(s *script) bool { return wantedAs(s.path, support) != "" && wantedAs(s.path, starter) == "" })
	r.sortScripts()
	troubled, absent := r.Unreadable, false
	r.Unreadable = false
	for _, name := range slices.Sorted(maps.Keys(starter)) {
		chosen := r.choose(name)
		if chosen == nil {
			absent = true
			r.note("no %s was found", name)
		} else if _, err := r.text(chosen); err != nil {
			r.refuse(chosen.path, err)
		} else {
			r.take(chosen, name)
		}
	}
	if absent && len(r.others) > 0 {
		r.note("handed in: %s", strings.Join(r.others[:min(len(r.others), 5)], ", "))
	}
	r.Unreadable = r.Unreadable || absent && troubled
	r.addNeeded(starter)
	return r.Work
}

func (r *reading) take(chosen *script, name string) {
	r.Files[name], r.Upload = chosen.text, chosen.upload
	if chosen.encodingNote != "" {
		r.note("%s %s", chosen.path, chosen.encodingNote)
	}
	if at, err := time.ParseInLocation("2006-01-02-15-04-05", chosen.attempt, time.Local); err == nil && at.After(r.HandedIn) {
		r.HandedIn = at
	}
	if at := cmp.Or(chosen.packed, chosen.modified); at.After(r.Dated) {
		r.Dated = at
	}
	for _, archive := range r.shut {
		if order, _ := r.vocabulary.ageOf(archive).compare(chosen.age); order > 0 {
			r.refuse(archive.path, fmt.Errorf("is newer than %s, which was therefore not graded", chosen.path))
		}
	}
}

func (r *reading) choice(format string, args ...any) {
	r.Choices = append(r.Choices, fmt.Sprintf(format, args...))
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (r *reading) note(format string, args ...any) {
	const most = 12
	if len(r.Notes) < most {
		r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
	}
}

func (r *reading) refuse(name string, err error) {
	r.Unreadable = true
	r.note("%s %v", cmp.Or(name, "the folder"), err)
}

func (r *reading) refuseArchive(e entry, err error) {
	r.shut = append(r.shut, e)
	r.refuse(e.path, err)
}

// gather lists the scripts, inside zips too. Its error is about the submission as a whole.
func (r *reading) gather(entries []entry, depth int) error {
	if r.files += len(entries); r.files > mostFilesInSubmission {
		return fmt.Errorf("the submission holds more than the limit of %d files", mostFilesInSubmission)
	}
	for _, e := range entries {
		switch {
		case e.problem == errEncrypted && mayHoldCode(e.path):
			r.refuseArchive(e, e.problem)
		case e.problem != nil:
			r.refuse(e.path, e.problem)
		case e.isFolder():
		case isScript(e.path):
			r.scripts = append(r.scripts, &script{entry: e})
		case extension(e.path) == "" && wantedAs(e.path+".lua", r.starter) != "":
			e.path += ".lua"
			r.scripts = append(r.scripts, &script{entry: e})
		case isDocument(e.path) && wantedAs(strings.TrimSuffix(e.path, path.Ext(e.path))+".lua", r.starter) != "":
			r.refuse(e.path, errNotPlain)
		case isTextEntry(e.path) && r.holdsCode(&script{entry: e}):
			r.refuse(e.path, errors.New("is code pasted into a text box; it must be handed in as a file"))
		case isOtherArchive(e.path):
			r.refuseArchive(e, errors.New("is an archive that Terrarium cannot open; only zip works"))
		case isZip(e.path) && depth == mostZipsInsideZips:
			r.refuseArchive(e, fmt.Errorf("lies inside %d other zips, which is past the limit", depth))
		case isZip(e.path):
			if err := r.gatherZip(e, depth); err != nil {
				return err
			}
		default:
			r.others = append(r.others, e.path)
		}
	}
	return nil
}

var (
	errTooLarge = fmt.Errorf("unpacks to more than the limit of %s", size(largestSubmission))
	errNotPlain = errors.New("is not plain text; save it from a code editor, not a word processor")
)

func (r *reading) holdsCode(s *script) bool {
	text, _ := r.text(s)
	return mentions(text, "function") && mentions(text, "end")
}

func (r *reading) gatherZip(outer entry, depth int) error {
	data, err := outer.read(largestZip)
	if r.bytes += len(data); r.bytes > largestSubmission {
		return fmt.Errorf("the submission %w", errTooLarge)
	}
	if err != nil {
		r.refuseArchive(outer, err)
		return nil
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		r.refuseArchive(outer, errors.New("is damaged, or is not a zip"))
		return nil
	}
	entries, _ := listZip(archive, nil)
	for i := range entries {
		entries[i].path, entries[i].attempt = outer.path+"/"+entries[i].path, outer.attempt
		entries[i].upload, entries[i].packed = outer.upload, cmp.Or(outer.packed, outer.modified)
	}
	return r.gather(entries, depth+1)
}

func (r *reading) text(s *script) (string, error) {
	if s.read {
		return s.text, s.err
	}
	if r.bytes > largestSubmission {
		return "", errTooLarge
	}
	data, err := s.entry.read(largestScript)
	r.bytes += len(data)
	if s.read, s.err = true, err; err == nil {
		s.text, s.encodingNote = files.DecodeNoting(data)
		if strings.ContainsRune(s.text, 0) || strings.HasPrefix(s.text, `{\rtf`) || strings.HasPrefix(s.text, "%PDF") {
			s.text, s.err = "", errNotPlain
		}
	}
	return s.text, s.err
}

// addNeeded adds the helper files that the chosen ones use. Old drafts and the student's own tests
// stay out, where they cannot clash with anything.
func (r *reading) addNeeded(starter map[string]string) {
	const mostHelpers = 50
	queue := slices.Sorted(maps.Keys(r.Files))
	defined := map[string]bool{}
	for _, files := range []map[string]string{starter, r.Files} {
		for _, text := range files {
			for _, name := range definedNames(text) {
				defined[name] = true
			}
		}
	}
	for ; len(queue) > 0 && len(r.Files) < len(starter)+mostHelpers; queue = queue[1:] {
		user := r.Files[queue[0]]
		required := requiredFiles(user)
		for _, s := range r.scripts {
			if wantedAs(s.path, starter) != "" {
				continue
			}
			text, err := r.text(s)
			if err != nil || text == user {
				continue
			}
			name := ""
			if at := slices.IndexFunc(required, func(file string) bool {
				return sameScript(s.path, file) || s.isLoose && r.vocabulary.read(stem(s.path)).mentions(file)
			}); at >= 0 {
				name = required[at]
			} else if classes := definedClasses(text); len(classes) > 0 && !defined[classes[0]] && mentions(user, classes[0]) {
				name, defined[classes[0]] = scriptEnding().ReplaceAllString(path.Base(s.path), "")+".lua", true
			}
			if _, taken := r.Files[name]; name != "" && !taken {
				r.Files[name], queue = text, append(queue, name)
			}
		}
	}
}
