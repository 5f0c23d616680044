package loader

import (
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
)

// beside is the files around a script that is run. That may be a user's whole home folder, so only
// the files that require names are read.
type beside struct {
	root  fs.FS
	name  string           // of the folder, in messages
	files map[string]*file // by path
}

// LookBeside lets require see the files in a script's own folder and below it.
func (l *Loader) LookBeside(root fs.FS, script diagnose.Source) {
	l.beside = beside{root: root, name: path.Dir(script.Name), files: map[string]*file{}}
	// The script's warnings must know the globals that its modules define, before any has run.
	for waiting := []*outline{outlineOf(script.Text)}; len(waiting) > 0; waiting = waiting[1:] {
		for name := range waiting[0].requires {
			known := len(l.beside.files)
			if f := l.beside.find(moduleKey(name)); f != nil && len(l.beside.files) > known {
				waiting = append(waiting, f.outline())
			}
		}
	}
}

func (b beside) find(module string) *file {
	stem := strings.ReplaceAll(module, ".", "/")
	for _, name := range []string{stem + ".lua", stem + "/init.lua"} {
		if b.root == nil || b.files[name] != nil {
			return b.files[name]
		}
		if info, err := fs.Stat(b.root, name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		f := &file{path: name, name: path.Join(b.name, name), beside: true}
		text, err := readScript(b.root, name)
		if f.version = newVersion(text); err != nil {
			f.fail(err)
		}
		b.files[name] = f
		return f
	}
	return nil
}

// moduleNames lists the modules right beside the script, for a misspelt name to be compared with.
func (b beside) moduleNames() (names []string) {
	if b.root != nil {
		names, _ = fs.Glob(b.root, "*.lua") // the patterns are valid
		below, _ := fs.Glob(b.root, "*/*.lua")
		names = append(names, below...)
	}
	for i, name := range names {
		names[i] = moduleName(name)
	}
	return names
}

// runBeside runs a file as a part of the script: under its budget, and with its right to take names.
func (l *Loader) runBeside(L *lua.LState, f *file, name string) {
	if f.status == loading {
		L.RaiseError("%s is required again before it has finished loading. Where two files require each other, move one require inside a function", f.name)
	}
	if f.status == unloaded {
		f.status = loading
		l.giveWayTo(f.version)
		for _, warning := range l.warnings(f) {
			l.report(warning)
		}
		err := l.run(L, f, name, math.MaxInt64/4)
		if f.status = loaded; err != nil {
			f.fail(err)
		}
	}
	if f.status == failed {
		l.box.Raise(L, f.failure)
	}
}

// chooseBeside returns the file beside the script that a name stands for, unless the user's own
// scripts folder has the name too.
func (l *Loader) chooseBeside(name string, other *file) *file {
	f := l.beside.find(name)
	if f == nil {
		return other
	}
	if i := slices.IndexFunc(l.files, func(own *file) bool { return own.name == f.name && own.text == f.text }); i >= 0 && !l.config.Examples {
		f = l.files[i]
	}
	if other == nil || other.standard || l.config.Examples {
		return f
	}
	if f.text != other.text && other.status == unloaded {
		l.report(&diagnose.Diagnostic{
			Severity: diagnose.Warning, File: f.name,
			Message: fmt.Sprintf("require(%q) takes %s, and not this file", name, other.name),
			Fix:     "The scripts folder comes first. Rename one of the two.",
		})
	}
	return other
}
