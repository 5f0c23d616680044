package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/vm"
)

// Watch is the machine's Watch.
func (s *Sandbox) Watch(watcher func(vm.Instruction)) { s.machine.Watch(watcher) }

// Origin returns the source that a function was compiled from, and that source's main function.
func (s *Sandbox) Origin(function *lua.FunctionProto) (source diagnose.Source, main *lua.FunctionProto) {
	known := s.versions.holding(function)
	return known.source, known.main
}

// Sources returns the latest version of each source that has been compiled, by name.
func (s *Sandbox) Sources() map[string]diagnose.Source { return s.sources }
