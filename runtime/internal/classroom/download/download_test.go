package download

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/simplifiedchinese"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}

type tree = map[string]string

var starter = tree{"box_bug.lua": `local BoxBug = Bug:extend("BoxBug")`}

func zipped(content tree) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if strings.Contains(name, "link") {
			header.SetMode(fs.ModeSymlink)
		}
		file, _ := archive.CreateHeader(header)
		file.Write([]byte(content[name]))
	}
	archive.Close()
	return data.String()
}

func write(t testing.TB, folder string, content tree) string {
	for name, text := range content {
		path := filepath.Join(folder, name)
		os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// read tells what each student's box_bug.lua holds, or else why there is none.
func read(t testing.TB, path string) tree {
	d, err := Open(path, Options{Starter: starter})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	found := tree{}
	for _, s := range d.Submissions {
		work := s.Read(starter, nil)
		text, ok := work.Files["box_bug.lua"]
		if work.Unreadable {
			text = "unreadable"
		} else if !ok {
			text = "missing"
		}
		if s.Late {
			text += " late"
		}
		found[s.Student] = text
	}
	return found
}

func readZip(t testing.TB, content tree) tree {
	return read(t, filepath.Join(write(t, t.TempDir(), tree{"download.zip": zipped(content)}), "download.zip"))
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct{ download, want tree }{
		"a folder each": {
			tree{"ada/box_bug.lua": "A", "bob/src/BoxBug.LUA": "B", "cy/notes.docx": "", "marks.csv": "", ".DS_Store": ""},
			tree{"ada": "A", "bob": "B", "cy": "missing"},
		},
		"a file each": {
			tree{"ada.lua": "A", "bob.lee.lua.txt": "B", "cy_box_bug.lua": "C", "dee.zip": zipped(tree{"x/box_bug.lua": "D"}), "eve.7z": "", "fay.pdf": ""},
			tree{"ada": "A", "bob.lee": "B", "cy": "C", "dee": "D", "eve": "unreadable", "fay": "missing"},
		},
		"wrapper folders": {
			tree{"lab_2026_03_01/7b/ada/box_bug.lua": "A", "lab_2026_03_01/7b/bob/box_bug.lua": "B", "__MACOSX/x/._y": "", "list.csv": ""},
			tree{"ada": "A", "bob": "B"},
		},
		"a class of one": {tree{"ada/box_bug.lua": "A", "ada/old/box_bug.lua": "old"}, tree{"ada": "A"}},
		"Canvas": {
			tree{
				"ada_101_999_box_bug.lua": "old", "ada_101_1000_box_bug-1.lua.txt": "A", "o_neil2_late_102_5_lab_1_2_x.lua": "B",
				"cy_103_text.html": "", "LATE_anon_x7Fq_6_box_bug.lua": "D", "wei_1_7_box_bug.lua": "E", "wei_2_8_box_bug.lua": "F", "index.txt.pdf": "",
			},
			tree{"ada": "A", "o_neil2": "B late", "cy": "missing", "anon_x7Fq": "D late", "wei (1)": "E", "wei (2)": "F"},
		},
		"Canvas, renamed for the second try": {
			tree{"ada_1_5_box_bug.lua": "old", "ada_1_6_fixed.lua": `Bug:extend("BoxBug")`, "bob_2_7_box_bug.lua": "B", "bob_2_8_test.lua": "test"},
			tree{"ada": `Bug:extend("BoxBug")`, "bob": "B"},
		},
		"Moodle": {
			tree{
				"Ada Ång_11_assignsubmission_file_/box_bug.lua": "A", "Ada Ång_11_assignsubmission_onlinetext/onlinetext.html": "",
				"Participant_12_assignsubmission_file_box_bug.lua": "B", "Participant_13_assignsubmission_file/box_bug (2).lua": "C",
				"Participant_13_assignsubmission_file/box_bug.lua": "old", "Default group_assignsubmission_file/box_bug.lua": "D",
			},
			tree{"Ada Ång": "A", "Participant (12)": "B", "Participant (13)": "C", "Default group": "D"},
		},
		"Blackboard": {
			tree{
				"Lab_3_ada_l_attempt_2026-03-01-10-00-00_box_bug.lua": "old", "Lab_3_ada_l_attempt_2026-03-02-09-00-00_w.zip": zipped(tree{"box_bug.lua": "A"}),
				"Lab_3_ada_l_attempt_2026-03-02-09-00-00.txt": "receipt", "Lab_3_bob_Versuch_2026-03-01-10-00-00.txt": "receipt",
			},
			tree{"ada_l": "A", "bob": "missing"},
		},
		"a folder for each class": {
			tree{
				"7a/ada/box_bug.lua": "A", "7a/bob/box_bug.lua": "B", "7a/cy/x/box_bug.lua": "C", "7a/dee/essay.pdf": "",
				"7b/ada.lua": "E", "7b/fay.lua": "F", "7b/gus_box_bug.lua": "G", "list.csv": "",
			},
			tree{"ada (7a)": "A", "bob": "B", "cy": "C", "dee": "missing", "ada (7b)": "E", "fay": "F", "gus": "G"},
		},
		"a download for each class": {
			tree{
				"7a.zip": zipped(tree{"ada_1_5_box_bug.lua": "A", "bob_LATE_2_6_box_bug.lua": "B"}),
				"7b.zip": zipped(tree{"Cy_3_assignsubmission_file/box_bug.lua": "C", "Dee_4_assignsubmission_file/box_bug.lua": "D"}),
			},
			tree{"ada": "A", "bob": "B late", "Cy": "C", "Dee": "D"},
		},
		"a download zipped again": {
			tree{"submissions.zip": zipped(tree{"ada_1_5_box_bug.lua": "A", "bob_2_6_box_bug.lua": "B"})},
			tree{"ada": "A", "bob": "B"},
		},
		"students who look like classes": {
			tree{
				"ada/a/box_bug.lua": "A", "ada/b/box_bug.lua": "", "ada/c/box_bug.lua": "",
				"bob/a/box_bug.lua": "B", "bob/b/box_bug.lua": "", "bob/c/box_bug.lua": "",
			},
			tree{"ada": "A", "bob": "B"},
		},
		"a student who poses as others": {
			tree{"ada.zip": zipped(tree{"bob_2_6_box_bug.lua": "", "cy_3_7_box_bug.lua": ""}), "bob.zip": zipped(tree{"box_bug.lua": "B"})},
			tree{"ada": "missing", "bob": "B"},
		},
		"Canvas, with numbers in names": {
			tree{"ada_101_9001_box_bug.lua": "A", "team_2_111_9012_box_bug.lua": "T", "bob_102_9002_2026_03_box_bug.lua": "B"},
			tree{"ada": "A", "team_2": "T", "bob": "B"},
		},
		"the starter beside the work": {
			tree{
				"ada/box_bug.lua": starter["box_bug.lua"], "ada/mine.lua": `Actor:extend("BoxBug")`,
				"bob/box_bug.lua": starter["box_bug.lua"] + "\r\n", "bob/done/box_bug.lua": "B",
				"cy/box_bug.lua": starter["box_bug.lua"], "cy/test.lua": "test",
			},
			tree{"ada": `Actor:extend("BoxBug")`, "bob": "B", "cy": starter["box_bug.lua"]},
		},
		"work in the wrong form": {
			tree{
				"ada_1_1_box_bug": "A", "bob_2_2_box_bug.lua.rtf": "", "cy_3_3_BoxBug.docx": "", "dee_4_text.html": "<p>function BoxBug:act() end</p>",
				"eve_5_5_box_bug.lua": "E", "eve_5_6_box_bug.pdf": "",
			},
			tree{"ada": "A", "bob": "unreadable", "cy": "unreadable", "dee": "unreadable", "eve": "E"},
		},
		"files as they are saved": {
			tree{"a/box_bug.lua": "\xff\xfeA\x00\r\x00\n\x00", "b/box_bug.lua": `{\rtf1 x}`, "c/box_bug.lua": "PK\x03\x04\x00\x00", "d/box_bug.txt": "D"},
			tree{"a": "A\n", "b": "unreadable", "c": "unreadable", "d": "D"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, readZip(t, c.download)); diff != "" {
				t.Errorf("as a zip:\n%s", diff)
			}
			if diff := cmp.Diff(c.want, read(t, write(t, t.TempDir(), c.download))); diff != "" {
				t.Errorf("as a folder:\n%s", diff)
			}
		})
	}
}

func TestGBKNames(t *testing.T) {
	// The second byte of 誠 is a backslash.
	name, _ := simplifiedchinese.GBK.NewEncoder().String(`王誠\box_bug.lua`)
	if diff := cmp.Diff(tree{"王誠": "A", "bob": "B"}, readZip(t, tree{name: "A", `bob\box_bug.lua`: "B"})); diff != "" {
		t.Error(diff)
	}
}

func TestLimitsCostOnlyTheirOwner(t *testing.T) {
	nested := func(depth int) string {
		inside := zipped(tree{"box_bug.lua": "ok"})
		for range depth - 1 {
			inside = zipped(tree{"inner.zip": inside})
		}
		return inside
	}
	many := func(count int) string {
		content := tree{"box_bug.lua": "ok"}
		for i := range count - 2 { // the zip itself counts too
			content[fmt.Sprint(i)] = ""
		}
		return zipped(content)
	}
	padded := func(size int) string { return strings.Repeat(" ", size) }
	got := readZip(t, tree{
		"deep enough/a.zip": nested(mostZipsInsideZips), "too deep/a.zip": nested(mostZipsInsideZips + 1),
		"many/a.zip": many(mostFilesInSubmission), "too many/a.zip": many(mostFilesInSubmission + 1),
		"large/box_bug.lua": padded(largestScript), "too large/box_bug.lua": padded(largestScript + 1),
		"large zip/a.zip": padded(largestZip + 1),
		"climbs/a.zip":    zipped(tree{"../../box_bug.lua": "ok"}), "absolute/a.zip": zipped(tree{"/box_bug.lua": "ok"}),
		"link/box_bug.lua": "../solution.lua", "../box_bug.lua": "nobody's",
		"torn/a.zip": nested(1)[:50], "torn extra/a.zip": nested(1)[:50], "torn extra/box_bug.lua": "ok",
	})
	want := tree{"deep enough": "ok", "many": "ok", "large": padded(largestScript), "torn extra": "ok"}
	for _, student := range []string{"too deep", "too many", "too large", "large zip", "climbs", "absolute", "link", "torn"} {
		want[student] = "unreadable"
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%.2000s", diff)
	}
}

func TestLinksOnDiskAreNotFollowed(t *testing.T) {
	folder := write(t, t.TempDir(), tree{"ada/box_bug.lua": "A", "bob/x": ""})
	if err := os.Symlink(filepath.Join(folder, "ada", "box_bug.lua"), filepath.Join(folder, "bob", "box_bug.lua")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	if got := read(t, folder)["bob"]; got != "unreadable" {
		t.Errorf("bob has %q", got)
	}
}

func TestOnlyNeededHelpersAreTaken(t *testing.T) {
	s, err := One(write(t, t.TempDir(), tree{
		"box_bug.lua": `require("lib.turns") Walker:extend("BoxBug")`, "turns-2.lua": `require "more"`, "more.lua": "", "walker.lua": `Bug:extend("Walker")`,
		"draft.lua": `Bug:extend("BoxBug")`, "test.lua": "BoxBug()", "given.lua": "", "names.d.lua": "",
	}))
	if err != nil {
		t.Fatal(err)
	}
	got := slices.Sorted(maps.Keys(s.Read(starter, tree{"given.lua": ""}).Files))
	if diff := cmp.Diff([]string{"box_bug.lua", "lib/turns.lua", "more.lua", "walker.lua"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryStudentGetsTheirOwnWork(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.StringMatching(`[a-zé王]{1,6}(_[a-z]{1,3})?`), 2, 6, rapid.ID).Draw(r, "names")
		layout := rapid.SampledFrom([]string{"%s/v%d/", "%s_%d_55_", "%s_%d_assignsubmission_file/"}).Draw(r, "layout")
		wrapper := rapid.SampledFrom([]string{"", "class/", "a/b/"}).Draw(r, "wrapper")
		download, want := tree{}, tree{}
		for i, name := range names {
			file, content := rapid.SampledFrom([]string{"box_bug.lua", "BoxBug-3.lua", "Box_Bug.lua.txt", "mine.lua"}).Draw(r, "file"), name
			if rapid.Bool().Draw(r, "zipped") {
				file, content = "work.zip", zipped(tree{"my work/" + file: content})
			}
			download[wrapper+fmt.Sprintf(layout, name, 100+i)+file], want[name] = content, name
		}
		if diff := cmp.Diff(want, readZip(t, download)); diff != "" && !slices.Contains(names, "anon") {
			r.Fatal(diff)
		}
	})
}
