package sandbox

import (
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/lint"
)

// Warnings returns the silent mistakes of a source that compiles. known reports whether a global
// name is defined anywhere outside that source, without loading anything.
func (s *Sandbox) Warnings(source diagnose.Source, known func(name string) bool) []*diagnose.Diagnostic {
	return lint.Warnings(s.state, source, known)
}
