package classroom

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func unzipped(t *testing.T, archive, name string) string {
	t.Helper()
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFeedbackGoesBackUnderTheSystemsOwnNames(t *testing.T) {
	t.Parallel()
	right, wrong := jumpers(t)
	desk := harness.NewDesk(t)
	desk.Write("class.zip", zipped(t, map[string]string{
		"ada_101_9001_jumper.lua": wrong, "ada_101_9007_jumper-1.lua": right, "bob_LATE_102_9002_lab.zip": zipped(t, map[string]string{"jumper.lua": wrong}),
		"cy_103_9003_photo.jpg": "", "Dee Ång_11_assignsubmission_file/src/jumper.lua": wrong,
	}))
	run := desk.Run("grade", "jumper", "class.zip", "--out", "out", "--due", "2026-03-01", "--late", "10")
	contains(t, run.Err, "could not take it back: cy", "bob: check in Canvas how late it was")
	canvas := desk.Read("out/feedback-canvas.zip")
	contains(t, unzipped(t, canvas, "ada_101_9007_jumper-1.lua"), "feedback for ada", "Score: 20 of 20")
	contains(t, unzipped(t, unzipped(t, canvas, "bob_LATE_102_9002_lab.zip"), "feedback.txt"), "feedback for bob", "lateness costs 10% of 20")
	contains(t, unzipped(t, desk.Read("out/feedback-moodle.zip"), "Dee Ång_11_assignsubmission_file_/feedback.txt"), "feedback for Dee Ång")
}

func TestRegradingOneKeepsTheOthersPictures(t *testing.T) {
	t.Parallel()
	right, wrong := jumpers(t)
	desk := harness.NewDesk(t)
	desk.Write("class/ada/jumper.lua", right)
	desk.Write("class/bob/jumper.lua", wrong)
	outputs := func() string { return desk.Read("out/report.html") + desk.Read("out/feedback/bob.txt") }
	grade(t, desk, "jumper", "class")
	before := outputs()
	desk.Write("class/bob/jumper.lua", right)
	if grade(t, desk, "jumper", "class", "--only", "ada"); outputs() != before {
		t.Error("bob's results changed")
	}
}
