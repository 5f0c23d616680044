// Package library is Lua 5.1's standard library with some of Lua 5.4's, less whatever reaches the
// host. It replaces gopher-lua's, which gives wrong answers and neither pays for its work nor checks
// a size.
package library

import (
	"bufio"
	"io"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/library/pattern"
	"terrarium/runtime/internal/lua/number"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/stdlib/random"
)

// Config is what the library takes from its host.
type Config struct {
	In     func() *bufio.Reader
	Out    io.Writer
	Random *random.Source
	// Clock returns the seconds that os.clock reports.
	Clock func() float64
	Now   func() time.Time
	// Memory returns the bytes that collectgarbage("count") reports.
	Memory func() int64
}

// library is the standard library of one Lua state.
type library struct {
	config      Config
	machine     *vm.Machine
	next, inext *lua.LFunction
	patterns    map[patternKey]*pattern.Pattern
	labels      labels
}

type entry struct {
	name string
	run  func(call) int
}

const registryKey = "library"

// Open adds the library to a machine. Names go in a fixed order, so that pairs repeats.
func Open(m *vm.Machine, config Config) {
	L, lib := m.Main(), &library{config: config, machine: m}
	L.G.Registry.RawSetString(registryKey, &lua.LUserData{Value: lib, Metatable: lua.LNil})
	globals := L.G.Global
	module := func(name string, entries []entry) *lua.LTable {
		table := L.CreateTable(0, len(entries)+2)
		lib.install(table, entries)
		globals.RawSetString(name, table)
		return table
	}
	globals.RawSetString("_G", globals)
	globals.RawSetString("_VERSION", lua.LString(lua.LuaVersion))
	lib.install(globals, baseFunctions)
	lib.next, lib.inext = globals.RawGetString("next").(*lua.LFunction), lib.function(nextItem)
	m.ListIterator = lib.inext
	module("coroutine", coroutineFunctions).RawSetString("yield", vm.NewYield())
	module("io", ioFunctions)
	addConstants(module("math", mathFunctions))
	module("os", osFunctions)
	shareWithStrings(L, module("string", stringFunctions))
	module("table", tableFunctions)
	module("utf8", utf8Functions).RawSetString("charpattern", lua.LString(charPattern))
}

func (lib *library) install(table *lua.LTable, entries []entry) {
	for _, e := range entries {
		table.RawSetString(e.name, lib.function(e.run))
	}
}

func (lib *library) function(run func(call) int) *lua.LFunction {
	const callCost = 5
	return lib.machine.Main().NewFunction(func(L *lua.LState) int {
		lib.machine.Used += callCost
		return run(call{L, lib})
	})
}

// FormatNumber returns a number as print shows it.
func FormatNumber(x float64) string { return number.Format(x) }

// ToString returns a value as print shows it. It may run a __tostring, so call it inside a run.
func ToString(L *lua.LState, value lua.LValue) string {
	lib := L.G.Registry.RawGetString(registryKey).(*lua.LUserData).Value.(*library)
	return call{L, lib}.show(value)
}
