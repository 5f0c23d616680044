package puzzle

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
)

const copyAdvice = "`local copy = state` is only a second name for the same table. Make a real copy, as with\n" +
	"`local copy = { unpack(state) }` for a list, and change that. Copy the tables inside it too."

// blame raises an error at a line of a function that need not be running.
func blame(c call, culprit cause.Culprit, format string, args ...any) {
	cause.Raise(c.LState, culprit, format, args...)
}

// guide is what the engine offers beyond core.Host, which is released and so cannot grow.
type guide interface {
	// Noting does work whose failure notes "while " and the text of doing.
	Noting(doing fmt.Stringer, work func())
}

// caution is blame as a warning, if the host shows any.
func caution(c call, culprit cause.Culprit, format string, args ...any) {
	c.Caution(func() { blame(c, culprit, format, args...) })
}

// listFault says why a table with these items and other fields is no list.
func listFault(list []lua.LValue, others []field) string {
	if number, ok := others[0].key.(lua.LNumber); ok && number > 0 {
		return fmt.Sprintf("its item %d is nil", len(list)+1)
	}
	return "it has the key " + luaarg.Describe(others[0].key)
}
