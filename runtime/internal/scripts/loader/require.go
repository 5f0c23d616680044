package loader

import (
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
)

// require looks only among the files that have been read already, so no name can lead elsewhere.
func (l *Loader) require(L *lua.LState) int {
	name, ok := L.Get(1).(lua.LString)
	if !ok {
		L.RaiseError(`require needs a module's name in quotes, such as require("lists")`)
	}
	l.box.Charge(L, int64(10*len(l.files)+len(name)))
	f := l.module(L, string(name))
	if f == nil {
		L.RaiseError("%s", l.describeMissing(string(name)))
	}
	if f.status != failed || f.module == nil { // a file that no longer loads keeps its last module
		l.need(L, f)
	}
	if f.module == lua.LNil {
		L.Push(lua.LTrue)
	} else {
		L.Push(f.module)
	}
	return 1
}

func (l *Loader) module(L *lua.LState, name string) *file {
	name = strings.ReplaceAll(name, "/", ".")
	files := slices.Concat(l.files, l.standard)
	if caller, _ := l.box.Caller(L); slices.ContainsFunc(l.standard, func(f *file) bool { return f.name == caller }) {
		files = l.standard // nothing in the standard library depends on the scripts folder
	}
	for _, f := range files {
		// A file may build on the standard module whose name it has taken.
		if moduleName(f.path) == name && (f != l.current() || f.standard) {
			return f
		}
	}
	var short []*file
	for _, f := range files {
		if moduleName(path.Base(f.path)) == name {
			short = append(short, f)
		}
	}
	if len(short) == 1 {
		return short[0]
	}
	return nil
}

func (l *Loader) describeMissing(name string) string {
	var names []string
	for _, f := range slices.Concat(l.files, l.standard) {
		names = append(names, moduleName(f.path))
	}
	message := `there is no module "` + name[:min(len(name), 80)] + `" in the scripts folder or the standard library`
	stem := strings.TrimSuffix(name, ".lua")
	if i := slices.IndexFunc(names, func(known string) bool { return known == stem || strings.HasSuffix(known, "."+stem) }); i >= 0 {
		return message + `. Write require("` + names[i] + `")`
	}
	if closest, ok := diagnose.Closest(stem, names); ok {
		return message + `. Did you mean require("` + closest + `")?`
	}
	return message
}

// moduleName turns "actors/jumper.lua" into "actors.jumper".
func moduleName(file string) string {
	return strings.ReplaceAll(strings.TrimSuffix(file, path.Ext(file)), "/", ".")
}
