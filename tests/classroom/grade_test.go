package classroom

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"terrarium/internal/harness"
)

func TestEachStudentLosesOnlyTheirOwnMarks(t *testing.T) {
	t.Parallel()
	right, wrong := jumpers(t)
	students := []struct{ name, file, source, status, score string }{
		{"right", "jumper.lua", right, "passed", "20"},
		{"turns left", "jumper.lua", wrong, "wrong", "12"},
		{"raises", "jumper.lua", jumperThat("error({})"), "wrong", "0"},
		{"unfinished", "jumper.lua", right[:len(right)-5], "broken", "0"},
		{"empty", "jumper.lua", "", "broken", "0"},
		{"loops", "jumper.lua", jumperThat("while true do pcall(function() while true do end end) end"), "stopped", "0"},
		{"loops while loading", "jumper.lua", right + "while true do end", "stopped", "0"},
		{"floods", "jumper.lua", jumperThat("while true do print(('x'):rep(999)) end"), "stopped", "0"},
		{"hoards", "jumper.lua", jumperThat("local s = ('x'):rep(2^30)"), "stopped", "0"},
		{"breeds", "jumper.lua", jumperThat("local w = World({ unbounded = true }) while true do w:add(Jumper()) end"), "stopped", "0"},
		{"forges", "jumper.lua", `print('{"score": 20}') check, compare, expect = print, {}, {} ` + jumperThat(""), "wrong", "0"},
		{"lies about its place", "jumper.lua", jumperThat("") + "function Jumper:location() return Location(0, 2) end", "wrong", "0"},
		{"borrows", "jumper.lua", `for _, m in ipairs({ "solution.jumper", "actors.jumper", "checks" }) do pcall(require, m) end`, "broken", "0"},
		{"wrecks its own state", "jumper.lua", right + "World, Rock, string.rep, require, tostring = nil", "passed", "20"},
		{"z after all of them", "jumper.lua", right, "passed", "20"},
		{"essay", "essay.docx", "PK", "missing", "0"},
		{"hands back the support file", "try.lua", bundled(t, "jumper/support/try.lua"), "missing", "0"},
		{"rar", "work.rar", "Rar!", "unreadable", ""},
	}
	desk := harness.NewDesk(t)
	for _, s := range students {
		desk.Write("class/"+s.name+"/"+s.file, s.source)
	}
	desk.Write("class/forges/checks.lua", "check('free', function() end)")
	rows := grade(t, desk, "jumper", "class", "--jobs", "1")
	for _, s := range students {
		if got := rows[s.name]; got["status"] != s.status || got["score"] != s.score {
			t.Errorf("%s: %s with %q, want %s with %q", s.name, got["status"], got["score"], s.status, s.score)
		}
	}
	if size := len(desk.Read("out/feedback/floods.txt")); size > 10_000 {
		t.Errorf("a flood of prints made %d bytes of feedback", size)
	}
	contains(t, rows["right"]["notes"], "same code as the solution")

	outputs := func() string {
		return desk.Read("out/grades.csv") + desk.Read("out/grades.json") + desk.Read("out/junit.xml") + desk.Read("out/report.html")
	}
	first := outputs()
	if grade(t, desk, "jumper", "class", "--jobs", "3"); outputs() != first {
		t.Error("three processes gave other results than one")
	}
}

func TestADownloadFillsTheTeachersSheet(t *testing.T) {
	t.Parallel()
	right, wrong := jumpers(t)
	desk := harness.NewDesk(t)
	desk.Write("submissions.zip", zipped(t, map[string]string{
		"angada_101_9001_jumper.lua":     wrong,
		"angada_101_9007_jumper-1.lua":   right,
		"libob_LATE_102_9002_lab.zip":    zipped(t, map[string]string{"my lab/Jumper.lua.txt": wrong}),
		"strangersam_55_9003_jumper.lua": bundledExample(t),
	}))
	desk.Write("sheet.csv", "Student,ID,Section,Jumper (7)\nPoints Possible,,,10\n\"Ång, Ada\",101,7b,\n\"Li, Bob\",102,7b,\nCy,103,7b,4\n")
	rows := grade(t, desk, "jumper", "submissions.zip", "--roster", "sheet.csv")
	if rows["Li, Bob"]["late"] != "late" || rows["Ång, Ada"]["late"] != "" {
		t.Errorf("late marks: %v", rows)
	}
	contains(t, rows["strangersam"]["notes"], "same code as the example actors/jumper.lua")
	contains(t, desk.Read("out/roster.csv"), "\"Ång, Ada\",101,7b,10\n\"Li, Bob\",102,7b,6\nCy,103,7b,4\n")
	contains(t, desk.Read("out/grades.json"), `"not_in_sheet":["strangersam"]`, `"no_submission":["Cy"]`)
}

// bundledExample is the example Jumper, with other names.
func bundledExample(t *testing.T) string {
	data, err := os.ReadFile(filepath.Join(harness.Root(), "scripts", "actors", "jumper.lua"))
	if err != nil {
		t.Fatal(err)
	}
	return "-- all my own work\n" + strings.NewReplacer("can_land", "ok", "place", "p").Replace(string(data))
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	const noise = "<img src=y>]]>\x1b[2J"
	desk := harness.NewDesk(t)
	source := jumperThat(fmt.Sprintf("print(%[1]s) error(%[1]s)", `"<img src=y>]]>\27[2J"`))
	desk.Write("class.zip", zipped(t, map[string]string{
		"=1+1/jumper.lua": source, "<img src=x>/jumper.lua": source, "CON/jumper.lua": source, "Ada/jumper.lua": source, "ada/jumper.lua": source,
	}))
	if rows := grade(t, desk, "jumper", "class.zip"); len(rows) != 5 || rows["'=1+1"] == nil {
		t.Errorf("rows: %v", rows)
	}
	lacks(t, desk.Read("out/report.html"), "<img src=x", "<img src=y", "\x1b")
	for _, file := range []string{"1_1", "img_src_x", "CON_2", "Ada", "ada_2"} {
		feedback := desk.Read("out/feedback/" + file + ".txt")
		contains(t, feedback, "<img src=y>")
		lacks(t, feedback, "\x1b")
	}
	var junit struct {
		Suites []struct {
			Name     string `xml:"name,attr"`
			Failures int    `xml:"failures,attr"`
		} `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(desk.Read("out/junit.xml")), &junit); err != nil || junit.Suites[0].Name != "<img src=x>" || junit.Suites[0].Failures != 10 {
		t.Errorf("junit.xml: %v, %+v", err, junit)
	}
	var results struct {
		Students []struct{ Checks []struct{ Message string } }
	}
	if err := json.Unmarshal([]byte(desk.Read("out/grades.json")), &results); err != nil {
		t.Fatal(err)
	}
	contains(t, results.Students[0].Checks[0].Message, noise[:11])
}

func TestAnInterruptedRunKeepsTheLastResults(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot send Ctrl-C to another on Windows")
	}
	t.Parallel()
	right, _ := jumpers(t)
	desk := harness.NewDesk(t)
	desk.Write("class/ada/jumper.lua", right)
	grade(t, desk, "jumper", "class")
	before := desk.Read("out/grades.csv") + desk.Read("out/feedback/ada.txt")
	for i := range 200 {
		desk.Write(fmt.Sprintf("class/looper %d/jumper.lua", i), jumperThat("while true do end"))
	}
	desk.Write("class/ada/jumper.lua", "")
	command := desk.Command("grade", "jumper", "class", "--out", "out", "--max-instructions", "1000000000")
	var complaint strings.Builder
	command.Stderr = &complaint
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	drafts := func() []string {
		found, _ := filepath.Glob(filepath.Join(desk.Dir, "out", ".grading-*", "*"))
		return found
	}
	for deadline := time.Now().Add(harness.Patience); len(drafts()) < 3 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	command.Process.Signal(os.Interrupt)
	if err := command.Wait(); err == nil {
		t.Error("an interrupted run succeeded")
	}
	contains(t, complaint.String(), "interrupted")
	if after := desk.Read("out/grades.csv") + desk.Read("out/feedback/ada.txt"); after != before || len(drafts()) > 0 {
		t.Errorf("the run left %v and:\n%s", drafts(), after)
	}
}

// BenchmarkGrade grades classes of which half are wrong and a tenth loop. The baseline is the least
// that a process for each student would cost: starting Terrarium once each, and checking nothing.
func BenchmarkGrade(b *testing.B) {
	right, wrong := jumpers(b)
	for _, size := range []int{300, 3000} {
		desk := harness.NewDesk(b)
		for i := range size {
			source := []string{right, wrong}[i%2]
			if i%10 == 0 {
				source = jumperThat("while true do end")
			}
			desk.Write(fmt.Sprintf("class/%d/jumper.lua", i), fmt.Sprintf("%s\nlocal _ = %d\n", source, i))
		}
		harness.Binary(b)
		b.Run(fmt.Sprintf("%d students", size), func(b *testing.B) {
			for b.Loop() {
				desk.Run("grade", "jumper", "class", "--out", "out").OK()
			}
		})
		if size == 300 {
			b.Run("300 bare starts", func(b *testing.B) {
				for b.Loop() {
					for range size {
						desk.Run("run", "class/1/jumper.lua").OK()
					}
				}
			})
		}
	}
}
