package checks

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/classroom/trial"
)

// install gives the checks their Lua names. docs/assignments.md describes them.
func (n *session) install() {
	L := n.State()
	wrap := func(name string, run func(arguments) int) *lua.LFunction {
		return L.NewFunction(func(L *lua.LState) int { return run(argumentsOf(L, name)) })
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
		{"student", "world", n.worldStandIn},
		{"student", "search", n.search},
		{"student", "input", n.input},
		{"student", "call", n.callStudent},
		{"student", "solve", n.solve},
		{"student", "generate", n.generate},
		{"student", "apply", n.applyRule},
		{"student", "monster", n.monster},
		{"compare", "call", func(a arguments) int { return n.compareCall(a, false) }},
		{"compare", "any_order", func(a arguments) int { return n.compareCall(a, true) }},
		{"compare", "prints", n.comparePrints},
		{"compare", "changes", n.compareChanges},
		{"compare", "program", n.compareProgram},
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
type arguments struct{ luaarg.Reader }

func argumentsOf(L *lua.LState, name string) arguments {
	return arguments{luaarg.Reader{LState: L, Name: name}}
}

func (a arguments) list(value lua.LValue, param string) []lua.LValue {
	if value == lua.LNil {
		return nil
	}
	table := luaarg.As[*lua.LTable](a.Reader, value, param, "a list in braces")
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
		a.Fail("only plain data can go to a student's code, and %s is not", what)
	}
	return value
}

// plainFrom is plain for all the arguments from a position on. It is never nil.
func (a arguments) plainFrom(first int) []trial.Value {
	given := []trial.Value{}
	for position := first; position <= a.GetTop(); position++ {
		given = append(given, a.plain(position))
	}
	return given
}
