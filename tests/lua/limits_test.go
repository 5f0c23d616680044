package lua_test

import (
	"slices"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

var tight = []string{"--max-instructions", "4000000", "--max-memory", "24"}

func TestRunawayAndHonestPrograms(t *testing.T) {
	eachProgram(t, "testdata/limits.jsonl", func(t *testing.T, p program) {
		desk := harness.NewDesk(t)
		desk.Write("../outside.lua", "return true")
		if len(p.Stops) == 0 {
			expect(t, "output", desk.Lua(p.Source).OK(), *p.Stdout)
			return
		}
		result := desk.Lua(p.Source, tight...)
		switch {
		case result.Status == 0 && p.Stdout != nil:
			expect(t, "output", result.Out, *p.Stdout)
		case !slices.Contains(p.Stops, result.Status) || strings.Contains(result.Out, "survived"):
			t.Errorf("exit status %d, want one of %v\n%.500s", result.Status, p.Stops, result.Err)
		case !strings.Contains(result.Err, "main.lua:1") || len(result.Err) > 8000:
			t.Errorf("the message must be short and name the line:\n%.2000s", result.Err)
		}
	})
}

func TestStopsNameTheirLimit(t *testing.T) {
	const budget, memory = "limit of 4,000,000 instructions", "its 24 MiB of memory"
	flags := map[string]string{budget: "--max-instructions", memory: "--max-memory"}
	for source, limit := range map[string]string{
		"while true do end":                                                      budget,
		"while true do local t = {} t[499999] = 1 end":                           budget,
		"for i = 1, 1e6 do local t = {} t[i] = 1 end":                            budget,
		"while true do rawset({}, 200000, 1) end":                                budget,
		"while true do table.insert({}, 200000, 1) end":                          budget,
		"table.insert({}, -1e15, 1)":                                             budget,
		"local a, b = ('x'):rep(2e6), ('x'):rep(2e6) while a <= b do end":        budget,
		"local function f(...) return f(1, ...) end f()":                         budget,
		"while true do pcall(error) end":                                         budget,
		"while true do math.fmod(1e308, 1e-300) end":                             budget,
		"while true do loadstring(('x = 1 '):rep(1000)) end":                     budget,
		"local s = ('1'):rep(1e6) while true do tonumber(s) end":                 budget,
		"local s = ('('):rep(1e5) s:find('%b()')":                                budget,
		"local s = ('a'):rep(1e4) s:gsub('', ('%0'):rep(1e4))":                   budget,
		"local t = {} for i = 1, 1e9 do t[-i] = 1 t[-i] = nil next(t) end":       budget,
		"local function f() return 1 + f() end while true do pcall(f) end":       budget,
		"local function f() pcall(f) pcall(f) end f()":                           budget,
		"print(('x'):rep(2 ^ 53))":                                               memory,
		"local s = ('x'):rep(1e7) print(s, s, s, s, s, s)":                       memory,
		"local s = ('x'):rep(1e7) print(('%s'):rep(6):format(s, s, s, s, s, s))": memory,
		"local t = {} while true do t = { t, [2000] = 1, ('x'):rep(1e7) } end":   memory,
	} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			result := harness.NewDesk(t).Lua("\n"+source, tight...)
			for _, want := range []string{"main.lua:2", limit, flags[limit]} {
				if result.Status != 3 || !strings.Contains(result.Err, want) {
					t.Fatalf("want status 3 and %q, got %d:\n%.1000s", want, result.Status, result.Err)
				}
			}
		})
	}
}

func TestFixedLimitsAreExact(t *testing.T) {
	const source = `
local function fits(make, limit)
  print(pcall(make, limit) == true, (pcall(make, limit + 1)), (pcall(make, limit * 30)))
end
local function compiles(before, piece, after)
  return function(n) assert(loadstring(before .. piece:rep(n) .. after)) end
end
fits(function(n) unpack({}, 1, n) end, 8000)
fits(function(n) ("x"):rep(n):byte(1, -1) end, 8000)
fits(function(n) ("x"):match(("()"):rep(n)) end, 32)
fits(function(n) ("x"):match(("x?"):rep(n)) end, 20000)
fits(function(n) ("%" .. n .. "d"):format(1) end, 99)
fits(compiles("", " ", ""), 2 ^ 20)
fits(compiles("return ", "not ", "1"), 998)
fits(compiles("", "local x ", ""), 200)
local function nest(n) if n > 0 then assert(pcall(nest, n - 1)) end end
fits(nest, 198)
local function recurse(n) if n > 0 then recurse(n - 1) end end
fits(recurse, 19999)
`
	expect(t, "output", harness.NewDesk(t).Lua(source).OK(), strings.Repeat("true\tfalse\tfalse\n", 10))
}

func TestStopsAtTheSamePlace(t *testing.T) {
	const source = "for n = 1, 1e9 do local _ = { tostring({}) .. n } if n % 7 == 0 then print(n) end end"
	desk := harness.NewDesk(t)
	first := desk.Lua(source, tight...)
	if first.Status != 3 || first.Out == "" {
		t.Fatalf("exit status %d\n%s", first.Status, first.Err)
	}
	expect(t, "the second run", desk.Lua(source, tight...).Out, first.Out)
}

func TestPromptOutlivesEveryStop(t *testing.T) {
	const entries = `world = World({ rows = 5, cols = 5 })
bug = world:add(Bug(), 4, 2)
while true do end
do local s = "x" while true do s = s .. s end end
do local function f() return 1 + f() end f() end
:step
hoard = {} while true do hoard = { hoard, x = 1 } end
do local n = 0 for _ = 1, 1e5 do n = n + 1 end print("counted", n) end
hoard = nil
do local n, t = 0, {} function count() n = n + 1 return n end while true do t = { t, x = 1 } end end
print(#("x"):rep(1.5e7), count(), bug:location())
`
	result := harness.NewDesk(t).Pipe(entries, "--max-instructions", "20000000", "--max-memory", "32")
	for _, want := range []string{"counted\t100000\n", "15000000\t1\t(3, 2)\n"} {
		if !strings.Contains(result.Out, want) {
			t.Errorf("no %q in:\n%s\n%s", want, result.Out, result.Err)
		}
	}
}
