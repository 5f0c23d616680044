// Package engine assembles a Lua state that is ready for scripts: the sandbox, the bindings and
// the scripts folder.
package engine

import (
	"io"
	"io/fs"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/wardrobe"
)

// Config is what an engine is made from.
type Config struct {
	sandbox.Config
	// Scripts is the scripts folder; nil is an empty one. Its files load as their names are needed.
	Scripts fs.FS
	// ScriptsName is the folder's name in messages, such as "scripts".
	ScriptsName string
	// Examples is set when Scripts is the embedded examples, and not a folder of the user's.
	Examples bool
	// Withhold lists Lua names ("twentyfour.solve") and standard modules ("lists") to leave out.
	Withhold []string
	// Report receives warnings, and errors in files of the folder. It may be nil.
	Report func(*diagnose.Diagnostic)
}

// Engine is one Lua state with all of Terrarium in it. Engines share no Lua value, so each
// goroutine may run its own. They do share the cache of compiled files, and the process's heap, which
// is what the memory limit measures.
type Engine struct {
	*sandbox.Sandbox
	Env         *bindings.Env
	Definitions *loader.Loader
	Looks       *wardrobe.Wardrobe
	Config      Config
	prepared    bool
	silent      bool
	// declared holds the locals typed at the prompt, which exist even while they are nil.
	declared map[string]bool
}

// New makes an engine. It runs no script yet.
func New(config Config) *Engine {
	e := &Engine{Config: config, declared: map[string]bool{}}
	inner := config.Config
	inner.Out = withoutRepeats{e}
	e.Sandbox = sandbox.New(inner)
	e.Definitions = loader.New(e.Sandbox, loader.Config{
		Scripts: config.Scripts, Name: config.ScriptsName, Examples: config.Examples,
		Seed: config.Seed, Withhold: config.Withhold, Report: config.Report,
	})
	e.Env = bindings.Open(e.State(), e, e.Definitions)
	e.addExpect()
	e.addLooks()
	for _, name := range config.Withhold {
		e.withhold(name)
	}
	e.Definitions.Attach(e.Env)
	return e
}

func (e *Engine) withhold(name string) {
	table := e.State().G.Global
	if owner, member, ok := strings.Cut(name, "."); ok {
		table, _ = table.RawGetString(owner).(*lua.LTable)
		name = member
	}
	if table != nil {
		table.RawSetString(name, lua.LNil)
	}
}

// withoutRepeats drops what unchanged files print when a reload runs them again.
type withoutRepeats struct{ engine *Engine }

func (w withoutRepeats) Write(text []byte) (int, error) {
	if w.engine.Config.Out == nil || w.engine.silent || w.engine.Definitions.Repeating() {
		return io.Discard.Write(text)
	}
	return w.engine.Config.Out.Write(text)
}

// Silently does again what has been done once already: it prints nothing, and costs the caller nothing.
func (e *Engine) Silently(work func()) {
	defer func(was bool) { e.silent = was }(e.silent)
	e.silent = true
	e.Unpaid(work)
}

// Run is the sandbox's Run. The first one starts with the files that change built-in names.
func (e *Engine) Run(work func(L *lua.LState)) error {
	return e.Sandbox.Run(func(L *lua.LState) {
		if !e.prepared {
			e.prepared = true
			e.Definitions.Prepare(L)
		}
		work(L)
	})
}

// Compile is the sandbox's Compile, for a source that is about to run.
func (e *Engine) Compile(source diagnose.Source) (*lua.LFunction, error) {
	e.Definitions.GiveWay(source.Text)
	return e.Sandbox.Compile(source)
}

// Warn reports the silent mistakes of a source that compiles.
func (e *Engine) Warn(source diagnose.Source) {
	if e.Config.Report != nil {
		for _, warning := range e.Warnings(source, func(name string) bool { return e.declared[name] || e.Definitions.Known(name) }) {
			e.Config.Report(warning)
		}
	}
}

// RunScript runs a whole script under a fresh budget, with args as its "..." and `arg`.
func (e *Engine) RunScript(source diagnose.Source, args ...string) error {
	main, err := e.Compile(source)
	if err != nil {
		return err
	}
	arg := e.State().NewTable()
	arg.RawSetInt(0, lua.LString(source.Name))
	for _, word := range args {
		arg.Append(lua.LString(word))
	}
	e.State().G.Global.RawSetString("arg", arg)
	e.Warn(source)
	return e.Run(func(L *lua.LState) {
		L.Push(main)
		for _, word := range args {
			L.Push(lua.LString(word))
		}
		L.Call(len(args), 0)
	})
}
