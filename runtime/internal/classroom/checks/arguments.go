package checks

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/classroom/trial"
)

// install gives the checks their Lua names. docs/assignments.md describes them.
func (n *session) install() {
	L := n.State()
	wrap := func(name string, run func(arguments) int) *lua.LFunction {
		return L.NewFunction(func(L *lua.LState) int { return run(arguments{L, name}) })
	}
	L.SetGlobal("check", wrap("check", n.define))
	require := L.GetGlobal("require")
	L.SetGlobal("require", L.NewFunction(func(L *lua.LState) int {
		if L.Get(1) == lua.LString("checks") && n.helpers != nil {
			L.Push(n.helpers)
		} else {
			L.Insert(require, 1)
			L.Call(L.GetTop()-1, 1)
		}
		return 1
	}))
	for _, entry := range []struct {
		table, name string
		run         func(arguments) int
	}{
		{"student", "class", n.standIn},
		{"student", "call", n.callStudent},
		{"student", "solve", n.solve},
		{"student", "generate", n.generate},
		{"student", "apply", n.applyRule},
		{"student", "monster", n.monster},
		{"compare", "call", func(a arguments) int { return n.compareCall(a, false) }},
		{"compare", "any_order", func(a arguments) int { return n.compareCall(a, true) }},
		{"compare", "world", n.compareWorld},
		{"compare", "chances", n.compareChances},
		{"expect", "that", n.expectThat},
		{"expect", "equal", n.expectEqual},
		{"expect", "world", n.expectWorld},
	} {
		table, ok := L.G.Global.RawGetString(entry.table).(*lua.LTable)
		if !ok {
			table = L.NewTable()
			L.SetGlobal(entry.table, table)
		}
		table.RawSetString(entry.name, wrap(entry.table+"."+entry.name, entry.run))
	}
}

// arguments reads what a check passed to one of those names. Its errors are for the teacher.
type arguments struct {
	*lua.LState
	name string
}

func (a arguments) fail(format string, args ...any) {
	a.RaiseError("%s: %s", a.name, fmt.Sprintf(format, args...))
}

func (a arguments) wrong(value lua.LValue, param, wanted string) {
	a.fail("%s should be %s, not %s", param, wanted, shorten(trial.Copy(value).String(), 40))
}

func (a arguments) text(position int, param string) string { return a.textOf(a.Get(position), param) }

func (a arguments) textOf(value lua.LValue, param string) string {
	text, ok := value.(lua.LString)
	if !ok {
		a.wrong(value, param, "text in quotes")
	}
	return string(text)
}

func (a arguments) function(position int, param string) *lua.LFunction {
	function, ok := a.Get(position).(*lua.LFunction)
	if !ok {
		a.wrong(a.Get(position), param, "a function")
	}
	return function
}

func (a arguments) whole(value lua.LValue, param string, otherwise, least, most int) int {
	if value == lua.LNil {
		return otherwise
	}
	number, ok := value.(lua.LNumber)
	if !ok || !(number >= lua.LNumber(least) && number <= lua.LNumber(most)) || number != lua.LNumber(int(number)) {
		a.wrong(value, param, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return int(number)
}

// options reads a table of settings that may be left out.
func (a arguments) options(position int, names ...string) *lua.LTable {
	if a.Get(position) == lua.LNil {
		return a.NewTable()
	}
	table, ok := a.Get(position).(*lua.LTable)
	if !ok {
		a.wrong(a.Get(position), "the settings", fmt.Sprintf("a table such as { %s = ... }", names[0]))
	}
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if key == lua.LString("hidden") {
			a.fail("to hide a check, move it to hidden.lua")
		} else if !slices.Contains(names, key.String()) {
			a.fail("there is no setting %v; the settings are %s", trial.Copy(key), strings.Join(names, ", "))
		}
	}
	return table
}

func (a arguments) list(value lua.LValue, param string) []lua.LValue {
	if value == lua.LNil {
		return nil
	}
	table, ok := value.(*lua.LTable)
	if !ok {
		a.wrong(value, param, "a list in braces")
	}
	items := make([]lua.LValue, table.Len())
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	return items
}

// plain copies an argument that is to go to the student's code.
func (a arguments) plain(position int) trial.Value {
	value := trial.Copy(a.Get(position))
	if what := value.Uncopyable(); what != "" {
		a.fail("only plain data can go to a student's code, and %s is not", what)
	}
	return value
}
