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

	"terrarium/runtime/internal/files"
)

// Work is a submission's scripts, under the names that the assignment expects.
type Work struct {
	Files map[string]string
	Notes []string
	// Unreadable is set when a file to hand in may be there, but cannot be read.
	Unreadable bool
}

// reading is the state of one Submission.Read.
type reading struct {
	Work
	starter      map[string]string
	scripts      []*script // the likeliest first
	others       []string
	files, bytes int
}

// script is a Lua file somewhere in a submission.
type script struct {
	entry
	text         string
	err          error
	read         bool
	encodingNote string
}

// Read finds the files to hand in, and the files that those need. starter and support hold what
// the students were given. Any number of submissions may be read at once.
func (s *Submission) Read(starter, support map[string]string) Work {
	r := &reading{Work: Work{Files: map[string]string{}}, starter: starter}
	if err := r.gather(s.entries, 0); err != nil {
		return Work{Notes: []string{err.Error()}, Unreadable: true}
	}
	r.scripts = slices.DeleteFunc(r.scripts, func(s *script) bool { return wantedAs(s.path, support) != "" && wantedAs(s.path, starter) == "" })
	slices.SortStableFunc(r.scripts, func(a, b *script) int {
		return cmp.Or(cmp.Compare(b.attempt, a.attempt), cmp.Compare(strings.Count(a.path, "/"), strings.Count(b.path, "/")),
			cmp.Compare(copyNumber(b.path), copyNumber(a.path)), cmp.Compare(len(a.path), len(b.path)), cmp.Compare(a.path, b.path))
	})
	troubled, absent := r.Unreadable, false
	r.Unreadable = false
	for _, name := range slices.Sorted(maps.Keys(starter)) {
		chosen := r.choose(name, starter)
		if chosen == nil {
			absent = true
			r.note("no %s was found", name)
		} else if text, err := r.text(chosen); err != nil {
			r.refuse(chosen.path, err)
		} else {
			r.Files[name] = text
			if chosen.encodingNote != "" {
				r.note("%s %s", chosen.path, chosen.encodingNote)
			}
		}
	}
	if absent && len(r.others) > 0 {
		r.note("handed in: %s", strings.Join(r.others[:min(len(r.others), 5)], ", "))
	}
	r.Unreadable = r.Unreadable || absent && troubled
	r.addNeeded(starter)
	return r.Work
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

// gather lists the scripts, inside zips too. Its error is about the submission as a whole.
func (r *reading) gather(entries []entry, depth int) error {
	if r.files += len(entries); r.files > mostFilesInSubmission {
		return fmt.Errorf("the submission holds more than the limit of %d files", mostFilesInSubmission)
	}
	for _, e := range entries {
		switch {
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
		case isTextEntry(e.path) && r.holdsCode(e):
			r.refuse(e.path, errors.New("is code pasted into a text box; it must be handed in as a file"))
		case isOtherArchive(e.path):
			r.refuse(e.path, errors.New("is an archive that Terrarium cannot open; only zip works"))
		case isZip(e.path) && depth == mostZipsInsideZips:
			r.refuse(e.path, fmt.Errorf("lies inside %d other zips, which is past the limit", depth))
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

func (r *reading) holdsCode(e entry) bool {
	text, _ := r.text(&script{entry: e})
	return mentions(text, "function") && mentions(text, "end")
}

func (r *reading) gatherZip(outer entry, depth int) error {
	data, err := outer.read(largestZip)
	if r.bytes += len(data); r.bytes > largestSubmission {
		return fmt.Errorf("the submission %w", errTooLarge)
	}
	if err != nil {
		r.refuse(outer.path, err)
		return nil
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		r.refuse(outer.path, errors.New("is damaged, or is not a zip"))
		return nil
	}
	entries, _ := listZip(archive)
	for i := range entries {
		entries[i].path, entries[i].attempt = outer.path+"/"+entries[i].path, outer.attempt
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

// choose finds the script that stands for a file to hand in: by its name, else by what it defines,
// else because there is no other.
func (r *reading) choose(name string, starter map[string]string) *script {
	var named, strays []*script
	for _, s := range r.scripts {
		switch wantedAs(s.path, starter) {
		case name:
			named = append(named, s)
		case "":
			strays = append(strays, s)
		}
	}
	untouched := func(s *script) bool {
		text, err := r.text(s)
		return err == nil && slices.Equal(strings.Fields(text), strings.Fields(starter[name]))
	}
	// A student who worked in a copy often hands in the starter as well.
	if at := slices.IndexFunc(named, func(s *script) bool { return !untouched(s) }); at > 0 {
		r.note("%s is the unchanged starter; %s was taken", named[0].path, named[at].path)
		return named[at]
	}
	onlyStarter := len(named) > 0 && untouched(named[0])
	wanted := definedNames(starter[name])
	var defining *script
	for _, s := range strays {
		// A stray beats a well-named file that was worked on only by being from a later attempt.
		if len(named) > 0 && !onlyStarter && s.attempt <= named[0].attempt {
			break
		}
		if text, _ := r.text(s); len(wanted) > 0 && slices.Contains(definedNames(text), wanted[0]) && !(len(named) > 0 && untouched(s)) {
			defining = s
			break
		}
	}
	switch {
	case defining != nil:
	case len(named) > 1:
		r.note("%d files could be %s; %s was taken", len(named), name, named[0].describe())
		return named[0]
	case len(named) == 1:
		return named[0]
	case len(strays) == 1 && len(starter) == 1 && scriptEnding.MatchString(strays[0].path):
		defining = strays[0]
	default:
		for _, s := range strays {
			r.others = append(r.others, s.path)
		}
		return nil
	}
	r.note("%s was taken as %s", defining.path, name)
	return defining
}

func (s *script) describe() string {
	if s.attempt == "" {
		return s.path
	}
	return "the newest, " + s.path + ","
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
			if at := slices.IndexFunc(required, func(file string) bool { return sameScript(s.path, file) }); at >= 0 {
				name = required[at]
			} else if classes := definedClasses(text); len(classes) > 0 && !defined[classes[0]] && mentions(user, classes[0]) {
				name, defined[classes[0]] = scriptEnding.ReplaceAllString(path.Base(s.path), "")+".lua", true
			}
			if _, taken := r.Files[name]; name != "" && !taken {
				r.Files[name], queue = text, append(queue, name)
			}
		}
	}
}
