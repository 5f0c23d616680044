package engine

import (
	"errors"

	"terrarium/runtime/internal/diagnose"
)

// Caution reports a failure that Try returned as a warning. It is how the bindings point out a
// mistake that they notice in a running script, and that need not stop it.
func (e *Engine) Caution(failure error) {
	if d, ok := errors.AsType[*diagnose.Diagnostic](failure); ok && e.Config.Report != nil && !e.silent {
		d.Severity, d.Trace, d.Notes = diagnose.Warning, nil, nil
		e.Config.Report(d)
	}
}
