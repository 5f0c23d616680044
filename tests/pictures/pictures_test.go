// Package pictures tests picture files through the real binary, and remakes those in docs/images.
package pictures

import (
	"encoding/xml"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func shown(desk *harness.Desk, file string, args ...string) string {
	desk.Run(append([]string{"show", "--out", file}, args...)...).OK()
	return desk.Read(file)
}

func frames(t *testing.T, data string) []*image.Paletted {
	t.Helper()
	film, err := gif.DecodeAll(strings.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return film.Image
}

func TestAPictureDependsOnStepAndSeedAlone(t *testing.T) {
	for _, file := range []string{"a.png", "a.svg", "a.gif"} {
		picture := func(steps, seed string) string {
			return shown(harness.NewDesk(t), file, "rock_hound", "--steps", steps, "--seed", seed)
		}
		if first := picture("3", "1"); first != picture("3", "1") || first == picture("4", "1") || first == picture("3", "2") {
			t.Errorf("%s should change with the step and the seed, and with nothing else", file)
		}
	}
}

func TestAGIFHasTheStartAndEveryStep(t *testing.T) {
	if got := len(frames(t, shown(harness.NewDesk(t), "report/Run.GIF", "spiral_bug", "--steps", "12"))); got != 13 {
		t.Errorf("%d frames", got)
	}
}

func TestAHugeWorldMakesASmallPicture(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("huge.lua", "world = World({ rows = 1e9, cols = 1e9 }) world:add(Bug(), 1e9 - 1, 5)")
	size, err := png.DecodeConfig(strings.NewReader(shown(desk, "a.png", "huge.lua", "--steps", "5")))
	if err != nil || min(size.Width, size.Height) < 200 || max(size.Width, size.Height) > 1000 {
		t.Errorf("%+v, %v", size, err)
	}
}

func TestAnSVGHasItsCaptionAsText(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("Tom & 小明.lua", "world = World() world:add(Jumper(), 9, 0)")
	var picture struct {
		Lines []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(shown(desk, "a.svg", "Tom & 小明.lua", "--steps", "7")), &picture); err != nil {
		t.Fatal(err)
	}
	if caption := strings.ToLower(strings.Join(picture.Lines, "\n")); !strings.Contains(caption, "tom & 小明") || !strings.Contains(caption, "step 7") {
		t.Errorf("the caption is %q", caption)
	}
}

func TestExportAtThePromptMatchesShow(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Pipe(":load box_bug\n:step 6\n:export now.png\n:export run.gif\n").OK()
	if desk.Read("now.png") != shown(desk, "a.png", "box_bug", "--steps", "6") {
		t.Error("the two pictures of step 6 differ")
	}
	if got := len(frames(t, desk.Read("run.gif"))); got != 7 {
		t.Errorf("%d frames", got)
	}
}

func TestARefusalSaysWhyAndKeepsTheOldFile(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("far.lua", "world = World({ unbounded = true }) world:add(Rock(), 0, 0) world:add(Rock(), 5000, 0)")
	desk.Write("folder.png/inside", "")
	for _, refusal := range []struct{ want, world, steps, file string }{
		{".png, .gif or .svg", "jumper", "1", "old.jpg"},
		{"at most 2000", "jumper", "1000000000", "old.gif"},
		{"too far apart", "far.lua", "0", "old.png"},
		{"a folder has that name", "jumper", "0", "folder.png"},
	} {
		old := strings.HasPrefix(refusal.file, "old")
		if old {
			desk.Write(refusal.file, "old")
		}
		result := desk.Run("show", refusal.world, "--steps", refusal.steps, "--out", refusal.file)
		if result.Status == 0 || !strings.Contains(strings.ReplaceAll(result.Err, "2,000", "2000"), refusal.want) {
			t.Errorf("%s: status %d, %q; want %q", refusal.file, result.Status, result.Err, refusal.want)
		}
		if old && desk.Read(refusal.file) != "old" {
			t.Errorf("%s was overwritten", refusal.file)
		}
	}
	if drafts, _ := filepath.Glob(filepath.Join(desk.Dir, ".*")); len(drafts) > 0 {
		t.Errorf("left behind: %v", drafts)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
