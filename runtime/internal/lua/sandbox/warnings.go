package sandbox

import (
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/lint"
	"terrarium/runtime/internal/diagnose/peek"
)

// Warnings returns the silent mistakes of a source that compiles. known reports whether a global
// name is defined anywhere outside that source, without loading anything.
func (s *Sandbox) Warnings(source diagnose.Source, known func(name string) bool) (warnings []*diagnose.Diagnostic) {
	defer func() {
		if fault := recover(); fault != nil {
			warnings = []*diagnose.Diagnostic{{Severity: diagnose.Warning, File: source.Name, Message: ownFault(fault)}}
		}
	}()
	return lint.Warnings(s.setting(), source, known)
}

// Suggest lets messages offer globals that are not loaded yet. names must run no script.
func (s *Sandbox) Suggest(names func() []string) { s.elsewhere, s.explainer = names, nil }

// JudgeLooks lets warnings know the user's own looks. It sets hint.Setting's JudgeLook.
func (s *Sandbox) JudgeLooks(judge func(name string) (problem, fix string)) { s.judgeLook = judge }

func (s *Sandbox) setting() hint.Setting {
	return hint.Setting{Reader: peek.Reader{L: s.state}, Elsewhere: s.elsewhere, JudgeLook: s.judgeLook}
}
