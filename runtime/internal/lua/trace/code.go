package trace

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/vm"
)

// code is a function's marks, ready to be found by instruction.
type code struct {
	source   *diagnose.Source
	marks    []*compile.Mark
	starting map[int][]*compile.Mark
}

// library holds the code of the functions that have been met.
type library struct {
	sandbox *sandbox.Sandbox
	known   map[*lua.FunctionProto]*code
}

func newLibrary(s *sandbox.Sandbox) library { return library{s, map[*lua.FunctionProto]*code{}} }

// of returns nil for a function that has no source, such as one of loadstring's.
func (l library) of(function *lua.FunctionProto) *code {
	if found, ok := l.known[function]; ok {
		return found
	}
	l.known[function] = nil
	if source, main := l.sandbox.Origin(function); main != nil {
		for proto, marks := range compile.Marks(main, source.Text) {
			c := &code{&source, marks, map[int][]*compile.Mark{}}
			for _, mark := range marks {
				if mark.End > mark.Start || mark.Kind == compile.While {
					c.starting[mark.Start] = append(c.starting[mark.Start], mark)
				}
			}
			l.known[proto] = c
		}
	}
	return l.known[function]
}

// Place is a line of a script.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// FindPlace returns the place that a user means by a file's name, or the end of its path, and a line.
func FindPlace(s *sandbox.Sandbox, file string, line int) (Place, error) {
	var names []string
	for name := range s.Sources() {
		if strings.HasSuffix("/"+name, "/"+filepath.ToSlash(filepath.Clean(file))) {
			names = append(names, name)
		}
	}
	switch slices.Sort(names); {
	case len(names) == 0:
		return Place{}, fmt.Errorf("no script called %s is loaded", file)
	case len(names) > 1:
		names = slices.DeleteFunc(names, func(name string) bool { return !hasLine(s.Sources()[name], line) })
	}
	switch {
	case len(names) > 1:
		return Place{}, fmt.Errorf("say which file you mean: %s", strings.Join(names, " or "))
	case len(names) == 0 || !hasLine(s.Sources()[names[0]], line):
		return Place{}, fmt.Errorf("no statement begins on line %d of %s. Choose a line that does something, not an else, an end or a comment", line, file)
	}
	return Place{names[0], line}, nil
}

func hasLine(source diagnose.Source, line int) bool {
	main, _ := compile.Cached(source.Name, source.Text) // it has compiled before
	for _, marks := range compile.Marks(main, source.Text) {
		if slices.ContainsFunc(marks, func(mark *compile.Mark) bool { return mark.Node.Line == line }) {
			return true
		}
	}
	return false
}

// WatchPlace calls reached whenever a line is about to run, until stop is called. The line that
// begins a function counts at each call of it.
func WatchPlace(s *sandbox.Sandbox, place Place, reached func()) (stop func()) {
	functions := newLibrary(s)
	s.Watch(func(at vm.Instruction) {
		proto := at.Function.Proto
		if proto.SourceName != place.File || functions.of(proto) == nil {
			return
		}
		isHere := func(mark *compile.Mark) bool { return mark.Node.Line == place.Line }
		if at.Pc == 0 && proto.LineDefined == place.Line || slices.ContainsFunc(functions.of(proto).starting[at.Pc], isHere) {
			reached()
		}
	})
	return func() { s.Watch(nil) }
}
