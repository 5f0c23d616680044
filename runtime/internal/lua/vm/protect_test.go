package vm_test

import (
	"fmt"
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// identity lists every field of a state, private ones too: a pointer by its address.
func identity(L *lua.LState) (fields []any) {
	for _, field := range reflect.ValueOf(L).Elem().Fields() {
		if field.Kind() == reflect.Interface && !field.IsNil() {
			field = field.Elem()
		}
		switch field.Kind() {
		case reflect.Pointer, reflect.Func:
			fields = append(fields, field.Pointer())
		default:
			fields = append(fields, fmt.Sprint(field))
		}
	}
	return fields
}

func TestProtectPutsTheStateBackHoweverTheCallEnds(t *testing.T) {
	for source, fails := range map[string]bool{
		"local _ = 1":         false,
		"pcall(pcall, error)": false,
		"error('no')":         true,
		"crash()":             true,
		"coroutine.wrap(function() crash() end)()":      true,
		"local function f() f() end f()":                true,
		"local function f(...) f(1, 2, 3, ...) end f()": true,
		"local function f() assert(pcall(f)) end f()":   true,
	} {
		m := newMachine()
		L := m.Main()
		L.Register("crash", func(*lua.LState) int { panic("a bug in Go") })
		L.Push(lua.LString("kept"))
		before := identity(L)
		if failure := m.run(t, source); (failure != nil) != fails {
			t.Errorf("%s: %+v", source, failure)
		}
		if !reflect.DeepEqual(identity(L), before) || L.GetTop() != 1 || L.Get(1) != lua.LString("kept") {
			t.Errorf("%s: the state changed", source)
		}
		if failure := m.run(t, "return 1, 2"); failure != nil || L.GetTop() != 3 || L.Get(3) != lua.LNumber(2) {
			t.Errorf("%s: the next call gave %+v", source, failure)
		}
	}
}

func TestScriptsCannotTellThatStacksAreSwapped(t *testing.T) {
	for name, source := range map[string]string{
		"closures keep their variables after an error": `
			local n = 0
			local function add() n = n + 1 end
			pcall(error)
			add()
			assert(n == 1)`,
		"a closure from a failed call keeps its value": `
			local get
			pcall(function() local x = "mine" get = function() return x end error() end)
			pcall(function() local y = "other" return y end)
			assert(get() == "mine")`,
		"a coroutine is still itself, and yields afterwards": `
			local co
			co = coroutine.create(function()
				assert(select(2, pcall(coroutine.running)) == co)
				pcall(error)
				coroutine.yield("paused")
			end)
			assert(select(2, coroutine.resume(co)) == "paused")`,
		"nils among arguments and results are counted": `
			assert(select("#", pcall(function(...) return ... end, nil, nil)) == 3)`,
	} {
		if failure := newMachine().run(t, source); failure != nil {
			t.Errorf("%s: %v", name, failure.Value)
		}
	}
}

func TestAFailureKeepsItsFramesUntilItIsReleased(t *testing.T) {
	failure := newMachine().run(t, "local function inner(x)\nerror('no')\nend\ninner(7)")
	frames := failure.Frames()
	if len(frames) != 2 || frames[0].Line != 2 || frames[1].Line != 4 || frames[0].Variables()[0].Value != lua.LNumber(7) {
		t.Errorf("frames: %+v", frames)
	}
	if failure.Release(); len(failure.Frames()) != 0 {
		t.Error("frames are left")
	}
}
