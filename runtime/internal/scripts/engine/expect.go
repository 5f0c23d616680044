package engine

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/words"
)

// addExpect gives the table expect its functions.
func (e *Engine) addExpect() {
	L := e.State()
	expect := L.G.Global.RawGetString("expect").(*lua.LTable)
	expect.RawSetString("equal", L.NewFunction(e.expectEqual))
	expect.RawSetString("that", L.NewFunction(expectThat))
}

func expectThat(L *lua.LState) int {
	r := luaarg.Reader{LState: L, Name: "expect.that"}
	message := "this should be true, but it is " + r.Get(1).String()
	if r.Has(2) {
		message = r.Text(r.Get(2), "the message")
	}
	if r.Get(1).Type() == lua.LTFunction {
		r.Fail("the condition is a function, which is always true. Call it, with brackets")
	}
	if lua.LVIsFalse(r.Get(1)) {
		r.RaiseError("%s", message)
	}
	return 0
}

func (e *Engine) expectEqual(L *lua.LState) int {
	r := luaarg.Reader{LState: L, Name: "expect.equal"}
	if r.GetTop() < 2 {
		r.Fail("give two values: what you got, and what you wanted")
	}
	what := ""
	if r.Has(3) {
		what = r.Text(r.Get(3), "what is compared")
	}
	d, differs := e.difference(L, r.Get(1), r.Get(2))
	if !differs {
		return 0
	}
	got, wanted := showPair(L, d.got, d.wanted)
	if d.path != "" {
		got += fmt.Sprintf("\ngot:    %s\nwanted: %s", inspect.Brief(r.Get(1)), inspect.Brief(r.Get(2)))
		what = cmp.Or(what, "the table") + " at " + d.path
	}
	r.RaiseError("%s should be %s, but it is %s", cmp.Or(what, "this"), wanted, got)
	return 0
}

// comparison is two values, and the keys that lead to them.
type comparison struct {
	got, wanted lua.LValue
	path        string
}

// difference finds the shallowest place where two values differ.
func (e *Engine) difference(L *lua.LState, got, wanted lua.LValue) (comparison, bool) {
	seen := map[[2]*lua.LTable]bool{}
	for waiting := []comparison{{got, wanted, ""}}; len(waiting) > 0; waiting = waiting[1:] {
		c := waiting[0]
		a, isTable := c.got.(*lua.LTable)
		b, bothTables := c.wanted.(*lua.LTable)
		if L.Equal(c.got, c.wanted) || seen[[2]*lua.LTable{a, b}] {
			continue
		}
		if !isTable || !bothTables || L.GetMetaField(a, "__eq") != lua.LNil {
			return c, true
		}
		seen[[2]*lua.LTable{a, b}] = true
		for _, table := range []*lua.LTable{b, a} {
			for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
				e.Charge(L, 50)
				if x, y := vm.Get(a, key), vm.Get(b, key); x != y && (table == b || y == lua.LNil) {
					waiting = append(waiting, comparison{x, y, fmt.Sprintf("%.80s[%s]", c.path, inspect.Brief(key))})
				}
			}
		}
	}
	return comparison{}, false
}

// showPair shows two values that differ, so that they look different.
func showPair(L *lua.LState, a, b lua.LValue) (string, string) {
	show := func(value lua.LValue) string {
		if text, ok := value.(lua.LString); ok {
			return fmt.Sprintf("%q", words.Shorten(string(text), 400, "..."))
		}
		text := words.Shorten(inspect.Show(L, value), 400, "...")
		if value.Type() == lua.LTUserData && !strings.Contains(text, " ") {
			text += " (" + luaarg.Sort(value) + ")"
		}
		return text
	}
	first, second := show(a), show(b)
	x, isNumber := a.(lua.LNumber)
	y, bothNumbers := b.(lua.LNumber)
	switch {
	case first != second:
		return first, second
	case isNumber && bothNumbers:
		return fmt.Sprint(float64(x)), fmt.Sprint(float64(y))
	}
	return "another one that looks the same", second
}
