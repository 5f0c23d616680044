package fields_test

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"

	"terrarium/internal/fields"
	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestAnObjectIsLikeATableOverItsMethods(t *testing.T) {
	names := []string{"", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "ka", "kb", "kc"}
	L := lua.NewState(lua.Options{SkipOpenLibs: true})
	rapid.Check(t, func(t *rapid.T) {
		object, own, methods := &fields.Object{Methods: fields.NewMethods(L.NewTable())}, L.NewTable(), L.NewTable()
		for i := range rapid.IntRange(0, 80).Draw(t, "changes") {
			name, value := rapid.SampledFrom(names).Draw(t, "name"), lua.LValue(lua.LNumber(i))
			if own.RawGetString(name) != lua.LNil && rapid.Bool().Draw(t, "clears") {
				value = lua.LNil
			}
			if rapid.Bool().Draw(t, "is a method") {
				object.Methods.Set(name, value)
				methods.RawSetString(name, value)
			} else {
				if !object.Replace(name, value) {
					object.Set(name, value)
				}
				own.RawSetString(name, value)
			}
			for _, name := range names {
				want := own.RawGetString(name)
				if want == lua.LNil {
					want = methods.RawGetString(name)
				}
				if got := object.Get(lua.LString(name)); got != want {
					t.Fatalf("%q is %v, not %v", name, got, want)
				}
			}
		}
		for key := lua.LValue(lua.LNil); ; {
			got, _ := object.Table().Next(key)
			if key, _ = own.Next(key); got != key {
				t.Fatalf("pairs gave %v, not %v", got, key)
			} else if key == lua.LNil {
				return
			}
		}
	})
}
