// Package engine assembles a Lua state that is ready for scripts: the sandbox, the bindings and
// the scripts folder.
package engine

import (
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/sandbox"
)

// Config is what an engine is made from.
type Config struct {
	sandbox.Config
	// Scripts is the scripts folder; nil is an empty one. Its files load as their names are needed.
	Scripts fs.FS
	// ScriptsName is the folder's name in messages, such as "scripts".
	ScriptsName string
	// Report receives warnings, and errors in files of the folder. It may be nil.
	Report func(*diagnose.Diagnostic)
}

// Engine is one Lua state with all of Terrarium in it. Engines share nothing, so work can be
// spread over cores by giving each goroutine its own.
type Engine struct {
	*sandbox.Sandbox
	Env         *bindings.Env
	Definitions bindings.Definitions
	config      Config
}

// New makes an engine. It runs no script yet.
func New(config Config) *Engine {
	e := &Engine{Sandbox: sandbox.New(config.Config), config: config}
	e.Env = bindings.Open(e.State(), e.Sandbox, e.Definitions)
	return e
}

// RunScript runs a whole script under a fresh budget, with args as its "..." and `arg`.
func (e *Engine) RunScript(source diagnose.Source, args ...string) error {
	main, err := e.Compile(source)
	if err != nil {
		return err
	}
	for _, warning := range e.Warnings(source, func(name string) bool { return e.State().GetGlobal(name) != lua.LNil }) {
		e.config.Report(warning)
	}
	return e.Run(func(L *lua.LState) {
		L.Push(main)
		L.Call(0, 0)
	})
}
