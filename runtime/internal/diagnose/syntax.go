package diagnose

import (
	"errors"

	"github.com/yuin/gopher-lua/parse"
)

// Syntax explains why the source did not compile.
func Syntax(source Source, cause error) *Diagnostic {
	d := &Diagnostic{File: source.Name, Line: 1, Message: cause.Error()}
	if syntax, ok := errors.AsType[*parse.Error](cause); ok {
		d.Line = max(1, syntax.Pos.Line)
	}
	return d
}

// Unfinished reports whether more lines could complete source that failed to compile with cause.
func Unfinished(source Source, cause error) bool {
	syntax, ok := errors.AsType[*parse.Error](cause)
	return ok && syntax.Pos.Line == parse.EOF && syntax.Message != "unterminated string"
}
