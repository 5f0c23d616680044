package loader

import (
	"maps"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
)

// libraries are the built-in modules that require gives by name.
var libraries = []string{"_G", "coroutine", "io", "math", "os", "package", "string", "table", "utf8"}

// packages is the tables of the global package. What files return stays in the files, where a reload
// replaces it, and package.loaded shows it through its metatable.
type packages struct{ loaded, preload *lua.LTable }

func (l *Loader) addRequire(L *lua.LState) {
	l.packages = packages{L.CreateTable(0, len(libraries)), L.CreateTable(0, 1)}
	table, meta := L.CreateTable(0, 2), L.CreateTable(0, 1)
	table.RawSetString("loaded", l.packages.loaded)
	table.RawSetString("preload", l.packages.preload)
	l.globals.RawSetString("package", table)
	l.globals.RawSetString("require", L.NewFunction(l.require))
	for _, name := range libraries {
		l.packages.loaded.RawSetString(name, l.globals.RawGetString(name))
	}
	meta.RawSetString("__index", L.NewFunction(func(L *lua.LState) int {
		if f := l.module(L, lua.LVAsString(L.Get(2))); f != nil && f.status == loaded {
			L.Push(f.result())
			return 1
		}
		return 0
	}))
	l.packages.loaded.Metatable = meta
}

// forgetPackages drops what scripts put in package.loaded, which would hide the files' new text.
func (l *Loader) forgetPackages() {
	l.packages.loaded.ForEach(func(name, value lua.LValue) {
		if value != l.builtin[name.String()] {
			l.packages.loaded.RawSet(name, lua.LNil)
		}
	})
}

func (l *Loader) require(L *lua.LState) int {
	text, ok := L.Get(1).(lua.LString)
	if !ok {
		L.RaiseError(`require needs a module's name in quotes, such as require("lists")`)
	}
	name := string(text)
	f, given := l.module(L, name), l.packages.loaded.RawGetString(name)
	switch preload := l.packages.preload.RawGetString(name); {
	case f != nil && l.isStandard(L):
		given = l.fromFile(L, f, name)
	case lua.LVAsBool(given) && (f == nil || given != l.builtin[name]):
	case preload != lua.LNil:
		L.Push(preload)
		L.Push(text)
		L.Call(1, 1)
		given = firstValue(L.Get(-1), l.packages.loaded.RawGetString(name))
		l.packages.loaded.RawSetString(name, given)
	case f != nil:
		given = l.fromFile(L, f, name)
	default:
		const adviceCost = 20_000
		l.box.Charge(L, adviceCost)
		L.RaiseError("%s", l.describeMissing(name))
	}
	L.Push(given)
	return 1
}

func (l *Loader) fromFile(L *lua.LState, f *file, name string) lua.LValue {
	if f.beside {
		l.runBeside(L, f, name)
	} else if f.status != failed || f.module == nil { // a file that no longer loads keeps its last module
		l.need(L, f)
	}
	return firstValue(f.module, l.packages.loaded.RawGetString(name))
}

func (f *file) result() lua.LValue { return firstValue(f.module, lua.LNil) }

// firstValue is what require gives: what a module returned, or else what it stored, or else true.
func firstValue(returned, stored lua.LValue) lua.LValue {
	if returned != lua.LNil {
		return returned
	} else if stored != lua.LNil {
		return stored
	}
	return lua.LTrue
}

// isStandard reports whether the running script is of the standard library, which depends on nothing else.
func (l *Loader) isStandard(L *lua.LState) bool { return l.callerAmong(L, l.standard) != nil }

func (l *Loader) callerAmong(L *lua.LState, files []*file) *file {
	caller, _ := l.box.Caller(L)
	if i := slices.IndexFunc(files, func(f *file) bool { return f.name == caller }); i >= 0 {
		return files[i]
	}
	return nil
}

// module returns the file that a name stands for, or nil. No name leads out of the scripts folder or
// the script's own.
func (l *Loader) module(L *lua.LState, given string) *file {
	l.box.Charge(L, int64(10*len(l.files)+len(given)))
	name := moduleKey(given)
	if l.isStandard(L) {
		return l.among(l.standard, name)
	}
	caller := l.callerAmong(L, slices.AppendSeq(slices.Clone(l.files), maps.Values(l.beside.files)))
	find := func(name string) *file {
		f := l.inFolderOrStandard(name)
		if l.beside.root == nil || caller != nil && !caller.beside && l.config.Examples {
			return f
		}
		const lookCost = 2000
		l.box.Charge(L, lookCost)
		if chosen := l.chooseBeside(name, f); chosen != caller {
			return chosen
		}
		return f
	}
	if caller != nil && strings.HasPrefix(given, "./") {
		if f := find(moduleKey(path.Join(path.Dir(caller.path), name))); f != nil {
			return f
		}
	}
	return find(name)
}

// among finds a module by its path, or else by its last name if only one file has that.
func (l *Loader) among(files []*file, name string) *file {
	for _, wanted := range []string{name, name + ".init"} {
		for _, f := range files {
			// A file may build on the standard module whose name it has taken.
			if moduleName(f.path) == wanted && (f != l.current() || f.standard) {
				return f
			}
		}
	}
	var short []*file
	for _, f := range files {
		if moduleName(path.Base(f.path)) == name && (f != l.current() || !slices.Contains(libraries, name)) {
			short = append(short, f)
		}
	}
	if len(short) == 1 {
		return short[0]
	}
	return nil
}

// moduleKey turns "./actors/jumper" into "actors.jumper".
func moduleKey(name string) string {
	return strings.ReplaceAll(strings.TrimPrefix(name, "./"), "/", ".")
}

func (l *Loader) describeMissing(name string) string {
	names := l.beside.moduleNames()
	for _, f := range slices.Concat(l.files, l.standard) {
		names = append(names, moduleName(f.path))
	}
	message := `there is no module "` + name[:min(len(name), 80)] + `" in the scripts folder or the standard library`
	if l.beside.root != nil {
		message += ", or beside the script"
	}
	if strings.HasPrefix(name, "..") || strings.HasPrefix(name, "/") {
		return message + ". require does not look above those folders, so move or copy the file into one"
	}
	if name == "bit" || name == "bit32" {
		return message + ". " + hint.LaterName(name)
	}
	stem := moduleKey(strings.ReplaceAll(strings.TrimSuffix(name, ".lua"), `\`, "/"))
	if i := slices.IndexFunc(names, func(known string) bool { return known == stem || strings.HasSuffix(known, "."+stem) }); i >= 0 {
		if names[i] == name {
			return message + ", other than this very file. A file cannot require itself, so give it another name"
		}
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
