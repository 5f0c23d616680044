package live

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/random"
)

const worldVariable = "world"

// Builder makes the world of a scenario or a file.
type Builder struct {
	Scripts *engine.Engine
	Worlds  []World
	Say     func(scene.Line)
	// Round is added to the seed, so that Again deals a new game.
	Round uint64
}

// UnknownError is a name that is neither a scenario nor a file.
type UnknownError struct{ error }

// Build runs a scenario or a file as at a fresh start, and returns its world, which the variable
// `world` then holds.
func (b Builder) Build(L *lua.LState, origin string) (Subject, error) {
	*b.Scripts.Random() = random.New(b.Scripts.Config.Seed + b.Round)
	L.G.Global.RawSetString(worldVariable, lua.LNil)
	build, file, err := b.find(L, origin)
	if err != nil {
		return nil, err
	}
	var value lua.LValue
	if file == nil {
		value = call(L, build)
	} else {
		value = b.runFile(L, build, *file)
	}
	subject := b.adopt(value, filepath.Base(origin))
	if subject == nil {
		return nil, &diagnose.Diagnostic{
			Message: fmt.Sprintf("%s made no world: it gave %s", origin, inspect.Brief(value)),
			Fix:     "A scenario ends with `return world`. A file sets `world = World(...)`, with no `local`.",
		}
	}
	L.G.Global.RawSetString(worldVariable, subject.Value())
	return subject, nil
}

// adopt returns the subject for a Lua value, or nil if it is no kind of world.
func (b Builder) adopt(value lua.LValue, title string) Subject {
	for _, world := range b.Worlds {
		if world.Adopt == nil {
			continue
		}
		if subject := world.Adopt(value, Host{b.Scripts, b.Say, title}); subject != nil {
			return subject
		}
	}
	return nil
}

// find returns the function of a scenario, or that of a file together with its source.
func (b Builder) find(L *lua.LState, origin string) (build lua.LValue, file *diagnose.Source, err error) {
	if scenario := b.Scripts.Definitions.Find(L, bindings.KindScenario, origin); scenario != lua.LNil {
		return scenario, nil, nil
	}
	if size, ok := emptySize(origin); ok && !strings.HasSuffix(origin, ".lua") {
		build, err = b.emptyScenario(L, size)
		return build, nil, err
	}
	if info, err := os.Stat(origin); (err != nil || info.IsDir()) && !strings.ContainsAny(origin, `./\`) {
		if open := b.entrance(L, origin); open != nil {
			return open, nil, nil
		}
		return nil, nil, UnknownError{fmt.Errorf("there is no scenario called %q. %s", origin, b.adviceOn(L, origin))}
	}
	source, err := engine.ReadFile(origin)
	if err != nil {
		if inFolder := b.fileCalled(origin); inFolder != "" && inFolder != origin {
			err = fmt.Errorf("there is no file %s. Did you mean %s?", origin, inFolder)
		}
		return nil, nil, UnknownError{err}
	}
	source.Name = b.nameInFolder(source.Name)
	build, err = b.Scripts.Compile(source)
	return build, &source, err
}

// runFile takes the file's `world`, or else what it returns, or else the scenario or puzzle named like it.
func (b Builder) runFile(L *lua.LState, chunk lua.LValue, source diagnose.Source) lua.LValue {
	b.Scripts.Warn(source)
	returned := call(L, chunk)
	if world := L.G.Global.RawGetString(worldVariable); world != lua.LNil {
		return world
	}
	if b.adopt(returned, "") == nil {
		stem := strings.TrimSuffix(path.Base(source.Name), path.Ext(source.Name))
		if scenario := b.Scripts.Definitions.Find(L, bindings.KindScenario, stem); scenario != lua.LNil {
			return call(L, scenario)
		}
		if open := b.entrance(L, stem); open != nil {
			return call(L, open)
		}
	}
	return returned
}

// nameInFolder gives a file of the scripts folder the name that the loader knows it by, so that
// what it defines goes on following its saves.
func (b Builder) nameInFolder(name string) string {
	folder, _ := filepath.Abs(b.Scripts.Config.ScriptsName)
	file, _ := filepath.Abs(name)
	if inside, err := filepath.Rel(folder, file); err == nil && filepath.IsLocal(inside) {
		return path.Join(b.Scripts.Config.ScriptsName, filepath.ToSlash(inside))
	}
	return name
}

func call(L *lua.LState, function lua.LValue) lua.LValue {
	L.Push(function)
	L.Call(0, 1)
	defer L.Pop(1)
	return L.Get(-1)
}
