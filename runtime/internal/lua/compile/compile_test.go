package compile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/syntax"
)

// numbered repeats a piece of source with # standing for 1, 2, 3 and so on.
func numbered(piece string, count int) string {
	var source strings.Builder
	for i := range count {
		source.WriteString(strings.ReplaceAll(piece, "#", fmt.Sprint(i+1)))
	}
	return source.String()
}

func TestRefusalsHaveALine(t *testing.T) {
	for source, want := range map[string]string{
		numbered("local a# ", 201):                                                    "too many local variables",
		numbered("g# = 1 ", 5000):                                                     "too many global names",
		"f(" + numbered("#, ", 300) + "0)":                                            "values at once",
		"x = x" + strings.Repeat(" + x", 20_000):                                      "nested too deeply",
		"x = " + strings.Repeat("{", 1_000_000):                                       "nested too deeply",
		"x = " + strings.Repeat("- ", 500_000):                                        "nested too deeply",
		"if x then " + strings.Repeat("f()", 7e4) + "end":                             "block is too long",
		numbered("local a# ", 61) + "function f() " + numbered("a# = 1 ", 61) + "end": "from outside itself",
	} {
		_, err := compile.Compile("main.lua", "\n"+source)
		if refusal, ok := errors.AsType[*syntax.TooBig](err); !ok || refusal.Line != 2 || !strings.Contains(refusal.Message, want) {
			t.Errorf("%.30s: got %#v, want %q on line 2", source, err, want)
		}
	}
}

func run(source string) (string, error) {
	var out strings.Builder
	s := sandbox.New(sandbox.Config{Out: &out, Limits: sandbox.Limits{Instructions: 1_000_000, MemoryMiB: 256}})
	main, err := s.Compile(diagnose.Source{Name: "main.lua", Text: source})
	if err == nil {
		err = s.Run(func(L *lua.LState) {
			L.Push(main)
			L.Call(0, 0)
		})
	}
	return out.String(), err
}

func TestBigFunctions(t *testing.T) {
	for name, c := range map[string][2]string{
		"more constants than an instruction can name": {
			"local t = {" + numbered("k# = #.5, ", 400) + "} function t:late() return self.k400 % 1000.25 end " +
				"t.last, t[7777] = t:late(), { 1, 2, 3, z = true } print(t.last + 0.125, #t[7777], t.none == nil)",
			"400.625\t3\ttrue\n",
		},
		"the most locals":   {numbered("local a# = # ", 200) + "a1, a200 = a200, a1 print(a1 .. a200)", "2001\n"},
		"many globals":      {numbered("g# = # ", 3000) + "print(g3000 - g300)", "2700\n"},
		"a long elseif":     {"local x = 900 if false then " + numbered("elseif x == # then print(#) ", 900) + "end", "900\n"},
		"a long flat table": {"print(#{" + numbered("-#, ", 60_000) + "})", "60000\n"},
		"a long flat file":  {"local x = 0 " + strings.Repeat("math.abs(-1) x = x - 1 ", 5000) + "print(x)", "-5000\n"},
	} {
		if got, err := run(c[0]); got != c[1] || err != nil {
			t.Errorf("%s: printed %q, want %q; error: %v", name, got, c[1], err)
		}
	}
}

func TestFaultOnALaterLineOfAnExpression(t *testing.T) {
	got, _ := run("print(pcall(function()\nreturn 'a' ..\nname\n.. 'b' end))")
	if want := "false\tmain.lua:3: attempt to concatenate global 'name' (a nil value)\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCachedSharesPrototypes(t *testing.T) {
	first, _ := compile.Cached("a.lua", "return 1")
	again, _ := compile.Cached("a.lua", "return 1")
	renamed, _ := compile.Cached("b.lua", "return 1")
	if first != again || renamed.SourceName != "b.lua" {
		t.Error("the cache must go by name and text")
	}
}

// FuzzRun requires that no source makes the compiler or the machine panic.
func FuzzRun(f *testing.F) {
	for _, source := range []string{
		"local a, b = ..., { ..., x = 1 } a, b[a or 1] = b, #b .. 2 ^ 3 return a:b(...)",
		"for k, v in pairs(string) do pcall(v, 'a%', -1, 2) end for _, f in next, table do pcall(f, { 1 }, 3, 0) end",
		"repeat local f = coroutine.wrap(function(...) return coroutine.yield(arg) end) until f(f) and not f()",
		"local t = setmetatable({}, { __call = print, __index = rawget, __concat = error }) for i = 1, t.x or 2 do t(i .. t) end",
	} {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := run(source); err != nil && strings.Contains(err.Error(), "own fault") && !strings.Contains(source, "own fault") {
			t.Fatal(err)
		}
	})
}
