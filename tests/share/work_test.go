package share_test

import (
	"encoding/csv"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
	"terrarium/stdlib/assignments"
)

func downloadWork(page *chromium.Page, student string) string {
	page.Press("My work")
	chromium.Eval[bool](page, `(document.getElementById("work-student").select(), true)`)
	page.Type(student)
	page.Press("Download my work")
	zip := page.Downloaded(student + ".zip")
	page.Click("#work-close")
	return string(zip)
}

func solution(t *testing.T, name string) string {
	text, err := fs.ReadFile(assignments.Course(), name+"/solution/"+name+".lua")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// marksOf returns a row of grades.csv by its headings.
func marksOf(t *testing.T, desk *harness.Desk, results, student string) map[string]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(desk.Read(results+"/grades.csv"), "\ufeff"))).ReadAll()
	at := slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, student) })
	if err != nil || at < 1 {
		t.Fatalf("%s has no marks in %q: %v", student, rows, err)
	}
	marks := map[string]string{}
	for column, heading := range rows[0] {
		marks[heading] = rows[at][column]
	}
	return marks
}

var summary = regexp.MustCompile(`(\d+) of (\d+) visible checks passed: ([\d.]+) of ([\d.]+) points`)

func TestAStudentSolvesJumperAndGetsTheMarksThatThePageShowed(t *testing.T) {
	desk := newDesk(t)
	address := write(desk, "jumper.html", "assignment", "export", "jumper", "--page")
	// The page shows only the visible checks, so this copy of the assignment has no others.
	for _, part := range []string{"assignment.json", "checks.lua", "starter/jumper.lua", "solution/jumper.lua"} {
		text, _ := fs.ReadFile(assignments.Course(), "jumper/"+part)
		desk.Write("visible/"+part, string(text))
	}
	solved := solution(t, "jumper")
	turnsLeft := strings.Replace(solved, "Location.RIGHT", "Location.LEFT", 1)
	inEachBrowser(t, func(t *testing.T, open opener) {
		class := filepath.Base(t.Name())
		page := open(t, address)
		shown := map[string][]string{}
		page.WaitText("#check-count", "0 of")
		page.Click("#checks-tab")
		page.WaitText("#check-summary", "points")
		for _, turn := range [][2]string{{"Bo Half", turnsLeft}, {"Zoë O'Neil", solved}} {
			before := page.Text("#check-summary")
			save(page, "jumper.lua", turn[1])
			page.WaitFor(fmt.Sprintf(`document.getElementById("check-summary").innerText !== %q`, before))
			if shown[turn[0]] = summary.FindStringSubmatch(page.Text("#check-summary")); shown[turn[0]] == nil {
				t.Fatalf("the page says %q", page.Text("#check-summary"))
			}
			desk.Write(class+"/"+turn[0]+".zip", downloadWork(page, turn[0]))
		}
		if half, whole := shown["Bo Half"], shown["Zoë O'Neil"]; half[1] == "0" || half[1] == half[2] || whole[1] != whole[2] {
			t.Errorf("the page showed %q and %q", half[0], whole[0])
		}
		desk.Run("grade", "visible", class, "--out", class+"-visible").OK()
		for student, points := range shown {
			if marks := marksOf(t, desk, class+"-visible", student); marks["score"] != points[3] || marks["max_score"] != points[4] {
				t.Errorf("%s saw %q, and got %v", student, points[0], marks)
			}
		}
		desk.Run("grade", "jumper", class, "--out", class+"-whole").OK()
		if marks := marksOf(t, desk, class+"-whole", "Zoë O'Neil"); marks["score"] != marks["max_score"] {
			t.Errorf("with the hidden checks, the solution got %v", marks)
		}

		page.Press("My work")
		page.Upload("#work-file", filepath.Join(desk.Dir, class, "Bo Half.zip"))
		page.WaitText("#work-result", "This replaces what you have here: jumper.lua")
		page.Press("Replace it")
		page.Click("#work-close")
		page.WaitText(editorOf("jumper.lua"), "Location.LEFT")
		page.WaitText("#check-summary", shown["Bo Half"][0])

		retype(page, "jumper.lua", solved)
		page.Press("My work")
		page.Press("Download my work")
		page.WaitText("#work-result", "You have not saved jumper.lua")
		if asked := chromium.Eval[[]string](page, `performance.getEntriesByType("resource").map(r => r.name).filter(n => !/^(data|blob):/.test(n))`); len(asked) > 0 {
			t.Errorf("the page asked for %q", asked)
		}
	})
}

func TestAssignmentsThatWithholdNamesWorkInThePage(t *testing.T) {
	desk := newDesk(t)
	page := chromium.Open(t, write(desk, "calculator.html", "assignment", "export", "calculator", "--page"))
	page.WaitText("#check-count", "0 of")
	page = page.Visit(t, write(desk, "sparse.html", "assignment", "export", "sparse_grid", "--page"))
	page.WaitText("#check-count", "0 of")
	if log := chromium.Eval[string](page, `document.getElementById("log").textContent`); log != "" {
		t.Errorf("the console says %q", log)
	}
}
