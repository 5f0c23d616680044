package diagnose_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
)

func marking(text, part string) *diagnose.Diagnostic {
	start := strings.Index(text, part)
	d := diagnose.Source{Name: "main.lua", Text: text}.At(start, start+len(part))
	d.Message = "wrong"
	return d
}

func TestMarkerLinesUp(t *testing.T) {
	long := strings.Repeat("x", 200)
	for _, c := range []struct{ text, code, marker string }{
		{"a = HERE + 1", "a = HERE + 1", "    ^^^^"},
		{"\tf(\tHERE)", "    f(    HERE)", "          ^^^^"},
		{`f("你好", HERE)`, `f("你好", HERE)`, "          ^^^^"},
		{"f('e\u0301', HERE)", "f('e\u0301', HERE)", "       ^^^^"},
		{"f('\x1b\u202e', HERE)", "f('␛·', HERE)", "        ^^^^"},
		{long + "HERE" + long, "..." + long[:33] + "HERE" + long[:60] + "...", strings.Repeat(" ", 36) + "^^^^"},
	} {
		want := "main.lua:1: wrong\n  1 | " + c.code + "\n    | " + c.marker
		if got := marking(c.text, "HERE").Render(false); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestColorOnlyWhenAsked(t *testing.T) {
	d := marking("a = b", "b")
	if strings.Contains(d.Render(false), "\x1b") || !strings.Contains(d.Render(true), "\x1b[") {
		t.Errorf("got %q and %q", d.Render(false), d.Render(true))
	}
}

func TestAnyDiagnosticIsShort(t *testing.T) {
	flood := strings.Repeat("\x01\n", 50_000)
	d := diagnose.Diagnostic{
		File: flood, Line: 1, Message: flood, Fix: flood, Notes: []string{flood, flood}, Trace: []string{flood},
		Excerpt: diagnose.Excerpt{Before: flood, Marked: flood, After: flood},
	}
	if length := len(d.Render(true)); length >= 8000 {
		t.Errorf("the message is %d bytes long", length)
	}
}

func failureOf(t *testing.T, err error) *diagnose.Diagnostic {
	t.Helper()
	d, ok := errors.AsType[*diagnose.Diagnostic](err)
	if !ok {
		t.Fatalf("got %v, want a diagnostic", err)
	}
	return d
}

func run(t *testing.T, text string) *diagnose.Diagnostic {
	t.Helper()
	return failureOf(t, newEngine(nil).RunScript(diagnose.Source{Name: "main.lua", Text: text}))
}

const countdown = `local function count(n, steps)
  if n == 0 then return stpes + 1 end
  return 1 + count(n - 1, steps)
end
count(30, 0)`

func TestWholeMessage(t *testing.T) {
	want := `main.lua:2: stpes has no value (it is nil)
  2 |   if n == 0 then return stpes + 1 end
    |                         ^^^^^
  Did you mean steps (line 1)?
  count was called from main.lua:3 (30 times)
  count was called from main.lua:5`
	if diff := cmp.Diff(want, run(t, countdown).Render(false)); diff != "" {
		t.Error(diff)
	}
}

func TestSurvivesJSON(t *testing.T) {
	sent, received := run(t, countdown), &diagnose.Diagnostic{}
	data, err := json.Marshal(sent)
	if err := errors.Join(err, json.Unmarshal(data, received)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(sent, received); diff != "" {
		t.Error(diff)
	}
}

func TestLibraryFailureBlamesTheUsersLine(t *testing.T) {
	d := run(t, "local lists = require('lists')\nlocal kept = lists.filter({ 1 }, 5)")
	if d.File != "main.lua" || d.Line != 2 || strings.Contains(d.Render(false), "stdlib") {
		t.Errorf("got %v", d)
	}
}

func TestExplainingRunsNoScript(t *testing.T) {
	e := newEngine(nil)
	err := e.RunScript(diagnose.Source{Name: "main.lua", Text: `calls = 0
local function count() calls = calls + 1 end
local t = setmetatable({}, { __index = count, __tostring = count, __len = count })
print(t.missing + 1)`})
	if d := failureOf(t, err); d.Excerpt.Marked != "t.missing" {
		t.Errorf("got %v", d)
	}
	if calls := e.State().GetGlobal("calls"); calls != lua.LNumber(1) {
		t.Errorf("metamethods ran %v times, want once", calls)
	}
}

func TestSourcesOfOneNameKeepTheirOwnText(t *testing.T) {
	e := newEngine(nil)
	if err := e.RunScript(diagnose.Source{Name: "prompt", Text: "function f(t) return t.a.b end"}); err != nil {
		t.Fatal(err)
	}
	d := failureOf(t, e.RunScript(diagnose.Source{Name: "prompt", Text: "f({})"}))
	if want := (diagnose.Excerpt{Before: "function f(t) return ", Marked: "t.a", After: ".b end"}); d.Excerpt != want {
		t.Errorf("got %v", d)
	}
	d = failureOf(t, e.RunScript(diagnose.Source{Name: "prompt", Text: "return n + 1", Added: len("return ")}))
	if want := (diagnose.Excerpt{Marked: "n", After: " + 1"}); d.Excerpt != want {
		t.Errorf("got %v", d)
	}
}

func TestUnfinished(t *testing.T) {
	for want, entries := range map[bool][]string{
		true: {
			"function f()", "if x then", "if x", "for i = 1, 3 do\nprint(i)", "repeat", "t = {", "t = { 1,", "print(", "f(1,", "t[",
			"x =", "1 +", "x ..", "x = 1 and", "not", "s = [[a", "--[[ note", "local", "print('a\\",
		},
		false: {
			"bug:move", "x +* 1", "print(1e)", "print('a", "end", "if x:", "if (x) {", "n += 1", "x y", "print(1))", "x = 1", "",
			"function f()\nn++", "f(bug:move",
		},
	} {
		for _, entry := range entries {
			if got := diagnose.Unfinished(entry); got != want {
				t.Errorf("Unfinished(%q) = %v", entry, got)
			}
		}
	}
}

func TestAdviceOnATerminalBreaksBetweenWords(t *testing.T) {
	d := diagnose.Diagnostic{Message: "oops", Fix: strings.Repeat("advice ", 20)}
	if lines := strings.Split(d.Render(true), "\n"); len(lines) != 3 || !strings.HasSuffix(lines[1], "advice") {
		t.Errorf("got %q", lines)
	}
}
