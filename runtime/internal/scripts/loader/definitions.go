package loader

import (
	"maps"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
)

type key struct {
	kind bindings.Kind
	name string
}

// rank settles which of two definitions of a name holds: the higher.
type rank int

const (
	standardRank rank = iota
	staleRank         // kept from a file that no longer loads
	folderRank
	ownRank // from the prompt, or a script that was run
)

type definition struct {
	value lua.LValue
	rank  rank
	file  *file  // nil for ownRank
	from  string // for ownRank, the name of the source
}

// Definitions are never freed, and the views list them all, so their number and names are bounded.
const mostDefinitions, longestName = 5000, 100

// PromptName is the name of every source that was typed at a prompt.
const PromptName = "prompt"

// Define records a definition by the running script, and reports whether it holds the name.
func (l *Loader) Define(L *lua.LState, kind bindings.Kind, name string, value lua.LValue) bool {
	named, d := key{kind, name}, definition{value: value, rank: folderRank, file: l.current()}
	_, known := l.definitions[named]
	switch {
	case name == "" || len(name) > longestName:
		L.RaiseError("the name of a %s should have from 1 to %d letters", kind, longestName)
	case !known && len(l.definitions) >= room(d.file):
		L.RaiseError("there are too many classes, scenarios and the like: %d. Look for a loop that makes up names", len(l.definitions))
	case d.file == nil:
		d.rank = ownRank
		d.from, _ = l.box.Caller(L)
	case kind == bindings.KindTest && l.definitions[named].file == d.file:
		L.RaiseError("this file already has a test called %q. Give each test a name of its own", name)
	case d.file.standard:
		d.rank = standardRank
	case kind == bindings.KindClass && l.builtin[name] != nil && !isLater(name):
		L.RaiseError("%s is one of Terrarium's own names. Give your class another, such as My%[1]s", name)
	}
	if held, ok := l.definitions[named]; ok && held.rank > d.rank {
		return false
	} else if ok && held.rank == folderRank && d.rank == folderRank && held.file != d.file {
		L.RaiseError("the %s %s is already defined in %s. Rename one of the two", kind, name, held.file.name)
	}
	l.define(named, d)
	return true
}

// room is how many definitions there may be. A loop at the prompt must leave some for the folder.
func room(loading *file) int {
	if loading != nil {
		return 2 * mostDefinitions
	}
	return mostDefinitions
}

func (l *Loader) define(named key, d definition) {
	l.definitions[named] = d
	if named.kind == bindings.KindClass {
		l.globals.RawSetString(named.name, d.value)
	}
}

func (l *Loader) undefine(named key) {
	delete(l.definitions, named)
	if named.kind == bindings.KindClass {
		l.globals.RawSetString(named.name, lua.LNil)
	}
}

// forget drops what a file defined before it failed.
func (l *Loader) forget(f *file) {
	for named, d := range l.definitions {
		if d.file == f {
			l.undefine(named)
		}
	}
}

// Find returns a definition, loading its file if need be, or LNil.
func (l *Loader) Find(L *lua.LState, kind bindings.Kind, name string) lua.LValue {
	named := key{kind, name}
	if d, ok := l.definitions[named]; !ok || d.rank == standardRank {
		l.search(L, named, func() bool { return l.definitions[named].rank > standardRank })
	}
	if d, ok := l.definitions[named]; ok {
		return d.value
	}
	return lua.LNil
}

// Names lists the definitions of a kind in alphabetical order. It reports files that fail.
func (l *Loader) Names(L *lua.LState, kind bindings.Kind) []string {
	for _, f := range slices.Concat(l.files, l.standard) {
		if f.status == unloaded && f.mayDefine(kind) {
			if l.load(L, f); f.status == failed {
				l.report(f.failure)
			}
		}
	}
	return l.Defined(kind)
}

// Defined lists the definitions of a kind that have been loaded, in alphabetical order.
func (l *Loader) Defined(kind bindings.Kind) []string {
	var names []string
	for named := range l.definitions {
		if named.kind == kind {
			names = append(names, named.name)
		}
	}
	slices.Sort(names)
	return names
}

// Kinds lists the kinds that have a loaded definition, in alphabetical order.
func (l *Loader) Kinds() []bindings.Kind {
	kinds := map[bindings.Kind]bool{}
	for named := range l.definitions {
		kinds[named.kind] = true
	}
	return slices.Sorted(maps.Keys(kinds))
}

func (f *file) mayDefine(kind bindings.Kind) bool {
	if !strings.Contains(f.text, definer(kind)) {
		return false
	}
	for named := range f.outline().defines {
		if named.kind == kind {
			return true
		}
	}
	return f.computesNames(kind)
}

// definer names the Lua function that defines a kind.
func definer(kind bindings.Kind) string {
	if kind == bindings.KindClass || kind == kindGlobal {
		return "extend"
	}
	return string(kind)
}

// SourcesOf returns the files that define a name, or are a module of that name.
func (l *Loader) SourcesOf(name string) (sources []diagnose.Source) {
	for _, f := range slices.Concat(l.files, l.standard) {
		defines := moduleName(f.path) == name
		if strings.Contains(f.text, name) {
			for named := range f.outline().defines {
				// Any call such as print("name") looks like a definition, so the file's name must agree.
				defines = defines || named.name == name && (named.kind == bindings.KindClass || named.kind == kindGlobal || path.Base(f.path) == name+".lua")
			}
		}
		if defines {
			sources = append(sources, f.source())
		}
	}
	return sources
}
