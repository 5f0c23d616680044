package library

import (
	"fmt"
	"maps"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// toString is Lua's tostring, whose result is whatever a __tostring returns.
func (c call) toString(value lua.LValue) lua.LValue {
	if handler := c.GetMetaField(value, "__tostring"); handler != lua.LNil {
		return c.invoke(handler, value)
	}
	var number int
	switch v := value.(type) {
	case lua.LString:
		return value
	case lua.LNumber:
		text, _ := c.asText(value)
		return lua.LString(text)
	case *lua.LTable:
		number = label(&c.labels, v)
	case *lua.LFunction:
		number = label(&c.labels, v)
	case *lua.LState:
		number = label(&c.labels, v)
	case *lua.LUserData:
		number = label(&c.labels, v)
	default:
		return lua.LString(value.String())
	}
	c.charge(150)
	return lua.LString(fmt.Sprintf("%s: 0x%08x", value.Type(), number))
}

func (c call) show(value lua.LValue) string { return c.shown(c.toString(value)) }

// printed is show, but obeys a script that has put its own function in the global tostring.
func (c call) printed(value lua.LValue) string {
	if own, ok := c.G.Global.RawGetString("tostring").(*lua.LFunction); ok && !own.IsG {
		return c.shown(c.invoke(own, value))
	}
	return c.show(value)
}

func (c call) shown(result lua.LValue) string {
	text, ok := vm.ToText(result)
	if !ok {
		c.fail("'tostring' must return a string to 'print'")
	}
	return text
}

// labels number objects in the order that they are first shown, since addresses differ between runs.
// They keep no object alive.
type labels struct {
	known   map[any]labelled
	issued  int
	pruneAt int
}

type labelled struct {
	number int
	gone   func() bool
}

func label[T any](l *labels, object *T) int {
	key := weak.Make(object)
	if found, ok := l.known[key]; ok {
		return found.number
	}
	if l.known == nil {
		l.known = map[any]labelled{}
	}
	if len(l.known) >= l.pruneAt {
		maps.DeleteFunc(l.known, func(_ any, entry labelled) bool { return entry.gone() })
		l.pruneAt = 2*len(l.known) + 1024
	}
	l.issued++
	l.known[key] = labelled{l.issued, func() bool { return key.Value() == nil }}
	return l.issued
}
