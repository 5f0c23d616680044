package assignment

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/stdlib/assignments"
)

//go:embed template
var template embed.FS

// Unit is a run of bundled assignments about one world.
type Unit struct {
	Title string
	Names []string
}

// Course returns the bundled assignments in the order in which to take them.
func Course() []Unit {
	text, err := fs.ReadFile(assignments.Course(), "course.txt")
	if err != nil {
		panic(err) // it is embedded by name
	}
	var units []Unit
	for line := range strings.Lines(string(text)) {
		title, names, _ := strings.Cut(line, ":")
		units = append(units, Unit{title, strings.Fields(names)})
	}
	return units
}

// Names lists the bundled assignments in order.
func Names() []string {
	var names []string
	for _, unit := range Course() {
		names = append(names, unit.Names...)
	}
	return names
}

// Bundled opens a bundled assignment, whatever folders lie around.
func Bundled(name string) (*Assignment, error) {
	folder, ok := bundled(name)
	if !ok {
		return nil, unknown(name)
	}
	return folder.read()
}

func bundled(name string) (source, bool) {
	name = strings.ReplaceAll(strings.ToLower(name), "-", "_")
	folder, err := fs.Sub(assignments.Course(), name)
	return source{folder, name, name, true}, err == nil && slices.Contains(Names(), name)
}

// UnknownError is a name that is neither a bundled assignment nor a folder.
type UnknownError struct{ error }

func unknown(name string) error {
	advice := "`terrarium assignment list` shows them all"
	if near, ok := diagnose.Closest(name, Names()); ok {
		advice = fmt.Sprintf("did you mean %s?", near)
	}
	return UnknownError{fmt.Errorf("there is no assignment %q; %s", name, advice)}
}

// TeacherFiles returns a teacher's folder: that of an assignment, or for "" a small one to edit.
func TeacherFiles(nameOrFolder string) (Files, error) {
	if nameOrFolder == "" {
		folder, err := fs.Sub(template, "template")
		if err != nil {
			return nil, err
		}
		return source{FS: folder}.files()
	}
	folder, err := locate(nameOrFolder)
	if err != nil {
		return nil, err
	}
	return folder.files()
}
