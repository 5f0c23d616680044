// Package assignment reads and writes the two stored forms of an assignment: the teacher's folder
// and the student's copy. docs/assignments.md describes both.
package assignment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"terrarium/runtime/internal/files"
)

// The files of a teacher's folder.
const (
	SettingsFile = "assignment.json"
	TextFile     = "README.md"
	ChecksFile   = "checks.lua"
	HiddenFile   = "hidden.lua"
)

// MostInstructions is the largest budget for one call or one world.
const MostInstructions = 1_000_000_000

const (
	format              = 1
	defaultInstructions = 2_000_000
	largestFile         = 16 << 20
)

// Settings is assignment.json.
type Settings struct {
	Format  int    `json:"format"`
	Title   string `json:"title"`
	Summary string `json:"summary,omitempty"`
	// Withhold lists Lua names and standard modules that the students must do without.
	Withhold []string `json:"withhold,omitempty"`
	// Instructions is what a student's code may spend on one call or one world.
	Instructions int64 `json:"instructions,omitempty"`
}

// Assignment is a folder's content. Its maps go from a path with slashes to a file's text.
type Assignment struct {
	Name      string
	IsBundled bool
	Settings
	Checks, Hidden             string
	Starter, Solution, Support map[string]string
	// Handouts are the text, and whatever else in starter/ is not Lua.
	Handouts map[string][]byte
	// Recording stands in for the solution in a student's copy.
	Recording *Recording
}

// Find opens a teacher's folder or, failing that, a bundled assignment.
func Find(nameOrFolder string) (*Assignment, error) {
	folder, err := locate(nameOrFolder)
	if err != nil {
		return nil, err
	}
	return folder.read()
}

// source is where a teacher's folder is kept.
type source struct {
	fs.FS
	name, shownAs string
	isBundled     bool
}

func locate(nameOrFolder string) (source, error) {
	if _, err := os.Stat(filepath.Join(nameOrFolder, SettingsFile)); err == nil {
		absolute, err := filepath.Abs(nameOrFolder)
		return source{os.DirFS(absolute), filepath.Base(absolute), nameOrFolder, false}, err
	}
	if folder, ok := bundled(nameOrFolder); ok {
		return folder, nil
	}
	if _, err := os.Stat(filepath.Join(nameOrFolder, CopyFile)); err == nil {
		return source{}, fmt.Errorf("%s is a student's copy, which has no solution; name the teacher's folder, or a bundled assignment", nameOrFolder)
	}
	if info, err := os.Stat(nameOrFolder); err == nil && info.IsDir() {
		return source{}, fmt.Errorf("%s is not an assignment: it has no %s", nameOrFolder, SettingsFile)
	}
	return source{}, unknown(nameOrFolder)
}

func (s source) read() (*Assignment, error) {
	contents, err := s.files()
	if err != nil {
		return nil, err
	}
	text := func(name string) string { return files.DecodeFile(filepath.Join(s.shownAs, name), contents[name]) }
	a := &Assignment{
		Name: s.name, IsBundled: s.isBundled, Checks: text(ChecksFile), Hidden: text(HiddenFile),
		Starter: map[string]string{}, Solution: map[string]string{}, Support: map[string]string{}, Handouts: map[string][]byte{},
	}
	if err := decode(contents[SettingsFile], &a.Settings); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(s.shownAs, SettingsFile), err)
	}
	parts := map[string]map[string]string{"starter": a.Starter, "solution": a.Solution, "support": a.Support}
	for name, data := range contents {
		switch folder, inside, _ := strings.Cut(name, "/"); {
		case parts[folder] != nil && path.Ext(name) == ".lua":
			parts[folder][inside] = text(name)
		case folder == "starter":
			a.Handouts[inside] = data
		}
	}
	if _, ok := contents[TextFile]; ok {
		a.Handouts[TextFile] = []byte(text(TextFile))
	}
	if err := errors.Join(a.fillDefaults(), a.checkSolution()); err != nil {
		return nil, fmt.Errorf("%s: %w", s.shownAs, err)
	}
	return a, nil
}

// files reads the parts of the folder that make up the assignment. A teacher may keep anything
// else in it, such as last year's submissions.
func (s source) files() (Files, error) {
	parts := []string{SettingsFile, TextFile, ChecksFile, HiddenFile, "starter", "solution", "support"}
	files := Files{}
	err := fs.WalkDir(s, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		top, rest, nested := strings.Cut(name, "/")
		at := slices.IndexFunc(parts, func(part string) bool { return strings.EqualFold(part, top) })
		if at < 0 && slices.Contains(parts, strings.TrimSuffix(top, ".txt")) {
			return fmt.Errorf("%s ends in .txt, which Windows may be hiding; rename it", name)
		}
		if at < 0 || strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(name, ".d.lua") || strings.HasSuffix(name, "~") {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if info, err := entry.Info(); err != nil || entry.IsDir() {
			return err
		} else if info.Size() > largestFile {
			return fmt.Errorf("%s is larger than the limit of %d MiB", name, largestFile>>20)
		}
		key := parts[at]
		if nested {
			key += "/" + rest
		}
		files[key], err = fs.ReadFile(s, name)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.shownAs, err)
	}
	return files, nil
}

// fillDefaults fills in the defaults, and refuses what cannot work.
func (a *Assignment) fillDefaults() error {
	if a.Title == "" {
		a.Title = a.Name
	}
	if a.Instructions == 0 {
		a.Instructions = defaultInstructions
	}
	switch {
	case a.Instructions < 0 || a.Instructions > MostInstructions:
		return fmt.Errorf(`"instructions" must be from 1 to %d, not %d`, MostInstructions, a.Instructions)
	case strings.TrimSpace(a.Checks) == "":
		return fmt.Errorf("%s is missing or empty", ChecksFile)
	case len(a.Starter) == 0:
		return errors.New("starter/ holds no .lua file; it needs one for each file that the students hand in")
	}
	for _, name := range a.HandIn() {
		if _, clash := a.Support[name]; clash {
			return fmt.Errorf("%s is in both starter/ and support/; keep one", name)
		}
	}
	return nil
}

func (a *Assignment) checkSolution() error {
	for _, name := range a.HandIn() {
		if _, ok := a.Solution[name]; !ok {
			return fmt.Errorf("starter/%s has no solution/%s", name, name)
		}
	}
	return nil
}

// HandIn lists the files that a student hands in.
func (a *Assignment) HandIn() []string { return slices.Sorted(maps.Keys(a.Starter)) }

// decode reads one of the versioned JSON files. The version is judged first, since a later one may
// have fields that are unknown today.
func decode(data []byte, into any) error {
	text := files.DecodeFile("the assignment's settings file", data)
	var header struct{ Format *int }
	err := json.Unmarshal([]byte(text), &header)
	switch {
	case err != nil:
	case header.Format == nil || *header.Format < 1:
		return fmt.Errorf(`it needs the line "format": %d`, format)
	case *header.Format > format:
		return fmt.Errorf("it has format %d, and this Terrarium reads up to %d; use a newer Terrarium", *header.Format, format)
	default:
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(into)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w; look for a missing or extra comma or quote", 1+strings.Count(text[:min(int(syntax.Offset), len(text))], "\n"), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be this %s; see docs/assignments.md", mismatch.Field, mismatch.Value)
	}
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
