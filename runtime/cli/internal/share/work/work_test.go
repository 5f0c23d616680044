package work_test

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"terrarium/internal/harness"
	"terrarium/runtime/cli/internal/share/launch"
	"terrarium/runtime/cli/internal/share/work"
)

func TestMain(m *testing.M) { harness.Main(m) }

type disk = map[string]string

func pageOf(files disk) work.Page {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return work.Page{Disk: folder, Settings: launch.Settings{Name: "jumper", Assignment: true}}
}

// opened returns a disk as it is after a file has been opened.
func opened(before disk, name string, data []byte) (disk, error) {
	changes, err := pageOf(before).Unpack(name, data)
	after := maps.Clone(before)
	for path, content := range changes {
		if after[path] = string(content); content == nil {
			delete(after, path)
		}
	}
	return after, err
}

func zipOf(comment string, files disk) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, _ := archive.Create(name)
		file.Write([]byte(text))
	}
	archive.SetComment(comment)
	archive.Close()
	return data.Bytes()
}

func TestADownloadOfFormat1StillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/format1.zip")
	if err != nil {
		t.Fatal(err)
	}
	after, err := opened(disk{"scripts/jumper.lua": "starter", "scripts/gone.lua": "", "scripts/checks.json": "{}"}, "Ada.zip", sample)
	wanted := disk{"scripts/jumper.lua": "-- Zoë\n", "scripts/looks/dot.png": "\x89PNG", "scripts/checks.json": "{}", ".home/24-player.txt": "Ada\n"}
	if difference := cmp.Diff(wanted, after); err != nil || difference != "" {
		t.Error(err, difference)
	}
}

func TestOpeningADownloadGivesTheScriptsBack(t *testing.T) {
	scripts := rapid.MapOfN(rapid.StringMatching(`scripts/([ab]/)?[aé李 ]{1,2}\.(lua|png)`), rapid.StringMatching(`[^\x00]*`), 1, 5)
	rapid.Check(t, func(t *rapid.T) {
		downloaded, other := scripts.Draw(t, "downloaded"), scripts.Draw(t, "other")
		withClutter := maps.Clone(downloaded)
		withClutter["scripts/.kept/a.lua"], withClutter["stdlib/lua/lists.lua"], withClutter["world.png"] = "", "", ""
		name, data, err := pageOf(withClutter).Pack("Ada", time.Now())
		if err != nil {
			t.Fatal(err)
		}
		if after, err := opened(other, name, data); err != nil || !maps.Equal(after, downloaded) {
			t.Fatal(err, cmp.Diff(downloaded, after))
		}
	})
}

func TestTheDownloadIsNamedAfterTheStudent(t *testing.T) {
	for student, wanted := range map[string]string{" Zoë \t O'Neil ": "Zoë O'Neil.zip", `../a\b:c`: "a b c.zip", "李明": "李明.zip", " ./ ": ""} {
		if name, _, err := pageOf(disk{"scripts/a.lua": ""}).Pack(student, time.Now()); name != wanted || (err == nil) != (wanted != "") {
			t.Errorf("%q gives %q, %v", student, name, err)
		}
	}
}

func TestOtherFilesAreAddedAndReplaceTheirNamesakes(t *testing.T) {
	before := disk{"scripts/actors/jumper.lua": "old", "scripts/try.lua": "kept", "scripts/checks.json": "{}"}
	wanted := maps.Clone(before)
	wanted["scripts/actors/jumper.lua"] = "new"
	for name, data := range map[string][]byte{
		"Jumper.lua": []byte("new"),
		"mine.zip": zipOf("", disk{
			`work\jumper.lua`: "new", "__MACOSX/work/._jumper.lua": "", "checks.json": "", "../stdlib/lua/lists.lua": "", ".home/../x.lua": "",
		}),
	} {
		if after, err := opened(before, name, data); err != nil || !maps.Equal(after, wanted) {
			t.Error(name, err, cmp.Diff(wanted, after))
		}
	}
}

func TestWhatIsNotThisWorkIsRefused(t *testing.T) {
	script := disk{"jumper.lua": "x"}
	for says, data := range map[string][]byte{
		"cannot be opened":      zipOf("", script)[:40],
		"a.lua is not Unicode":  zipOf("", disk{"a.lua": "-- caf\xe9"}),
		"holds no scripts":      zipOf("", disk{"essay.docx": ""}),
		"newer Terrarium":       zipOf(`Terrarium work, format 2, and more`, script),
		"is not work on jumper": zipOf(`Terrarium work, format 1, for "crab"`, script),
		"more than 16 MiB":      zipOf("", disk{"a.lua": strings.Repeat(" ", 17<<20)}),
	} {
		if _, err := opened(script, "a.zip", data); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %v", says, err)
		}
	}
}
