package explain

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose/peek"
	"terrarium/runtime/internal/lua/vm"
)

// expense says where the memory or the work went, if a table is the likely cause of a stop.
func (e *Explainer) expense(failure *vm.Failure, calls stack, stop *Stop) string {
	switch scope, half := failure.Scope, failure.Scope.Granted/2; {
	case stop.Cause == cause.OutOfMemory:
		return e.largestTable(calls, stop.Bytes)
	case scope.Shifting > half:
		return "Most of the work went into table.insert or table.remove, which move every later item of a long list.\n" +
			"Add and remove at the end. For a queue, keep the position of its first item in a variable."
	case scope.Skipping > half:
		return "Most of the work went into next or pairs, which step over the cleared keys of a large table each time they start.\n" +
			"Keep what is still to do in a list, and take from its end with table.remove."
	}
	return ""
}

// largestTable names the variable that holds the most memory, if that is a table and a good part of
// the limit. Otherwise it returns "".
func (e *Explainer) largestTable(calls stack, limit int64) string {
	const mostCalls, mostVariables = 20, 1000
	var variables []vm.Variable
	for _, call := range calls[:min(len(calls), mostCalls)] {
		variables = append(variables, call.frame.Variables()...)
	}
	globals := e.setting.L.G.Global
	for name, value := globals.Next(lua.LNil); name != lua.LNil && len(variables) < mostVariables; name, value = globals.Next(name) {
		if value != globals && peek.IsName(name.String()) {
			variables = append(variables, vm.Variable{Name: name.String(), Value: value})
		}
	}
	note, most := "", limit/4
	for _, variable := range variables {
		if bytes := vm.Weigh(variable.Value); bytes > most && variable.Value.Type() == lua.LTTable {
			note, most = fmt.Sprintf("Much of the memory seems to be in the table %s, or in what it holds.", variable.Name), bytes
		}
	}
	return note
}
