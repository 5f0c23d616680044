// Package loader runs the scripts folder: each file when one of its names is first needed, and at
// the prompt the whole folder afresh after every save.
package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/stdlib"
	"terrarium/stdlib/random"
)

const standardName = "stdlib"

var standardFolder = sync.OnceValue(func() Folder { return Read(stdlib.Lua()) })

// Config is what a loader is made from.
type Config struct {
	Scripts  fs.FS  // nil is an empty folder
	Name     string // the folder's name in messages
	Examples bool   // Scripts is the embedded examples, and not a folder of the user's
	Seed     uint64
	Withhold []string // modules of the standard library to leave out
	Report   func(*diagnose.Diagnostic)
}

// Loader implements bindings.Definitions and require for one Lua state.
type Loader struct {
	config  Config
	box     *sandbox.Sandbox
	env     *bindings.Env
	globals *lua.LTable
	meta    *lua.LTable // of the globals
	ownMeta ownMeta
	builtin map[string]lua.LValue // Terrarium's own globals
	// laterGlobals are the names in builtin that yield to a script's.
	laterGlobals []string

	files, standard []*file // each in order of path
	definitions     map[key]definition
	loading         []*file // innermost last
	// searched holds the names whose files have all been loaded, so that a miss is cheap.
	searched map[key]bool
	cycles   int // how many times files were found to need each other
	beside   beside
	packages packages
	reloadState
}

type status int

const (
	unloaded status = iota
	loading
	loaded
	failed
)

// file is one script of the folder or of the standard library.
type file struct {
	path     string
	name     string // in messages
	standard bool
	beside   bool // it stands beside the script that is run
	*version      // the text to run

	status  status
	module  lua.LValue // what it returned
	failure *diagnose.Diagnostic
	spent   int64 // instructions
	needed  *file // the other file whose failure made this one fail
	history
}

// version is one text of a file.
type version struct {
	text     string
	outline  func() *outline
	claims   *claims                // nil until it is needed
	computes map[bindings.Kind]bool // the answers of computesNames so far
	ran      bool
}

func newVersion(text string) *version {
	return &version{text: text, computes: map[bindings.Kind]bool{}, outline: sync.OnceValue(func() *outline { return outlineOf(text) })}
}

func (f *file) source() diagnose.Source { return diagnose.Source{Name: f.name, Text: f.text} }

// New makes a loader. Attach it once the bindings are open.
func New(box *sandbox.Sandbox, config Config) *Loader {
	return &Loader{
		config: config, box: box, globals: box.State().G.Global,
		builtin: map[string]lua.LValue{}, definitions: map[key]definition{}, searched: map[key]bool{},
	}
}

// Attach adds require, and makes reading an unknown global load the file that defines it.
func (l *Loader) Attach(env *bindings.Env) {
	L := l.box.State()
	l.env = env
	l.box.Suggest(l.promised)
	l.addRequire(L)
	l.globals.ForEach(func(name, value lua.LValue) { l.builtin[name.String()] = value })
	l.laterGlobals = slices.DeleteFunc(slices.Sorted(maps.Keys(l.builtin)), func(name string) bool { return !isLater(name) })
	l.watchGlobals(L)

	l.standard = filesOf(standardFolder(), standardName)
	l.standard = slices.DeleteFunc(l.standard, func(f *file) bool { return slices.Contains(l.config.Withhold, moduleName(f.path)) })
	for _, f := range l.standard {
		f.standard = true
	}
	l.folder = Read(l.config.Scripts)
	l.files = filesOf(l.folder, l.config.Name)
}

func filesOf(folder Folder, folderName string) []*file {
	var files []*file
	for _, name := range slices.Sorted(maps.Keys(folder.Scripts)) {
		files = append(files, &file{path: name, name: path.Join(folderName, name), version: newVersion(folder.Scripts[name])})
	}
	return files
}

// Loading reports whether a file of the scripts folder or the standard library is being loaded.
func (l *Loader) Loading() bool { return len(l.loading) > 0 }

// Repeating reports whether the file being loaded has run before with the same text. What it
// prints then is old news.
func (l *Loader) Repeating() bool { return l.Loading() && l.current().ran }

func (l *Loader) current() *file {
	if !l.Loading() {
		return nil
	}
	return l.loading[len(l.loading)-1]
}

// need loads a file for the running script, and raises the file's error if it has one.
func (l *Loader) need(L *lua.LState, f *file) {
	if f.status == loading {
		l.cycles++
		L.RaiseError("%s", l.describeCycle(f))
	}
	if l.load(L, f); f.status == failed {
		if needer := l.current(); needer != nil {
			needer.needed = f
		}
		l.box.Raise(L, f.failure)
	}
}

func (l *Loader) describeCycle(f *file) string {
	var names []string
	for _, waiting := range l.loading[slices.Index(l.loading, f):] {
		names = append(names, waiting.name)
	}
	if len(names) == 1 {
		return f.name + " needs itself in order to load"
	}
	return fmt.Sprintf("%s need each other in order to load. In one of them, use the other's name only inside a function",
		strings.Join(names, " and "))
}

// load runs a file unless it has been run. It leaves a failure in the file.
func (l *Loader) load(L *lua.LState, f *file) {
	if f.status != unloaded {
		return
	}
	// Each file draws from a generator of its own, so that the order of loading changes nothing.
	generator := l.box.Random()
	outer := *generator
	*generator = random.New(l.config.Seed + hash(f.path))
	f.status, l.loading = loading, append(l.loading, f)
	began := l.box.Used()
	defer func() {
		f.spent = l.box.Used() - began
		*generator, l.loading, f.ran = outer, l.loading[:len(l.loading)-1], true
		if f.status == loading { // the caller's own budget ended here
			l.forget(f)
			f.status = unloaded
			if needer := l.current(); needer != nil {
				needer.needed = f
			}
		}
	}()
	if !l.live && l.config.Report != nil && !f.standard {
		for _, warning := range l.warnings(f) {
			l.config.Report(warning)
		}
	}
	if err := l.run(L, f, moduleName(f.path), l.box.Allowance()); err != nil {
		l.forget(f)
		f.fail(err)
		return
	}
	f.status = loaded
}

func (l *Loader) run(L *lua.LState, f *file, module string, allowance int64) error {
	chunk, err := l.box.Compile(f.source())
	if err != nil {
		return err
	}
	return l.box.TryWithin(L, allowance, func(L *lua.LState) {
		defer l.lendDefiners(L, f)()
		L.Push(chunk)
		L.Push(lua.LString(module))
		L.Call(1, 1)
		f.module = L.Get(-1)
		L.Pop(1)
	})
}

func (f *file) fail(err error) {
	d, ok := errors.AsType[*diagnose.Diagnostic](err)
	if !ok {
		d = &diagnose.Diagnostic{File: f.name, Message: err.Error()}
	}
	f.status, f.failure = failed, d
}

func (l *Loader) warnings(f *file) []*diagnose.Diagnostic {
	return l.box.Warnings(f.source(), func(name string) bool { return l.knownOutside(f, name) })
}

func (l *Loader) report(d *diagnose.Diagnostic) {
	if l.config.Report != nil {
		l.config.Report(d)
	}
}

func hash(text string) (sum uint64) {
	for _, b := range []byte(text) {
		sum = sum*1099511628211 + uint64(b)
	}
	return sum
}
