package classroom

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/roster"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may still choose another
	flag.Set("rapid.checks", "400")
	m.Run()
}

type pupil struct {
	first, last, login string
	id, number         int
	listed             bool
	versions           int // 0 if nothing was handed in
}

func (p pupil) name() string { return p.first + " " + p.last }

// The names are few, and hold one another, so that classes are full of near and true namesakes.
var (
	firstNames = []string{"Ann", "Joann", "Ann Marie", "Jun", "Junjie", "Wei", "José", "Max", "Li", "Mary-Jane", "Zoë"}
	lastNames  = []string{"Lee", "Lee-Smith", "Li", "Lin", "O'Neil", "Müller", "van Dam", "Old", "Park"}
)

// layouts give the path of a student's nth upload. Those that carry an id can tell namesakes apart.
var layouts = []struct {
	hasID bool
	path  func(p pupil, n int) string
}{
	{false, func(p pupil, n int) string { return fmt.Sprintf("%s/Version %d/jumper.lua", p.name(), n) }},
	{false, func(p pupil, n int) string { return p.last + ", " + p.first + copyMark(n) + ".lua" }},
	{false, func(p pupil, n int) string { return "Jumper/" + p.name() + " - jumper" + copyMark(n) + ".lua" }},
	{false, func(p pupil, n int) string {
		return fmt.Sprintf("lab3_%s_v%d.lua", strings.ToLower(strings.ReplaceAll(p.name(), " ", "_")), n)
	}},
	{false, func(p pupil, n int) string {
		return fmt.Sprintf("Student Work/Submitted files/%s/Jumper/Version %d/jumper.lua", p.name(), n)
	}},
	{true, func(p pupil, n int) string { return fmt.Sprintf("%d-%s%s.lua", p.number, p.name(), copyMark(n)) }},
	{true, func(p pupil, n int) string { return "jumper-" + p.login + "/src/jumper" + copyMark(n) + ".lua" }},
	{true, func(p pupil, n int) string {
		sortable := strings.NewReplacer(" ", "", "-", "", "'", "").Replace(strings.ToLower(p.last + p.first))
		return fmt.Sprintf("%s_%d_%d_jumper.lua", sortable, p.id, 10*p.id+n)
	}},
	{true, func(p pupil, n int) string {
		return fmt.Sprintf("%s_%d_assignsubmission_file/jumper%s.lua", p.name(), p.id, copyMark(n))
	}},
	{true, func(p pupil, n int) string {
		return fmt.Sprintf("Lab_3_%s_attempt_2026-03-%02d-10-00-00_jumper.lua", p.login, n)
	}},
}

const canvasLayout, moodleLayout = 7, 8

func copyMark(n int) string { return []string{"", " (1)", " (2)"}[n-1] }

// sheets give the headings and a student's row, less the column of marks.
var sheets = []struct {
	headings []string
	row      func(p pupil) []string
}{
	{[]string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}, func(p pupil) []string {
		return []string{p.last + ", " + p.first, fmt.Sprint(p.id), fmt.Sprint(p.number), p.login, "A"}
	}},
	{[]string{"Last Name", "First Name", "Username", "Student ID"}, func(p pupil) []string { return []string{p.last, p.first, p.login, fmt.Sprint(p.number)} }},
	{[]string{"Name", "Email", "学号"}, func(p pupil) []string { return []string{p.name(), p.login + "@school.example", fmt.Sprint(p.number)} }},
	{[]string{"Identifier", "Full name", "Email address", "ID number"}, func(p pupil) []string {
		return []string{fmt.Sprint("Participant ", p.id), p.name(), p.login + "@school.example", fmt.Sprint(p.number)}
	}},
}

func drawClass(t *rapid.T) (class []pupil) {
	for at := range rapid.IntRange(2, 9).Draw(t, "size") {
		p := pupil{
			first: rapid.SampledFrom(firstNames).Draw(t, "first"), last: rapid.SampledFrom(lastNames).Draw(t, "last"), id: 101 + at, number: 20301230 + at,
			listed: rapid.IntRange(0, 5).Draw(t, "listed") < 5, versions: rapid.IntRange(0, 3).Draw(t, "versions"),
		}
		if p.login = "alee" + []string{"", "2", "x", "22", "_b", "3", "y", "4", "z"}[at]; at < 2 {
			p.versions = max(1, p.versions)
		}
		class = append(class, p)
	}
	return class
}

func TestEveryMarkReachesItsOwnStudentOrIsWithheldWithAReason(t *testing.T) {
	folder, starter := t.TempDir(), map[string]string{"jumper.lua": `local Jumper = Actor:extend("Jumper")`}
	zipPath, sheetPath := filepath.Join(folder, "download.zip"), filepath.Join(folder, "sheet.csv")
	handedIn, reached := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		layoutAt, sheetAt := rapid.IntRange(0, len(layouts)-1).Draw(t, "layout"), rapid.IntRange(-1, len(sheets)-1).Draw(t, "sheet")
		layout, wrapper, dated := layouts[layoutAt], rapid.SampledFrom([]string{"", "7b/", "Downloads/week 3/"}).Draw(t, "wrapper"), rapid.Bool().Draw(t, "dated")
		// Where no id is in both the paths and the sheet, nothing can tell a listed student from a namesake.
		sharesID := layout.hasID && (layoutAt != canvasLayout || sheetAt <= 0) && (layoutAt != moodleLayout || sheetAt == 3 || sheetAt < 0)
		var class []pupil
		for _, p := range drawClass(t) {
			if sharesID || !slices.ContainsFunc(class, func(other pupil) bool { return other.name() == p.name() }) {
				class = append(class, p)
			}
		}

		// The mark of an upload is its student's id, and its number as the last digit.
		var data bytes.Buffer
		archive, newest := zip.NewWriter(&data), map[int]bool{}
		for _, p := range class {
			for n := 1; n <= p.versions; n++ {
				header := &zip.FileHeader{Name: wrapper + layout.path(p, n)}
				if dated {
					header.Modified = time.Date(2026, 3, n, 0, 0, 0, 0, time.UTC)
				}
				file, _ := archive.CreateHeader(header)
				fmt.Fprintf(file, "%s\n%d", starter["jumper.lua"], 10*p.id+n)
				newest[10*p.id+n] = n == p.versions
				t.Log(header.Name)
			}
		}
		archive.Close()
		os.WriteFile(zipPath, data.Bytes(), 0o644)

		options, listed := download.Options{Starter: starter}, slices.DeleteFunc(slices.Clone(class), func(p pupil) bool { return !p.listed })
		var sheet *roster.Sheet
		if sheetAt >= 0 {
			rows := [][]string{append(slices.Clone(sheets[sheetAt].headings), "Grade")}
			for _, p := range listed {
				rows = append(rows, append(sheets[sheetAt].row(p), ""))
			}
			t.Log(rows)
			data.Reset()
			roster.WriteTable(&data, rows)
			os.WriteFile(sheetPath, data.Bytes(), 0o644)
			var err error
			if sheet, err = roster.Read(sheetPath, roster.Options{Column: "Grade"}); err != nil {
				t.Fatal(err)
			}
			options.Class = sheet.Class
		}
		d, err := download.Open(zipPath, options)
		if err != nil {
			t.Fatal(err)
		}
		defer d.Close()

		var marks []roster.Mark
		graded, withheld := map[int]bool{}, map[int]bool{}
		for _, s := range d.Submissions {
			_, text, _ := strings.Cut(s.Read(starter, nil).Files["jumper.lua"], "\n")
			mark, _ := strconv.Atoi(text)
			if !newest[mark] && (len(s.Doubts) == 0 || len(s.People) > 0) {
				t.Fatalf("%s is graded on upload %d, which is not the newest", s.Student, mark)
			}
			graded[mark], withheld[mark] = true, len(s.Doubts) > 0
			marks = append(marks, roster.Mark{Student: s.Student, People: entryOf(s).People, Score: float64(mark), Graded: true})
		}
		for mark, isNewest := range newest {
			if isNewest && !graded[mark] {
				t.Fatalf("upload %d has no row", mark)
			}
		}
		if sheet == nil {
			return
		}
		sheet.Fill(marks, 10_000, false)
		data.Reset()
		sheet.WriteCSV(&data)
		rows, _ := csv.NewReader(&data).ReadAll()
		for at, p := range listed {
			own, cell := 10*p.id+p.versions, rows[at+1][len(rows[0])-1]
			if cell != fmt.Sprint(own) && (cell != "" || p.versions > 0 && !withheld[own]) {
				t.Fatalf("%+v has the mark %q", p, cell)
			}
			handedIn, reached = handedIn+min(1, p.versions), reached+min(1, len(cell))
		}
	})
	if reached < handedIn*9/10 {
		t.Errorf("only %d of %d marks reached the sheet; withholding all would be no answer", reached, handedIn)
	}
	t.Logf("%d of %d marks reached the sheet", reached, handedIn)
}

func TestADayLateIsEachDayBegun(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Skip(err)
	}
	deadline := Deadline{Due: time.Date(2026, 10, 24, 12, 0, 0, 0, zone)} // the clocks go back that night
	for after, want := range map[time.Duration]int{-time.Hour: 0, 0: 0, time.Second: 1, 25 * time.Hour: 1, 25*time.Hour + time.Second: 2, 240 * time.Hour: 10} {
		if got := deadline.daysLate(deadline.Due.Add(after)); got != want {
			t.Errorf("%v after: %d days, want %d", after, got, want)
		}
	}
}

func TestGradescopeGoesByTheStudentsOwnDueDate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "metadata.json")
	for users, want := range map[string]bool{
		``: true, `{"assignment": {"due_date": null}}`: true, `{}, {"assignment": {"due_date": "2026-03-03T00:00:00Z"}}`: false,
	} {
		os.WriteFile(path, []byte(`{"created_at": "2026-03-02T00:00:00Z", "assignment": {"due_date": "2026-03-01T00:00:00Z"}, "users": [`+users+`]}`), 0o644)
		if wasLate(path) != want {
			t.Errorf("with the users %s, late should be %v", users, want)
		}
	}
}
