package loader

import (
	"cmp"
	"slices"
	"strings"

	"terrarium/internal/undo"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/heap"
)

// slowLoad is the instructions beyond which loading a file is noticeable.
const slowLoad = 1_000_000

// reloadState is what a loader keeps from one load of the whole folder to the next.
type reloadState struct {
	live    bool // whether the folder is loaded whole, as at the prompt
	folder  Folder
	names   map[string]bool  // of the folder's files
	patches undo.Journal     // what loading it changed in the globals and the libraries
	makers  map[string]maker // by global
	// asLoaded is what the last load made, and renewal how that matched the one before.
	asLoaded heap.Load
	renewal  *heap.Renewal
}

// history is what a file keeps from one load of the whole folder to the next.
type history struct {
	saved, good *version
	// problem is why the saved text does not load.
	problem *diagnose.Diagnostic
	changed bool
	// suspect is set for a file that has changed or was failing.
	suspect bool
	// stuck is set when it ran a long way into a limit, which would hold up every later save.
	stuck bool
	// leftOut is set when no version loads. What the file last defined is then kept as it was.
	leftOut     bool
	toldOfState bool
}

// Folder returns the folder as it was last read.
func (l *Loader) Folder() Folder { return l.folder }

// Reload loads a folder afresh in place of the last. A file that fails keeps its last good
// version. Since a failed file may have half changed anything, the load then starts over.
// Unless retry is set, a file that ran into a limit is not run again until it, or a file that it
// uses, has changed. Call it outside any run of the sandbox.
func (l *Loader) Reload(folder Folder, retry bool) Outcome {
	l.env.NoteSliders()
	before := l.summary()
	kept, noted := l.lastDefined(), heap.Note(l.sharedObjects())
	l.goLive()
	outcome := l.takeIn(folder, retry)
	l.setAsideUncompilable()
	restoreClasses := l.env.SaveClasses()
	l.patches.Undo()
	shared := l.sharedTables()
	for {
		l.env.UndoFolderPatches()
		restoreClasses()
		l.beginAttempt(kept)
		culprits := l.attempt()
		l.patches = shared.changes()
		if len(culprits) == 0 {
			break
		}
		l.patches.Undo()
		for _, f := range culprits {
			f.fallBack()
		}
	}
	for _, f := range l.files {
		if f.problem == nil {
			f.good = f.saved
		}
	}
	l.renew(noted)
	l.describe(&outcome, before)
	return outcome
}

func (l *Loader) goLive() {
	if l.live {
		return
	}
	l.live, l.makers = true, map[string]maker{}
	l.folder, l.files = Folder{}, nil
	l.watchNewGlobals()
}

// takeIn matches the files to the folder, and chooses the version of each to try first.
func (l *Loader) takeIn(folder Folder, retry bool) Outcome {
	outcome := Outcome{Notes: l.skippedNotes(folder, l.folder)}
	old := map[string]*file{}
	for _, f := range l.files {
		if _, there := folder.Scripts[f.path]; there || folder.Skipped[f.path] != "" {
			old[f.path] = f
		} else {
			outcome.Removed = append(outcome.Removed, f.name)
		}
	}
	l.folder, l.files, l.names = folder, nil, map[string]bool{}
	for _, found := range filesOf(folder, l.config.Name) {
		f := cmp.Or(old[found.path], found)
		delete(old, f.path)
		if f.changed = f.saved == nil || f.saved.text != found.text; f.changed {
			f.saved = found.version
		}
		l.files = append(l.files, f)
	}
	for _, unreadable := range old { // it stays as it was last read
		unreadable.changed = false
		l.files = append(l.files, unreadable)
	}
	slices.SortFunc(l.files, func(a, b *file) int { return strings.Compare(a.path, b.path) })
	touched := l.touchedFiles()
	for _, f := range l.files {
		l.names[f.name] = true
		f.version, f.leftOut, f.suspect = f.saved, false, f.problem != nil
		if f.stuck && !touched[f] && !retry {
			f.fallBack()
		} else if f.changed || f.problem != nil {
			f.suspect, f.stuck, f.problem = true, false, nil
		}
	}
	return outcome
}

// touchedFiles returns the files that changed, and those that may use them, however indirectly.
// Only a file that ran into a limit makes that worth working out.
func (l *Loader) touchedFiles() map[*file]bool {
	touched := map[*file]bool{}
	if !slices.ContainsFunc(l.files, func(f *file) bool { return f.stuck }) {
		return touched
	}
	var touch func(*file)
	touch = func(f *file) {
		touched[f] = true
		for _, user := range l.files {
			if !touched[user] && f.isMentionedIn(user.saved.text) {
				touch(user)
			}
		}
	}
	for _, f := range l.files {
		if f.changed {
			touch(f)
		}
	}
	return touched
}

// fallBack gives up on the version that failed.
func (f *file) fallBack() {
	if f.version == f.saved && f.problem == nil {
		f.problem = f.explainFailure()
		f.stuck = f.problem.Severity == diagnose.Stopped && f.spent > slowLoad
	}
	if f.version == f.saved && f.good != nil && f.good != f.saved {
		f.version = f.good
	} else {
		f.leftOut = true
	}
}

func (f *file) explainFailure() *diagnose.Diagnostic {
	if f.needed == nil || f.needed.status != failed {
		return f.failure
	}
	return &diagnose.Diagnostic{File: f.name, Message: "this file was not loaded, because it needs " + f.needed.name, Fix: "Fix that file first."}
}
