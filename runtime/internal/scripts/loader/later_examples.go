package loader

import (
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/syntax"
)

// firstFolders are those of the first release's examples. The classes in any other yield to a script's variables.
var firstFolders = []string{"actors", "generators", "rules", "scenarios", "strategies"}

// giveWayToExamples lets `Resident = Resident or {}` find nil, although a built-in example has gained that class.
func (l *Loader) giveWayToExamples(text string) {
	if !l.config.Examples {
		return
	}
	for _, f := range l.files {
		if slices.Contains(firstFolders, path.Dir(f.path)) {
			continue
		}
		for _, after := range strings.Split(f.text, `:extend("`)[1:] { // far cheaper than parsing
			name, _, _ := strings.Cut(after, `"`)
			class, loaded := l.definitions[key{bindings.KindClass, name}]
			if !strings.Contains(text, name) || !setsVariable(text, name) {
				continue
			}
			l.searched[key{kindGlobal, name}] = true
			if loaded && class.file == f && l.globals.RawGetString(name) == class.value {
				l.globals.RawSetString(name, lua.LNil)
			}
		}
	}
}

// setsVariable reports whether a text sets a global, and builds no class on it.
func setsVariable(text, name string) bool {
	tree, err := syntax.Parse(text)
	return err == nil && slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool { return setsGlobal(n, name) }) &&
		!slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool { return madeClass(n) != "" && n.Left.Global() == name })
}

// Clash is why an example cannot join a folder: a File there has its own use for a Name.
type Clash struct{ File, Name string }

// definable are the kinds of which two files may not define one name.
var definable = strings.Fields("class scenario strategy generator rule tile monster puzzle searcher sprite test")

// Clashes finds, by their paths, the examples that a folder lacks and that would break its scripts or be broken by them.
func Clashes(examples, folder Folder) map[string]Clash {
	clashes, own := map[string]Clash{}, filesOf(folder, "")
	own = slices.DeleteFunc(own, func(f *file) bool { return examples.Scripts[f.path] == f.text })
	for _, example := range filesOf(examples, "") {
		if _, there := folder.Scripts[example.path]; there {
			continue
		}
		for _, f := range own {
			_, wasExample := examples.Scripts[f.path]
			if name := sharedName(example, f); name != "" {
				clashes[example.path] = Clash{f.path, name}
			} else if base := path.Base(f.path); base == path.Base(example.path) && base != f.path && !wasExample && isModule(f, own) {
				clashes[example.path] = Clash{f.path, moduleName(base)} // require finds a file by its last name only while no other has it
			}
		}
	}
	return clashes
}

// isModule reports whether a file returns something, or is required by one of the others.
func isModule(f *file, others []*file) bool {
	tree, err := syntax.Parse(f.text)
	return err != nil || slices.ContainsFunc(tree.Root.Body, func(n *syntax.Node) bool { return n.Is(syntax.Return) }) ||
		slices.ContainsFunc(others, func(other *file) bool {
			_, required := other.outline().requires[moduleName(path.Base(f.path))]
			return required
		})
}

// sharedName returns a name that both files define, or a later global that the example needs and the other has taken.
func sharedName(example, own *file) string {
	var names []string
	for named := range example.outline().defines {
		if !slices.Contains(definable, string(named.kind)) || !strings.Contains(own.text, named.name) {
			continue
		}
		if own.outline().declares(named) || named.kind == bindings.KindClass && takesName(own.text, named.name) {
			names = append(names, named.name)
		}
	}
	if tree, err := syntax.Parse(example.text); err == nil {
		for name := range tree.Globals {
			if slices.Contains(laterDefiners, name) && strings.Contains(own.text, name) && takesName(own.text, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		return ""
	}
	return slices.Min(names)
}

// laterDefiners are the later globals that examples build on.
var laterDefiners = strings.Fields("Robot expect puzzle search searcher slider sprite test")
