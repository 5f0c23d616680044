package share_test

import (
	"bytes"
	"compress/gzip"
	"encoding/ascii85"
	"encoding/json"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"terrarium/internal/harness"
	"terrarium/stdlib"
	"terrarium/stdlib/assignments"
)

// unpacked is all that someone who takes a page apart can read.
type unpacked struct {
	files  map[string]string
	engine []byte
}

func unpack(t *testing.T, html string) unpacked {
	t.Helper()
	element := func(id string) string {
		_, rest, _ := strings.Cut(html, `id="`+id+`">`)
		text, _, _ := strings.Cut(rest, "</script>")
		return text
	}
	var contents struct {
		Files map[string]struct {
			Text   string
			Base64 []byte
		}
	}
	if err := json.Unmarshal([]byte(element("shared-contents")), &contents); err != nil {
		t.Fatal(err)
	}
	page := unpacked{files: map[string]string{}}
	for name, file := range contents.Files {
		page.files[name] = file.Text + string(file.Base64)
	}
	engine, err := gzip.NewReader(ascii85.NewDecoder(strings.NewReader(strings.ReplaceAll(element("shared-engine"), "v", "<"))))
	if err == nil {
		page.engine, err = io.ReadAll(engine)
	}
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// luaIn returns the scripts under a folder whose paths match.
func luaIn(t *testing.T, folder fs.FS, matches func(name string) bool) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".lua" && matches(name) {
			text, _ := fs.ReadFile(folder, name)
			found[name] = string(text)
		}
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatalf("found %d scripts: %v", len(found), err)
	}
	return found
}

func TestAStudentsPageHoldsNoSolutionAndNoHiddenCheck(t *testing.T) {
	isSecret := func(name string) bool { return strings.Contains(name, "solution/") || path.Base(name) == "hidden.lua" }
	secrets := luaIn(t, assignments.Course(), isSecret)
	maps.Copy(secrets, luaIn(t, os.DirFS(filepath.Join(harness.Root(), "runtime/internal/classroom/assignment")), isSecret))
	maps.Copy(secrets, luaIn(t, os.DirFS(filepath.Join(harness.Root(), "scripts")), func(string) bool { return true }))
	desk := newDesk(t)
	for name, withheld := range map[string]string{"jumper": "", "halls": "rooms.lua", "calculator": "evaluator.lua"} {
		write(desk, "task.html", "assignment", "export", name, "--page")
		page := unpack(t, desk.Read("task.html"))
		if !bytes.Contains(page.engine, []byte("stopped: interrupted")) || page.files["scripts/"+name+".lua"] == "" || page.files["stdlib/lua/lists.lua"] == "" {
			t.Fatalf("%s: the page was not unpacked whole", name)
		}
		var checks struct{ Checks string }
		if err := json.Unmarshal([]byte(page.files["scripts/checks.json"]), &checks); err != nil {
			t.Fatal(err)
		}
		readable := strings.Join(slices.Collect(maps.Values(page.files)), "\n") + checks.Checks
		toHide := maps.Clone(secrets)
		if withheld != "" {
			maps.Copy(toHide, luaIn(t, stdlib.Lua(), func(module string) bool { return module == withheld }))
		}
		for file, text := range toHide {
			// A solution starts as its starter does, and a template may start as an example does.
			ending := text[len(text)/3:]
			if strings.Contains(readable, ending) && !strings.HasPrefix(file, "scenarios/") || name == "halls" && bytes.Contains(page.engine, []byte(ending)) {
				t.Errorf("the page of %s holds %s", name, file)
			}
		}
		for file := range page.files {
			if path.Dir(file) != "scripts" && !strings.HasPrefix(file, "stdlib/") {
				t.Errorf("the page of %s holds %s", name, file)
			}
		}
	}
}

func TestAPageHoldsScriptsAndPicturesAndNothingElse(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", "-- caf\xe9\r\nscenario('hello', function() return World() end)\r\n")
	desk.Write("scripts/looks/frog.png", picture(t))
	for _, private := range []string{"marks.csv", ".kept/old.lua", ".hidden.png", "notes.txt"} {
		desk.Write("scripts/"+private, "private")
	}
	wantText(t, desk.Run("share", "hello").OK(), "hello.html")
	files := unpack(t, desk.Read("hello.html")).files
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "stdlib/") })
	wanted := map[string]string{"scripts/hello.lua": "-- café\nscenario('hello', function() return World() end)\n", "scripts/looks/frog.png": picture(t)}
	if !maps.Equal(files, wanted) {
		t.Errorf("the page holds %q", files)
	}
}

func TestThePageOfTheExamplesIsSmallEnough(t *testing.T) {
	desk := newDesk(t)
	desk.Run("share").OK()
	if size := len(desk.Read("terrarium.html")); size > 8<<20 {
		t.Errorf("the page takes %d bytes", size)
	}
}

func TestTheEngineLeavesOutWhatOnlyTheBinaryNeeds(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "terrarium/runtime/cli/internal/share/engine")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages, err := list.Output()
	if err != nil || !bytes.Contains(packages, []byte("gopher-lua")) {
		t.Fatal(err)
	}
	for _, large := range []string{"net/http", "cobra", "tcell", "excelize", "bbolt", "chardet", "chinese", "text/template"} {
		if bytes.Contains(packages, []byte(large)) {
			t.Errorf("the engine imports %s", large)
		}
	}
}

func TestWhatCannotBeSharedIsRefused(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", "scenario('hello', function() return World() end)\nscenario('bad', function() return nothing.x end)")
	desk.Write("outside.lua", "world = World()")
	for _, c := range []struct {
		args, says string
		status     int
	}{
		{"share helo", `"hello"`, 2},
		{"share bad", "hello.lua:2", 1},
		{"share outside.lua", "outside.lua is not in it", 2},
		{"share hello --out scripts/hello.lua", "must end in .html", 2},
		{"assignment export jumper --page --out jumper.zip", "must end in .html", 2},
		{"assignment export jumper --out jumper.html", "add --page", 2},
		{"assignment export jumper --page --gradescope", "gradescope", 2},
	} {
		result := desk.Run(strings.Fields(c.args)...)
		if result.Status != c.status || !strings.Contains(result.Err, strings.Trim(c.says, `"`)) {
			t.Errorf("%s: status %d, %s", c.args, result.Status, result.Err)
		}
	}
	if pages, _ := filepath.Glob(filepath.Join(desk.Dir, "*.html")); pages != nil {
		t.Errorf("it wrote %v", pages)
	}
}

func TestABuildWithoutTheEngineSaysWhatAddsIt(t *testing.T) {
	binary, err := buildWith("", "without")
	if err != nil {
		t.Fatal(err)
	}
	desk := harness.NewDesk(t)
	desk.Program = []string{binary}
	for _, args := range [][]string{{"share"}, {"assignment", "export", "jumper", "--page"}} {
		if result := desk.Run(args...); result.Status != 1 || !strings.Contains(result.Err, "go generate ./...") {
			t.Errorf("%v: status %d, %s", args, result.Status, result.Err)
		}
	}
}
