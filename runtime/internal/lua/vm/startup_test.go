package vm

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestAnotherLayoutOfGopherLuaIsRefused(t *testing.T) {
	state := reflect.TypeFor[lua.LState]()
	for name, check := range map[string]func(){
		"a new field":     func() { requireFields(state, stateFields[1:]) },
		"a renamed field": func() { checkMirror[struct{ frame int }](state) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was accepted")
				}
			}()
			check()
		})
	}
}
