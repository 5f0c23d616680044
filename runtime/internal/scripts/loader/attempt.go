package loader

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/undo"
)

// lastDefined is what the files had defined before a reload.
type lastDefined struct {
	definitions map[key]definition
	globals     map[*file]undo.Journal
	modules     map[*file]lua.LValue
}

func (l *Loader) lastDefined() lastDefined {
	kept := lastDefined{maps.Clone(l.definitions), map[*file]undo.Journal{}, map[*file]lua.LValue{}}
	for _, f := range l.files {
		if f.good == nil {
			continue
		}
		var globals undo.Journal
		for named := range f.good.outline().defines {
			if named.kind == kindGlobal {
				globals.Note(l.globals, lua.LString(named.name))
			}
		}
		kept.globals[f], kept.modules[f] = globals, f.module
	}
	return kept
}

// beginAttempt forgets all that the folder defined, but for the files that are left out.
func (l *Loader) beginAttempt(kept lastDefined) {
	clear(l.definitions)
	clear(l.searched)
	l.forgetPackages()
	l.giveWayToFolder()
	if l.ownMeta.by != nil {
		l.ownMeta = ownMeta{}
	}
	for _, f := range slices.Concat(l.files, l.standard) {
		f.status, f.module, f.failure, f.needed = unloaded, nil, nil, nil
		if f.leftOut {
			f.status, f.module, f.failure = failed, kept.modules[f], f.problem
			kept.globals[f].Undo()
		}
	}
	for named, d := range kept.definitions {
		switch {
		case d.rank == ownRank && !l.takesBack(named, d.from):
			l.define(named, d)
		case d.file != nil && d.file.leftOut && slices.Contains(l.files, d.file):
			d.rank = staleRank
			l.define(named, d)
		}
	}
}

// takesBack reports whether a file of the folder regains a name from the source that defined it
// last: a save is newer than what was typed, and a file that :load ran is still the folder's.
func (l *Loader) takesBack(named key, from string) bool {
	return slices.ContainsFunc(l.files, func(f *file) bool {
		return f.name == from || from == PromptName && f.changed && f.problem == nil && f.plainlyDefines(named)
	})
}

// setAsideUncompilable gives up on the texts that do not compile before anything runs. Such a text
// may not show what its file defines, and the files that use it would be blamed.
func (l *Loader) setAsideUncompilable() {
	for _, f := range l.files {
		if f.suspect && f.problem == nil {
			if _, err := l.box.Compile(f.source()); err != nil {
				f.needed, f.spent = nil, 0
				f.fail(err)
				f.fallBack()
			}
		}
	}
}

// attempt loads every file, and returns those to blame if any failed.
func (l *Loader) attempt() []*file {
	// Of two files that define one name, the newcomer is the one to report, so it comes last.
	order := slices.Concat(
		slices.DeleteFunc(slices.Clone(l.files), func(f *file) bool { return f.suspect }),
		slices.DeleteFunc(slices.Clone(l.files), func(f *file) bool { return !f.suspect }),
	)
	var culprits, followers []*file
	for _, f := range order {
		if err := l.box.Run(func(L *lua.LState) { l.load(L, f) }); err != nil {
			f.fail(err)
		}
		switch {
		case f.status != failed || f.leftOut:
		case f.needed != nil:
			followers = append(followers, f)
		default:
			culprits = append(culprits, f)
		}
	}
	// A file that loaded before may fail only because of one that has changed.
	suspects := slices.DeleteFunc(slices.Clone(culprits), func(f *file) bool { return !f.suspect })
	// Of those, one that has stopped defining a name is the likeliest cause of the others' failure.
	droppedAName := slices.DeleteFunc(slices.Clone(suspects), func(f *file) bool { return !f.dropsAName() })
	for _, blamed := range [][]*file{droppedAName, suspects, culprits} {
		if len(blamed) > 0 {
			return blamed
		}
	}
	return followers
}

// dropsAName reports whether the version being tried lacks a class or global of the last good one.
func (f *file) dropsAName() bool {
	if f.good == nil {
		return false
	}
	for named := range f.good.outline().defines {
		if (named.kind == kindGlobal || named.kind == bindings.KindClass) && !f.outline().declares(named) {
			return true
		}
	}
	return false
}
