package loader

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// keepsakes is what the files had defined before a reload.
type keepsakes struct {
	definitions map[key]definition
	globals     map[*file]map[string]lua.LValue
	modules     map[*file]lua.LValue
}

func (l *Loader) keepsakes() keepsakes {
	kept := keepsakes{maps.Clone(l.definitions), map[*file]map[string]lua.LValue{}, map[*file]lua.LValue{}}
	for _, f := range l.files {
		if f.good == nil {
			continue
		}
		kept.globals[f], kept.modules[f] = map[string]lua.LValue{}, f.module
		for named := range f.good.outline().defines {
			if named.kind == kindGlobal {
				kept.globals[f][named.name] = l.globals.RawGetString(named.name)
			}
		}
	}
	return kept
}

// beginAttempt forgets all that the folder defined, but for the files that are left out.
func (l *Loader) beginAttempt(kept keepsakes) {
	clear(l.definitions)
	clear(l.searched)
	if l.ownMeta.by != nil {
		l.ownMeta = ownMeta{}
	}
	for _, f := range slices.Concat(l.files, l.standard) {
		f.status, f.module, f.failure, f.needed = unloaded, nil, nil, nil
		if f.leftOut {
			f.status, f.module, f.failure = failed, kept.modules[f], f.problem
			for name, value := range kept.globals[f] {
				l.globals.RawSetString(name, value)
			}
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
	if len(culprits) == 0 {
		return followers
	}
	return culprits
}
