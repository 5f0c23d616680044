// Package diagnose tells a beginner what went wrong in a script, and how to fix it.
package diagnose

import (
	"fmt"
	"strings"
)

// Severity is how a diagnostic bears on the run.
type Severity int

const (
	Failed  Severity = iota // an ordinary error
	Stopped                 // a limit, or Ctrl-C, stopped the script
	Warning                 // the script goes on
)

// Source is a script's decoded text under the name that messages give it.
type Source struct {
	Name string
	Text string
}

// Diagnostic is the one form that every message about a script takes.
type Diagnostic struct {
	Severity Severity
	File     string
	Line     int    // 0 when it is about no line
	Message  string // what went wrong
	Fix      string // what to try
	Notes    []string
}

// Error renders the diagnostic without colour.
func (d *Diagnostic) Error() string { return d.Render(false) }

// Render is the diagnostic as users see it, with no final line break.
func (d *Diagnostic) Render(color bool) string {
	lines := []string{d.Message}
	if d.Line > 0 {
		lines[0] = fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
	}
	if d.Fix != "" {
		lines = append(lines, d.Fix)
	}
	return strings.Join(append(lines, d.Notes...), "\n  ")
}
