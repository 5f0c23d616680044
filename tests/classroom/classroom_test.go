package classroom

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"terrarium/internal/harness"
	"terrarium/stdlib/assignments"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata/stories") }

func bundled(t testing.TB, path string) string {
	t.Helper()
	data, err := fs.ReadFile(assignments.Course(), path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// jumpers returns a right Jumper, and one that turns the wrong way.
func jumpers(t testing.TB) (right, wrong string) {
	right = bundled(t, "jumper/solution/jumper.lua")
	return right, strings.Replace(right, "RIGHT", "LEFT", 1)
}

func jumperThat(act string) string {
	return "local Jumper = Actor:extend('Jumper')\nfunction Jumper:act() " + act + " end\n"
}

func zipped(t testing.TB, files map[string]string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		file.Write([]byte(files[name]))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// row is one line of grades.csv, by its headings.
type row map[string]string

func (r row) share(t testing.TB) float64 {
	t.Helper()
	score, err := strconv.ParseFloat(r["score"], 64)
	maximum, _ := strconv.ParseFloat(r["max_score"], 64)
	if err != nil {
		t.Fatalf("there is no score in %v", r)
	}
	return score / maximum
}

// grade grades into the folder out, and returns the rows by student.
func grade(t testing.TB, desk *harness.Desk, assignment, submissions string, flags ...string) map[string]row {
	t.Helper()
	desk.Run(append([]string{"grade", assignment, submissions, "--out", "out"}, flags...)...).OK()
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(desk.Read("out/grades.csv"), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]row{}
	for _, line := range lines[1:] {
		rows[line[0]] = row{}
		for i, heading := range lines[0] {
			rows[line[0]][heading] = line[i]
		}
	}
	return rows
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.3000s", part, text)
		}
	}
}

func lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q should not be in:\n%.3000s", part, text)
		}
	}
}
