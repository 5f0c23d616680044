package loader

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
)

// Outcome is the news from a reload. What was reported before and still holds is not repeated.
type Outcome struct {
	// Loaded names the files whose new text is now running; Removed, those that are gone.
	Loaded, Removed []string
	// Notes are errors and warnings.
	Notes []*diagnose.Diagnostic
	// GoneClasses are no longer defined.
	GoneClasses []string
	// NewFields lists, by class, the fields that init now sets and did not before.
	NewFields map[string][]string
}

// summary is what describe compares a reload's result with.
type summary struct {
	first      bool
	classes    []string
	initFields map[string][]string
	problems   map[*file]string
}

func (l *Loader) summary() summary {
	s := summary{!l.live, l.Defined(bindings.KindClass), map[string][]string{}, map[*file]string{}}
	for _, f := range l.files {
		if f.good != nil {
			maps.Copy(s.initFields, f.good.outline().initFields)
		}
		if f.problem != nil {
			s.problems[f] = f.problem.Error()
		}
	}
	return s
}

func (l *Loader) describe(outcome *Outcome, before summary) {
	after := l.summary()
	afterSave := !before.first && slices.ContainsFunc(l.files, func(f *file) bool { return f.changed })
	for _, f := range l.files {
		switch {
		case f.problem != nil && (f.changed || before.problems[f] != after.problems[f]):
			outcome.Notes = append(outcome.Notes, f.problemNote())
		case f.problem == nil && f.suspect:
			outcome.Loaded = append(outcome.Loaded, f.name)
			outcome.Notes = slices.Concat(outcome.Notes, l.warnings(f), l.clashes(f))
		}
		if state := f.outline().state; f.problem == nil && len(state) > 0 && afterSave && !f.toldOfState {
			f.toldOfState = true
			outcome.Notes = append(outcome.Notes, &diagnose.Diagnostic{
				Severity: diagnose.Warning, File: f.name,
				Message: fmt.Sprintf("this file's own variables (%s) start again at every reload", strings.Join(state, ", ")),
				Fix:     "To keep a value, store it in a field of an actor (self." + state[0] + ") or of the world.",
			})
		}
	}
	outcome.GoneClasses = slices.DeleteFunc(before.classes, func(name string) bool {
		_, defined := l.definitions[key{bindings.KindClass, name}]
		// A class that a scenario makes as it runs is only waiting for the next run.
		return defined || slices.ContainsFunc(l.files, func(f *file) bool {
			return f.status == loaded && f.plainlyDefines(key{bindings.KindClass, name})
		})
	})
	outcome.NewFields = map[string][]string{}
	for class, fields := range after.initFields {
		for _, name := range fields {
			if !slices.Contains(before.initFields[class], name) && !slices.Contains(outcome.NewFields[class], name) {
				outcome.NewFields[class] = append(outcome.NewFields[class], name)
			}
		}
	}
}

func (f *file) problemNote() *diagnose.Diagnostic {
	note := *f.problem
	consequence := f.name + " is not loaded until this is fixed."
	if f.good != nil {
		consequence = "The last good version of " + f.name + " goes on running."
	}
	note.Notes = append(slices.Clone(note.Notes), consequence)
	return &note
}

// clashes warns of globals that another file sets too. Which one holds would depend on the order.
func (l *Loader) clashes(f *file) (notes []*diagnose.Diagnostic) {
	defines := f.outline().defines
	for _, named := range slices.SortedFunc(maps.Keys(defines), func(a, b key) int { return strings.Compare(a.name, b.name) }) {
		for _, other := range l.files {
			if named.kind == kindGlobal && other != f && (!other.suspect || other.path < f.path) && other.outline().declares(named) {
				notes = append(notes, &diagnose.Diagnostic{
					Severity: diagnose.Warning, File: f.name, Line: defines[named],
					Message: fmt.Sprintf("%s is also defined in %s:%d, and one replaces the other", named.name, other.name, other.outline().defines[named]),
					Fix:     "Put local in front of each, or rename one.",
				})
			}
		}
	}
	return notes
}

// skippedNotes warns of the files that are newly skipped.
func (l *Loader) skippedNotes(folder, before Folder) (notes []*diagnose.Diagnostic) {
	for _, name := range slices.Sorted(maps.Keys(folder.Skipped)) {
		if before.Skipped[name] != folder.Skipped[name] {
			notes = append(notes, &diagnose.Diagnostic{Severity: diagnose.Warning, File: path.Join(l.config.Name, name), Message: folder.Skipped[name]})
		}
	}
	return notes
}

// Skipped warns of every file that looks meant to be a script and is not loaded.
func (l *Loader) Skipped() []*diagnose.Diagnostic {
	return l.skippedNotes(l.folder, Folder{})
}

// isMentionedIn reports whether other text names this file or anything that it defines.
func (f *file) isMentionedIn(text string) bool {
	for named := range f.saved.outline().defines {
		if (named.kind == kindGlobal || named.kind == bindings.KindClass) && strings.Contains(text, named.name) {
			return true
		}
	}
	return strings.Contains(text, moduleName(path.Base(f.path)))
}
