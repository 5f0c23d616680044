package loader

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// ownMeta is the metatable that a script gave _G. The real one stays the loader's, and defers to
// this one for whatever the folder does not define.
type ownMeta struct {
	table *lua.LTable
	by    *file // nil unless a file set it while it loaded
}

// watchGlobals makes reading an unknown global load the file that defines it.
func (l *Loader) watchGlobals(L *lua.LState) {
	l.meta = L.CreateTable(0, 2)
	l.meta.RawSetString("__index", L.NewFunction(l.missingGlobal))
	l.globals.Metatable = l.meta
	for _, name := range []string{"getmetatable", "setmetatable"} {
		function := l.globals.RawGetString(name).(*lua.LFunction)
		plain := function.GFunction
		function.GFunction = func(L *lua.LState) int {
			if table, _ := L.Get(1).(*lua.LTable); table != l.globals {
				return plain(L)
			}
			return l.withOwnMeta(L, plain)
		}
	}
}

// withOwnMeta runs getmetatable or setmetatable on _G as if the loader's metatable were not there.
func (l *Loader) withOwnMeta(L *lua.LState, plain lua.LGFunction) int {
	if l.globals.Metatable = lua.LNil; l.ownMeta.table != nil {
		l.globals.Metatable = l.ownMeta.table
	}
	defer func() {
		if table, _ := l.globals.Metatable.(*lua.LTable); table != l.ownMeta.table {
			l.ownMeta = ownMeta{table, l.current()}
			l.watchNewGlobals()
		}
		l.globals.Metatable = l.meta
	}()
	return plain(L)
}

// ownHandler returns a field of the script's metatable for _G. Other files load without it, so
// that it does not matter when they do.
func (l *Loader) ownHandler(event string) lua.LValue {
	if l.ownMeta.table == nil || l.Loading() && l.current() != l.ownMeta.by {
		return lua.LNil
	}
	return l.ownMeta.table.RawGetString(event)
}

func (l *Loader) watchNewGlobals() {
	l.meta.RawSetString("__newindex", l.box.State().NewFunction(l.newGlobal))
}

// missingGlobal is the __index of the globals.
func (l *Loader) missingGlobal(L *lua.LState) int {
	l.box.Charge(L, 20)
	if name, ok := L.Get(2).(lua.LString); ok {
		l.search(L, key{kindGlobal, string(name)}, func() bool { return l.globals.RawGet(name) != lua.LNil })
	}
	switch value, handler := vm.Get(l.globals, L.Get(2)), l.ownHandler("__index"); {
	case value != lua.LNil || handler == lua.LNil:
		L.Push(value)
	case handler.Type() == lua.LTFunction:
		L.Insert(handler, 1)
		L.Call(2, 1)
	default:
		L.Push(vm.Of(L).Index(handler, L.Get(2)))
	}
	return 1
}

// newGlobal is the __newindex of the globals. At the prompt it notes those that scripts make as
// they run, which a fresh start would not have.
func (l *Loader) newGlobal(L *lua.LState) int {
	name, value := L.Get(2), L.Get(3)
	if l.live && !l.Loading() && name.Type() == lua.LTString {
		l.noteMaker(L, name.String())
	}
	switch handler := l.ownHandler("__newindex"); handler.Type() {
	case lua.LTNil:
		vm.Of(L).RawSet(l.globals, name, value)
	case lua.LTFunction:
		L.Insert(handler, 1)
		L.Call(3, 0)
	default:
		L.SetTable(handler, name, value)
	}
	return 0
}
