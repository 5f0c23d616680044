package live

import (
	"fmt"
	"maps"
	"os"
	"path"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
)

// adviceOn says what a name that is no scenario is, or may have been meant as.
func (b Builder) adviceOn(L *lua.LState, name string) string {
	for _, world := range b.Worlds {
		for _, kind := range slices.Sorted(maps.Keys(world.Advice)) {
			if slices.Contains(b.Scripts.Definitions.Names(L, kind), name) {
				if bindings.IsWorldClass(b.Scripts.Definitions.Find(L, kind, name)) {
					return "That is a class of worlds. At the prompt:  world = " + name + "()"
				}
				return fmt.Sprintf(world.Advice[kind], name)
			}
		}
	}
	if file := b.fileCalled(name + ".lua"); file != "" {
		return "Did you mean the file " + file + "?"
	}
	if closest, ok := diagnose.Closest(name, LoadableNames(L, b.Scripts, b.Worlds)); ok {
		return "Did you mean " + closest + "?"
	}
	return "At the prompt, :list shows them all"
}

// fileCalled returns the path of a script of that name in the scripts folder, or "". One among the
// scenarios comes first.
func (b Builder) fileCalled(name string) (found string) {
	for _, script := range slices.Sorted(maps.Keys(b.Scripts.Definitions.Folder().Scripts)) {
		if path.Base(script) == name && (found == "" || path.Dir(script) == "scenarios") {
			found = path.Join(b.Scripts.Config.ScriptsName, script)
		}
	}
	if _, err := os.Stat(found); err != nil { // the built-in scripts are no files
		return ""
	}
	return found
}
