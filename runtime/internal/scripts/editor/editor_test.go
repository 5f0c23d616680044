package editor_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/scripts/editor"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/request"
)

func init() { flag.Set("rapid.seed", "1") }

type object = map[string]any

type desk struct {
	*testing.T
	dir      string
	requests request.Table
}

func newDesk(t *testing.T) desk {
	dir := filepath.Join(t.TempDir(), "scripts")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	return desk{t, dir, editor.Requests(editor.Config{Dir: dir, Engine: engine.Config{ScriptsName: "scripts"}})}
}

func (d desk) write(name, content string) {
	if err := files.ReplaceBytes(filepath.Join(d.dir, name), []byte(content)); err != nil {
		d.Fatal(err)
	}
}

func (d desk) want(name, content string) {
	d.Helper()
	if data, err := os.ReadFile(filepath.Join(d.dir, name)); err != nil || string(data) != content {
		d.Errorf("%s holds %q (%v), not %q", name, data, err, content)
	}
}

func (d desk) try(name string, question object) ([]byte, error) {
	body, _ := json.Marshal(question)
	return d.requests.Answer(name, body)
}

func ask[Answer any](d desk, name string, question object) (answer Answer) {
	d.Helper()
	body, err := d.try(name, question)
	if err == nil {
		err = json.Unmarshal(body, &answer)
	}
	if err != nil {
		d.Fatalf("%s: %v", name, err)
	}
	return answer
}

func (d desk) wantRefusal(name string, question object, reason string) {
	d.Helper()
	if answer, err := d.try(name, question); err == nil || !strings.Contains(err.Error(), reason) {
		d.Errorf("%s %.100v gave %.100s, %v; want a refusal with %q", name, question, answer, err, reason)
	}
}

type file struct{ Version, Text string }

type saved struct {
	Version, Note string
	Conflict      *file
}

func (d desk) edit(name string, change func(string) string) saved {
	d.Helper()
	old := ask[file](d, "read", object{"path": name})
	return ask[saved](d, "save", object{"path": name, "version": old.Version, "text": change(old.Text)})
}

func TestASaveKeepsTheWayInWhichAFileWasSaved(t *testing.T) {
	const western, chinese = "-- Müller, café\nx = 1\n", "-- 这个虫子每一步都向前走，遇到石头就转弯。\nx = 1\n"
	ways := map[string]struct {
		encoding.Encoding
		text string
	}{
		"UTF-8": {unicode.UTF8, western + "-- 😀"}, "BOM": {unicode.UTF8BOM, western},
		"UTF-16LE":   {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), chinese + "-- 😀"},
		"UTF-16BE":   {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), western},
		"bare UTF16": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), western},
		"Western":    {charmap.Windows1252, western}, "GBK": {simplifiedchinese.GBK, chinese},
	}
	for name, way := range ways {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			encode := func(text string) string {
				data, _ := way.NewEncoder().String(strings.ReplaceAll(text, "\n", lineEnd))
				return data
			}
			d := newDesk(t)
			d.write("a.lua", encode(way.text))
			answer := d.edit("a.lua", func(text string) string {
				if text != way.text {
					t.Errorf("%s was read as %q", name, text)
				}
				return "y = 2\n" + text
			})
			if d.want("a.lua", encode("y = 2\n"+way.text)); answer.Note != "" {
				t.Errorf("%s: %s", name, answer.Note)
			}
		}
	}
}

func TestWhatCannotBeSavedTheOldWayIsKept(t *testing.T) {
	d := newDesk(t)
	d.write("a.lua", "-- caf\xe9s\r\n")
	if answer := d.edit("a.lua", func(text string) string { return text + "-- 虫\n" }); !strings.Contains(answer.Note, "UTF-8") {
		t.Errorf("the note is %q", answer.Note)
	}
	d.want("a.lua", "-- cafés\r\n-- 虫\r\n")
	d.want(".kept/a.1.lua", "-- caf\xe9s\r\n")
}

func TestAnyFileReadsBackAsItWasSaved(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"x = 1", "\n", "\r\n", "\r", "é", "\xe9", "\xc4\xe3", "\xff\xfe", "\ufeff", "\x00", " "})
	typed := rapid.SampledFrom([]string{"y", "\n", "ü", "虫", "😀", "€", "\t"})
	rapid.Check(t, func(r *rapid.T) {
		old := []byte(strings.Join(rapid.SliceOfN(pieces, 0, 12).Draw(r, "file"), ""))
		text := strings.Join(rapid.SliceOfN(typed, 0, 12).Draw(r, "text"), "")
		if data, _ := files.EncodeLike(old, text); files.Decode(data) != text {
			r.Fatalf("%q was saved as %q", text, data)
		}
	})
}

func TestAFileThatChangedOnBothSidesLosesNeither(t *testing.T) {
	d := newDesk(t)
	d.write("actors/a.lua", "first")
	first := ask[file](d, "read", object{"path": "actors/a.lua"})
	d.write("actors/a.lua", "outside")
	mine := object{"path": "actors/a.lua", "version": first.Version, "text": "mine"}
	conflict := ask[saved](d, "save", mine).Conflict
	if d.want("actors/a.lua", "outside"); conflict == nil || conflict.Text != "outside" {
		t.Fatalf("the conflict is %v", conflict)
	}
	mine["version"], mine["overrules"] = conflict.Version, true
	ask[saved](d, "save", mine)
	d.want("actors/a.lua", "mine")
	d.want(".kept/actors/a.1.lua", "outside")

	ask[string](d, "restore", object{"path": ".kept/actors/a.1.lua"})
	d.want("actors/a.lua", "outside")
	d.want(".kept/actors/a.2.lua", "mine")
}

func TestRenamingAndDeletingOverwriteNothing(t *testing.T) {
	d := newDesk(t)
	d.write("a.2.lua", "a")
	d.write("b.lua", "b")
	d.wantRefusal("rename", object{"from": "a.2.lua", "to": "B"}, "already a file b.lua")
	for _, name := range []string{"con", "a?b", "x./y", ".kept/z"} {
		d.wantRefusal("rename", object{"from": "b.lua", "to": name}, "every computer")
	}
	ask[string](d, "rename", object{"from": "b.lua", "to": `虫子\B`})
	d.want("虫子/B.lua", "b")
	kept := ask[string](d, "delete", object{"path": "a.2.lua"})
	if folder := ask[struct{ Files, Kept []string }](d, "folder", nil); !slices.Equal(folder.Files, []string{"虫子/B.lua"}) || !slices.Equal(folder.Kept, []string{kept}) {
		t.Errorf("the folder is %v", folder)
	}
	ask[string](d, "restore", object{"path": kept})
	d.want("a.2.lua", "a")
}

func TestOnlyScriptsAndPicturesInTheFolderAreReached(t *testing.T) {
	d := newDesk(t)
	others := []string{"../outside.lua", "notes.txt", ".git/hook.lua", "real/a.lua"}
	for _, name := range others {
		d.write(name, "private")
	}
	d.write("mine.lua", "")
	names := []string{"../outside.lua", `..\outside.lua`, filepath.Join(d.dir, "../outside.lua"), ".git/hook.lua", ".kept/../../outside.lua"}
	for link, target := range map[string]string{"out.lua": "../outside.lua", "in.lua": "notes.txt", "up": "..", "alias": "real"} {
		if err := os.Symlink(target, filepath.Join(d.dir, link)); err != nil {
			t.Skip("no links here:", err)
		}
	}
	for _, name := range append(names, "out.lua", "in.lua", "up/outside.lua", "alias/a.lua", "notes.txt", "") {
		for _, kind := range []string{"read", "save", "delete", "restore", "keep"} {
			d.wantRefusal(kind, object{"path": name, "text": "x"}, "")
		}
		d.wantRefusal("rename", object{"from": name, "to": "taken"}, "")
		if name != "notes.txt" {
			d.wantRefusal("rename", object{"from": "mine.lua", "to": name}, "")
		}
	}
	for _, name := range others {
		d.want(name, "private")
	}
	if listed := ask[struct{ Files []string }](d, "folder", nil).Files; !slices.Equal(listed, []string{"mine.lua", "real/a.lua"}) {
		t.Errorf("the list is %v", listed)
	}
}

func TestLimits(t *testing.T) {
	d := newDesk(t)
	for _, kind := range []string{"save", "keep", "colors", "complete"} {
		d.wantRefusal(kind, object{"path": "a.lua", "text": strings.Repeat("x", 1<<20+1)}, "1 MiB")
	}
	d.write("huge.lua", strings.Repeat("x", 4<<20+1))
	d.wantRefusal("read", object{"path": "huge.lua"}, "too large")

	d.write("locked.lua", "x")
	os.Chmod(filepath.Join(d.dir, "locked.lua"), 0o444)
	version := ask[file](d, "read", object{"path": "locked.lua"}).Version
	d.wantRefusal("save", object{"path": "locked.lua", "version": version, "text": "y"}, "read-only")

	var picture bytes.Buffer
	png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 2, 2)))
	d.wantRefusal("add-picture", object{"path": "a.png", "picture": []byte("GIF89a")}, "not a PNG")
	ask[string](d, "add-picture", object{"path": "a.png", "picture": picture.Bytes()})
	d.wantRefusal("add-picture", object{"path": "a.png", "picture": picture.Bytes()}, "already")
	d.want("a.png", picture.String())
}

func TestEachTemplateWorksWithNoWarning(t *testing.T) {
	for _, template := range ask[struct{ Templates []struct{ Kind string } }](newDesk(t), "folder", nil).Templates {
		d := newDesk(t)
		path := ask[string](d, "create", object{"kind": template.Kind, "name": "Shy bug"})
		text := ask[file](d, "read", object{"path": path}).Text
		if problems := ask[[]object](d, "problems", object{"path": path, "text": text}); len(problems) > 0 || !strings.HasSuffix(path, "shy_bug.lua") {
			t.Errorf("%s: %v", path, problems)
		}
		try := map[string]string{
			"strategy":  `assert(twentyfour.solve({ 6, 6, 6, 6 }, 24, "shy_bug"))`,
			"generator": `assert(#dungeon.problems(dungeon.generate({ generator = "shy_bug" })) == 0)`,
			"puzzle":    `searcher("s", function(p) return { 1, 2, 4, 5, 10 } end) assert(search.run({ puzzle = "shy_bug", searcher = "s" }):path())`,
			"searcher": `puzzle("p", { start = 1, moves = function(n) return { n + 1 } end, solved = function(n) return n == 3 end })
				assert(#search.run({ puzzle = "p", searcher = "shy_bug" }):path() == 3)`,
			"module": `assert(require("shy_bug").double(21) == 42)`,
		}[template.Kind]
		scripts := engine.New(engine.Config{Scripts: os.DirFS(d.dir)})
		err := scripts.RunScript(diagnose.Source{Name: "try.lua", Text: try})
		if try == "" {
			err = scripts.Run(func(L *lua.LState) {
				L.Push(scripts.Definitions.Find(L, bindings.KindScenario, "shy_bug"))
				L.Call(0, 1)
				for range 20 {
					scripts.Env.Step(L, bindings.WorldOf(L.Get(-1)))
				}
			})
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestNamesForNewFiles(t *testing.T) {
	d := newDesk(t)
	d.write("x.lua", `local J = Bug:extend("Jumper")`+"\n"+`scenario("garden", function() end)`)
	for name, reason := range map[string]string{"jumper": "x.lua already has a class", "Garden": "a scenario called garden", "bug": "own names", "虫": "letters", "2nd": "letters"} {
		d.wantRefusal("create", object{"kind": "actor", "name": name}, reason)
	}
	for name, want := range map[string]string{"ZBug": "z_bug", "my_ant.lua": "my_ant", "R2D2": "r2d2", "end": "end"} {
		if got := ask[string](d, "create", object{"kind": "actor", "name": name}); got != "actors/"+want+".lua" {
			t.Errorf("%s became %s", name, got)
		}
	}
}
