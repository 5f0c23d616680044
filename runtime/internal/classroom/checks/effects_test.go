package checks

import (
	"strings"
	"testing"

	"terrarium/runtime/internal/classroom/result"
)

func TestWhatACallPrintsAndChanges(t *testing.T) {
	const sorts, greets = "table.sort(list)", "print('Hello') print('Ada')"
	const finds = "for i, n in ipairs(list) do if n == 9 then return i end end"
	for _, c := range []struct{ how, solution, student, complaint string }{
		{"call", sorts, "", "should leave argument 1 as { 1, 2, 3 }"},
		{"call", sorts, "return { 1, 2, 3 }", "left it as"},
		{"call", sorts, sorts + " return list", ""},
		{"call", sorts + " return nil", "", "should leave"},
		{"call", sorts, sorts + " print('done')", "should print nothing"},
		{"call", greets, "", "printed nothing"},
		{"call", greets, "print('Hello')", `should print "Ada" on line 2`},
		{"call", greets, greets + " print(1)", "should stop printing after line 2"},
		{"call", greets, `io.write("Hello \r\nAda")`, ""},
		{"call", greets, greets + " list[1] = 0", "should leave"},
		{"call", "for i = 1, 50 do print(i) end", "for i = 1, 50 do print(i % 50) end", `"50" on line 50`},
		{"call", "print(('a'):rep(900) .. 'b')", "print(('a'):rep(900) .. 'c')", `ac"`},
		{"call", finds, "print('looking') " + sorts, ""},
		{"call", finds, "return 1", "should return nil"},
		{"call", "return 1", "print('thinking') " + sorts + " return 1", ""},
		{"prints", greets + " return 1", "return 1", "printed nothing"},
		{"prints", greets + " return 1", greets + " " + sorts, ""},
		{"changes", "return table.remove(list)", "return list[3]", "should leave argument 1 as { 3, 1 }"},
		{"changes", sorts, sorts + " print('done') return 1", ""},
	} {
		function := func(body string) string { return "function f(list) " + body + " end" }
		got := run(t, `check("c", function() compare.`+c.how+`("f", { 3, 1, 2 }) end)`, function(c.solution), function(c.student))[0]
		if want := map[bool]result.Status{true: result.Passed, false: result.Wrong}[c.complaint == ""]; got.Status != want || !strings.Contains(got.Message, c.complaint) {
			t.Errorf("%+v: %s\n%s", c, got.Status, got.Message)
		}
	}
}

func TestACheckSuppliesInput(t *testing.T) {
	const checks = `check("c", { rounds = 3 }, function(round) student.input("Ada", round, "stop") compare.program("work.lua") end)`
	const solution = `print("Name?") local name = io.read() print(name, io.read("*n") + 1)`
	for student, want := range map[string]result.Status{
		`runs = (runs or 0) + 1 print("Name?") print(io.read(), tonumber(io.read()) + runs) repeat until io.read() == "stop"`: result.Passed,
		`print("Name?") print("Ada", 2)`:  result.Wrong,
		`repeat until io.read() == "end"`: result.Stopped,
		`print(`:                          result.Broken,
	} {
		if got := run(t, checks, solution, student)[0]; got.Status != want {
			t.Errorf("%s: %s\n%s", student, got.Status, got.Message)
		}
	}
	const asks = `check("c", function() student.input(4) for _ = 1, 2 do expect.equal(student.call("f"), "4") end end)`
	if got := run(t, asks, "", "function f() return io.read() end")[0]; got.Status != result.Passed {
		t.Error(got.Message)
	}
}
