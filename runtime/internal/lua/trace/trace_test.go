package trace_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/trace"
)

func init() { flag.Set("rapid.seed", "1") }

func run(t rapid.TB, text string, options *trace.Options) (recorded trace.Trace, printed string, used int64) {
	var out strings.Builder
	box := sandbox.New(sandbox.Config{Out: &out, Limits: sandbox.Limits{Instructions: 5_000_000}})
	main, err := box.Compile(diagnose.Source{Name: "t.lua", Text: text})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	stop := func(bool) trace.Trace { return trace.Trace{} }
	if options != nil {
		stop = trace.Start(box, *options).Stop
	}
	err = box.Run(func(L *lua.LState) { L.Push(main); L.Call(0, 0) })
	return stop(err != nil), out.String(), box.Used()
}

// summary gives each entry as its depth in dashes, its line and its outcome.
func summary(recorded trace.Trace) string {
	var lines []string
	for _, e := range recorded.Entries {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s%d %s", strings.Repeat("-", e.Depth), e.Line, e.Outcome())))
	}
	return strings.Join(lines, " | ")
}

func TestWhatIsRecorded(t *testing.T) {
	for text, want := range map[string]string{
		"local a, b = 1, 2\na, b = b, a\na = b\nb = 7":                        "1 a = 1, b = 2 | 2 a = 2, b = 1 | 3 a = 1 | 4 b = 7",
		"t = {}\nlocal k = 'x'\nt[k], t.y = 1, 2":                             `1 t = {} | 2 k = "x" | 3 t["x"] = 1, t.y = 2`,
		"local n = 3\nif n < 2 then\nelseif n > 2 and not x then\nend":        "1 n = 3 | 2 false (n is 3) | 3 true (n is 3, x is nil)",
		"local function f(n)\nreturn n + 1\nend\nlocal x = f(f(1))":           "1 | 4 x = 3 | -1 n = 1 | -2 returns 2 | -1 n = 2 | -2 returns 3",
		"local function f(n)\nif n > 0 then\nreturn f(n - 1)\nend\nend\nf(1)": "1 | 6 | -1 n = 1 | -2 true (n is 1) | -3 | --1 n = 0 | --2 false (n is 0)",
		"for i = 1, 100 do\nif i == 50 then\nx = i\nend\nend": "1 i = 1 | 2 false (i is 1) | 1 i = 2 | 2 false (i is 2) | 1 ... 47 more rounds of this loop | " +
			"1 i = 50 | 2 true (i is 50) | 3 x = 50 | 1 ... 49 more rounds of this loop | 1 i = 100 | 2 false (i is 100) | 1 the loop is over",
		"for _, v in ipairs({}) do\nx = v\nend":                                             "1 the loop is over",
		"local n = 0\nrepeat\nn = n + 1\nuntil n == 2":                                      "1 n = 0 | 2 | 3 n = 1 | 4 false (n is 1) | 2 | 3 n = 2 | 4 true (n is 2)",
		"local ok = pcall(function()\nerror('x')\nend)":                                     "1 ok = false | -1 | -2",
		"local function f()\nlocal x = nil + 1\nend\nf()":                                   "1 | 4 | -1 | -2 FAILED here",
		"local c = coroutine.wrap(function()\nlocal x = coroutine.yield()\nend)\nc()\nc(5)": "1 c = <function> | 4 | -1 | -2 | 5 | -2 goes on, x = 5",
	} {
		if recorded, _, _ := run(t, text, &trace.Options{}); summary(recorded) != want {
			t.Errorf("%s\n got %s\nwant %s", text, summary(recorded), want)
		}
	}
}

func TestAnEndlessLoopFoldsAndIsCut(t *testing.T) {
	recorded, _, _ := run(t, "local n = 0\nwhile true do\nn = n + 1\nend", &trace.Options{Instructions: 50_000})
	if text := recorded.Text(60); !recorded.Cut || len(recorded.Entries) > 12 || !strings.Contains(text, "more rounds") {
		t.Error(text)
	}
}

func TestALongTraceFoldsItsDeepestCalls(t *testing.T) {
	recorded, _, _ := run(t, "local function f(n)\nif n < 2 then return n end\nreturn f(n - 1) + f(n - 2)\nend\nx = f(15)", &trace.Options{})
	if text := recorded.Text(60); strings.Count(text, "\n") > 60 || !strings.Contains(text, "x = 610") || !strings.Contains(text, "more lines") {
		t.Error(text)
	}
}

// program draws statements, one to a line. With tell, each assignment and branch also prints its
// line, which is what the recorder must find in the program without.
func program(t *rapid.T, depth int) (plain, telling []string) {
	add := func(line, tell string) { plain, telling = append(plain, line), append(telling, line+tell) }
	block := func() {
		p, q := program(t, depth+1)
		plain, telling = append(plain, p...), append(telling, q...)
	}
	names := rapid.SampledFrom([]string{"a", "b", "g", "t.x", "t[1]"})
	for range rapid.IntRange(0, 3).Draw(t, "statements") {
		x, y := names.Draw(t, "x"), names.Draw(t, "y")
		switch kind := rapid.IntRange(0, 7-min(depth, 2)*2).Draw(t, "kind"); kind {
		case 0, 1:
			add(x+" = ("+y+" + 1) % 5", fmt.Sprintf(" print('@ %s = ' .. %[1]s)", x))
		case 2, 3:
			if x != y {
				add(x+" = "+y, fmt.Sprintf(" print('@ %s = ' .. %[1]s)", x))
			}
		case 4:
			add("if "+x+" < "+y+" or "+x+" == 3 then", " print('@ true')")
			block()
			add("end", "")
		case 5:
			add("for _ = 1, "+x+" do", "")
			block()
			add("end", "")
		case 6:
			add("pcall(function()", "")
			block()
			add("end)", "")
		case 7:
			add("repeat", "")
			block()
			add("until 1", "")
		}
	}
	return plain, telling
}

func TestARecordingAgreesWithPrintsAndChangesNoCount(t *testing.T) {
	const start = "local a, b, t = 0, 2, { 1, x = 4 } rawset(_G, 'g', 3)"
	wanted := regexp.MustCompile(`^([abg]|t\.x|t\[1\]) = \d$|^true \(`)
	rapid.Check(t, func(t *rapid.T) {
		plain, telling := program(t, 0)
		for i := range telling {
			telling[i] = strings.ReplaceAll(telling[i], "@", fmt.Sprint(i+2))
		}
		text := strings.Join(slices.Insert(plain, 0, start), "\n")
		_, want, _ := run(t, strings.Join(slices.Insert(telling, 0, start), "\n"), nil)
		recorded, _, used := run(t, text, &trace.Options{Rounds: 100, Variables: true})
		got := ""
		for _, e := range recorded.Entries {
			if outcome := e.Outcome(); wanted.MatchString(outcome) {
				got += fmt.Sprintln(e.Line, strings.Split(outcome, " (")[0])
			}
		}
		if _, _, unwatched := run(t, text, nil); got != want || used != unwatched {
			t.Fatalf("%s\ngot (%d instructions)\n%s\nwant (%d)\n%s", text, used, got, unwatched, want)
		}
	})
}
