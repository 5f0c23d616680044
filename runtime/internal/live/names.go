package live

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/view/scene"
)

func (s *Session) help(name string) {
	if text, err := reference.Help(s.scripts, Help(s.commands), name); s.report(err) {
		s.say(scene.Line{Text: text})
	}
}

// list names all that the scripts define but tests, scenarios first.
func (s *Session) list() string {
	definitions := s.scripts.Definitions
	kinds := slices.DeleteFunc(definitions.Kinds(), func(kind bindings.Kind) bool { return kind == bindings.KindScenario || kind == bindings.KindTest })
	var sections []string
	for _, kind := range append([]bindings.Kind{bindings.KindScenario}, kinds...) {
		var names []string
		s.run(func(L *lua.LState) error { names = definitions.Names(L, kind); return nil })
		if len(names) > 0 && kind == bindings.KindScenario {
			sections = append(sections, string(kind)+":\n"+s.scenarioList())
		} else if len(names) > 0 {
			sections = append(sections, string(kind)+":\n"+reference.Wrap(strings.Join(names, ", "), "  "))
		}
	}
	return strings.Join(append(sections, "Start a scenario with :load NAME. Read about any name with :help NAME."), "\n")
}

// FirstScenario names the scenario to suggest to a newcomer.
func (s *Session) FirstScenario() (name string) {
	s.do(func() { name = s.firstScenario() })
	return name
}

func (s *Session) firstScenario() string {
	scenarios := s.scripts.Definitions.Defined(bindings.KindScenario)
	switch {
	case slices.Contains(scenarios, "jumper"):
		return "jumper"
	case len(scenarios) > 0:
		return scenarios[0]
	}
	return "FILE"
}

// Arguments lists what could stand in place of a command's half-typed argument.
func (s *Session) Arguments(command, typed string) (choices []string) {
	if c, _ := s.Command(command); c.Complete != nil {
		s.do(func() { choices = c.Complete(Loop{s}, typed) })
	}
	return choices
}

// luaFiles lists the scripts and folders that a half-typed path could lead to.
func luaFiles(typed string) (paths []string) {
	folder, _ := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Join(folder, ".")) // no folder, no choices
	for _, entry := range entries {
		switch name := entry.Name(); {
		case name[0] == '.':
		case entry.IsDir() && typed != "":
			paths = append(paths, folder+name+"/")
		case filepath.Ext(name) == ".lua":
			paths = append(paths, folder+name)
		}
	}
	return paths
}

// Members lists what can follow a chain of names such as world or a.b; the globals for none.
// It runs no script.
func (s *Session) Members(chain []string, onlyFunctions bool) (names []string) {
	s.do(func() { names = s.members(chain, onlyFunctions) })
	return names
}

func (s *Session) members(chain []string, onlyFunctions bool) (names []string) {
	var value lua.LValue = s.globals()
	for _, name := range chain {
		if value = inspect.Members(value)[name]; value == nil {
			return nil
		}
	}
	members := inspect.Members(value)
	switch value.Type() {
	case lua.LTString:
		members = inspect.Members(s.globals().RawGetString("string"))
	case lua.LTChannel:
		names = reference.MethodNames("Location", !onlyFunctions)
	}
	maps.DeleteFunc(members, func(_ string, member lua.LValue) bool { return onlyFunctions && member.Type() != lua.LTFunction })
	return slices.AppendSeq(names, maps.Keys(members))
}
