package explain

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

// emptyModule explains the use of what require gives for a file that returns nothing, which is true.
func (m *misuse) emptyModule() *diagnose.Diagnostic {
	call := m.culprit.Bare()
	if call.Is(syntax.Name) {
		call = call.Variable.Value()
	}
	if m.Value != lua.LTrue || !call.Is(syntax.Call) || call.Left.Global() != "require" {
		return nil
	}
	return m.say(m.culprit, "the module "+m.QuoteAll(call.List)+" returns nothing, so require gave true and not its table",
		"End the module's file with return M, where M is the table that holds its functions.")
}
