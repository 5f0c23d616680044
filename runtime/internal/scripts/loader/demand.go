package loader

import (
	"maps"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
)

// mostRemembered bounds the memory of names that were looked for in vain.
const mostRemembered = 10_000

// search loads the files that may define a name, the likeliest first, until it is found. It loads
// every file that plainly defines it, so that a clash is seen whatever the order.
func (l *Loader) search(L *lua.LState, wanted key, found func() bool) {
	if l.searched[wanted] {
		return
	}
	l.box.Charge(L, int64(100*(1+len(l.files))+len(wanted.name)))
	settled := !l.Loading()
	for _, files := range [][]*file{l.files, l.standard} {
		for _, f := range files {
			if !f.plainlyDefines(wanted) || l.comesLater(f, wanted) {
				continue
			}
			if l.mustWaitFor(L, f, wanted) {
				l.need(L, f)
			}
			settled = settled && f.status != failed
		}
		for _, f := range files {
			if f.status == unloaded && !found() && f.perhapsDefines(wanted) {
				l.loadInCase(L, f)
			}
		}
		if found() {
			l.loadExtensions(L, wanted.name)
			break
		}
	}
	if settled && len(l.searched) < mostRemembered && len(wanted.name) < 100 {
		l.searched[wanted] = true
	}
}

// comesLater reports whether a file sets a global only after it has required the file that is
// loading. As in any Lua, that one sees nil, and the two do not need each other.
func (l *Loader) comesLater(f *file, wanted key) bool {
	if !l.Loading() || wanted.kind != kindGlobal || !f.outline().declares(wanted) {
		return false
	}
	for name, line := range f.outline().requires {
		required := l.among(l.files, moduleKey(name))
		if line > 0 && line <= f.outline().defines[wanted] && (slices.Contains(l.loading, required) || l.current().isModule(name)) {
			return true
		}
	}
	return false
}

func (f *file) isModule(name string) bool {
	return slices.Contains([]string{moduleName(f.path), moduleName(path.Base(f.path)), moduleName(path.Dir(f.path))}, moduleKey(name))
}

// loadInCase loads a file that may not be needed at all. If it needs a file that is still loading,
// that is no fault of either, and it waits its turn.
func (l *Loader) loadInCase(L *lua.LState, f *file) {
	cycles, waiting := l.cycles, slices.DeleteFunc(slices.Clone(l.files), func(f *file) bool { return f.status != unloaded })
	if l.load(L, f); l.cycles == cycles || !l.Loading() {
		return
	}
	for _, tried := range waiting {
		if tried.status == failed {
			tried.status, tried.failure, tried.needed = unloaded, nil, nil
		}
	}
}

func (f *file) plainlyDefines(wanted key) bool {
	return strings.Contains(f.text, wanted.name) &&
		(f.outline().declares(wanted) || wanted.kind == kindGlobal && f.outline().declares(key{bindings.KindClass, wanted.name}))
}

func (f *file) perhapsDefines(wanted key) bool {
	return f.computesNames(wanted.kind) ||
		wanted.kind == kindGlobal && strings.Contains(f.text, wanted.name) && f.outline().assigns[wanted.name]
}

func (l *Loader) mustWaitFor(L *lua.LState, f *file, wanted key) bool {
	switch {
	case f.status == loading:
		// A file that reads a name before its own line sets it gets nil, as in any Lua.
		return !l.current().plainlyDefines(wanted)
	case f.status == failed && l.live && !l.Loading():
		// Whoever types the name has been told of the file; a script's "it is nil" would mislead.
		caller, _ := l.box.Caller(L)
		return wanted.kind != kindGlobal || caller != PromptName
	}
	return true
}

// loadExtensions loads the files that add members to a name, so that a script sees the same class
// whether the folder loads on demand or all at once.
func (l *Loader) loadExtensions(L *lua.LState, name string) {
	for _, f := range l.files {
		if !l.live && f.status == unloaded && slices.Contains(extendedNames(f.text), name) && f.outline().extends[name] {
			if l.load(L, f); f.status == failed {
				l.report(f.failure)
			}
		}
	}
}

// Prepare loads the files that change Terrarium's own names, such as with `function Bug:hop()`:
// nothing else would ever ask for them.
func (l *Loader) Prepare(L *lua.LState) {
	l.giveWayToFolder()
	for _, f := range l.files {
		for _, name := range extendedNames(f.text) {
			if l.builtin[name] != nil && f.status == unloaded {
				l.loadExtensions(L, name)
			}
		}
	}
}

// extendedNames finds, far more cheaply than parsing, the X of lines such as `function X:y` and
// `X.y = z` that start at the margin.
func extendedNames(text string) (names []string) {
	for line := range strings.Lines(text) {
		line, isFunction := strings.CutPrefix(line, "function ")
		end := strings.IndexAny(line, ".: (")
		if end > 0 && line[end] != ' ' && line[end] != '(' && (isFunction || strings.Contains(line, "=")) {
			names = append(names, line[:end])
		}
	}
	return names
}

// Known reports whether a global has a value, or a file would give it one. It loads nothing.
func (l *Loader) Known(name string) bool { return l.knownOutside(nil, name) }

func (l *Loader) knownOutside(asker *file, name string) bool {
	if l.globals.RawGetString(name) != lua.LNil || asker != nil && name == "world" {
		return true
	}
	wanted := key{kindGlobal, name}
	return slices.ContainsFunc(slices.AppendSeq(slices.Concat(l.files, l.standard), maps.Values(l.beside.files)), func(f *file) bool {
		return f != asker && (f.plainlyDefines(wanted) || f.status == unloaded && f.perhapsDefines(wanted) ||
			strings.Contains(f.text, name) && f.outline().assigns[name])
	})
}

// promised lists the globals that the folder's files would define, for a typo to be compared with.
func (l *Loader) promised() (names []string) {
	for _, f := range l.files {
		for named := range f.outline().defines {
			if named.kind == kindGlobal || named.kind == bindings.KindClass {
				names = append(names, named.name)
			}
		}
	}
	return names
}
