package sandbox

import (
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/luavm"
)

// explain turns a failure that no script caught into a diagnostic. stop is nil for an error.
func (s *Sandbox) explain(failure *luavm.Failure, stop *stopReason) *diagnose.Diagnostic {
	d := &diagnose.Diagnostic{File: failure.Source, Line: failure.Line, Message: failure.Message}
	if _, isFile := s.sources[d.File]; !isFile {
		for _, frame := range failure.Frames() {
			if _, isFile := s.sources[frame.Source]; isFile {
				d.File, d.Line = frame.Source, frame.Line
				break
			}
		}
	}
	switch {
	case stop != nil:
		d.Severity, d.Message, d.Fix = diagnose.Stopped, stop.message, stop.fix
	case failure.Internal:
		d.Message = "this is Terrarium's own fault, not your script's: " + failure.Message
	case d.Message == "":
		d.Message = "error raised with a " + luavm.Type(failure.Value) + " value"
	}
	if doing := failure.Scope.Doing; doing != nil {
		d.Notes = append(d.Notes, "while "+doing.String())
	}
	return d
}
