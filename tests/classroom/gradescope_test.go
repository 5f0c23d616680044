package classroom

import (
	"archive/zip"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"terrarium/internal/harness"
)

type gradescopeResults struct {
	Score        *float64
	Output       string
	OutputFormat string `json:"output_format"`
	Tests        []struct{ Name, Status, Visibility, Output string }
}

// unpack keeps each file's mode, as Gradescope does.
func unpack(t *testing.T, archivePath, folder string) {
	archive, err := zip.OpenReader(archivePath)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for _, file := range archive.File {
		content, err := file.Open()
		if err != nil {
			t.Fatal(err)
		}
		data, _ := io.ReadAll(content)
		path := filepath.Join(folder, file.Name)
		os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, data, file.Mode()); err != nil {
			t.Fatal(err)
		}
	}
}

// It is not parallel: a program cannot be run while another test's child holds it open for writing.
func TestTheAutograderRuns(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("Gradescope's machines are Linux on amd64")
	}
	right, wrong := jumpers(t)
	desk := harness.NewDesk(t)
	desk.Run("assignment", "export", "jumper", "--gradescope", "--seed", "77").OK()
	unpack(t, filepath.Join(desk.Dir, "jumper-gradescope.zip"), filepath.Join(desk.Dir, "source"))
	run := func(script string) error {
		command := exec.CommandContext(t.Context(), filepath.Join(desk.Dir, "source", script))
		command.Env = []string{"PATH=/usr/bin:/bin", "AUTOGRADER=" + desk.Dir}
		output, err := command.CombinedOutput()
		t.Logf("%s: %s", script, output)
		return err
	}
	hand := func(source string) (results gradescopeResults, err error) {
		desk.Write("submission/lab/Jumper.lua", source)
		err = run("run_autograder")
		if err := json.Unmarshal([]byte(desk.Read("results/results.json")), &results); err != nil {
			t.Fatal(err)
		}
		return results, err
	}
	if err := run("setup.sh"); err != nil {
		t.Fatal(err)
	}

	if results, err := hand(right); err != nil || *results.Score != 20 || results.Output != "8 of 8 visible checks passed." {
		t.Errorf("a right solution: %v, %+v", err, results)
	}

	desk.Write("submission_metadata.json", `{"created_at": "2020-03-02T10:00:00.5-08:00", "assignment": {"due_date": "2020-03-01T23:59:00-08:00"}}`)
	results, err := hand(wrong)
	if err != nil || *results.Score != 12 || results.OutputFormat != "text" {
		t.Fatalf("a wrong solution: %v, %+v", err, results)
	}
	contains(t, results.Output, "after the due date")
	contains(t, results.Tests[4].Output, "should face east", "expected", "seed 77")
	if hidden := results.Tests[8]; hidden.Status != "failed" || hidden.Visibility != "after_published" || hidden.Output != "" {
		t.Errorf("a hidden check: %+v", hidden)
	}

	desk.Write("source/assignment/checks.lua", "oops(")
	if results, err := hand(right); err == nil || results.Score != nil {
		t.Errorf("a broken grader must leave no score: %v, %+v", err, results)
	}
}

func TestTheAutograderNeedsALinuxProgram(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("terrarium.exe", "MZ")
	refused := desk.Run("assignment", "export", "z_bug", "--gradescope", "--linux-binary", "terrarium.exe")
	if refused.Status != 2 {
		t.Errorf("exit status %d", refused.Status)
	}
	contains(t, refused.Err, "not a program for Linux", "linux_amd64")
}
