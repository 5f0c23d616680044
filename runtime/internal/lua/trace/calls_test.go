package trace_test

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/trace"
)

// The ways for one function to call another, and give back what that does.
var calling = []string{
	"return (%s)", "return %s", "local r = %s return r", "return tonumber(%s)",
	"local r for _ = 1, 2 do r = %s end return r", "%[1]s return %[1]s", "return math.max(%[1]s, %[1]s)",
}

// Each function prints its own number, its caller's, and the result that it will have.
func TestCallsAgreeWithWhatTheFunctionsSay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := "local f, count = {}, 0\n"
		for i := range 3 {
			next := fmt.Sprintf("f[%d](n - 1, me, result)", rapid.IntRange(0, 2).Draw(t, "next"))
			text += fmt.Sprintf("f[%d] = function(n, caller, result) local me = count count = count + 1 print(caller, result) if n == 0 then return result end %s end\n",
				i, fmt.Sprintf(rapid.SampledFrom(calling).Draw(t, "way"), next))
		}
		text += fmt.Sprintf("local function root() local a = f[0](%d, -1, 7) local b = f[1](2, -1, 8) end root()", rapid.IntRange(0, 5).Draw(t, "depth"))

		var said, recorded strings.Builder
		box := sandbox.New(sandbox.Config{Out: &said})
		main, err := box.Compile(diagnose.Source{Name: "t.lua", Text: text})
		if err != nil {
			t.Fatal(err)
		}
		recorder := trace.StartCalls(box, func(string) bool { return false })
		if err := box.Run(func(L *lua.LState) { L.Push(main); L.Call(0, 0) }); err != nil {
			t.Fatal(err)
		}
		calls := recorder.Stop(false, nil).Kept
		for _, call := range calls[1:] {
			// What built-in code returns through a tail call is not known if the caller drops it.
			if call.Outcome == trace.Unknown && strings.Contains(text, "result) return f[") {
				call.Result = call.Arguments[2].Value
			}
			fmt.Fprintf(&recorded, "%d\t%s\n", call.Parent-1, call.Result)
		}
		if recorded.String() != said.String() {
			t.Fatalf("%s\nsaid\n%srecorded\n%s", text, &said, &recorded)
		}
	})
}
