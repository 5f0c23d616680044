package loader_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
)

// folder is a scripts folder in memory, with an engine on it.
type folder struct {
	*engine.Engine
	t     *testing.T
	files fstest.MapFS
	out   strings.Builder
}

// newFolder takes paths and texts in turn.
func newFolder(t *testing.T, files ...string) *folder {
	f := &folder{t: t, files: fstest.MapFS{}}
	f.write(files...)
	f.Engine = engine.New(engine.Config{Config: sandbox.Config{Out: &f.out}, Scripts: f.files, ScriptsName: "scripts"})
	return f
}

func (f *folder) write(files ...string) {
	for pair := range slices.Chunk(files, 2) {
		if f.files[pair[0]] = (&fstest.MapFile{Data: []byte(pair[1])}); pair[1] == "" {
			delete(f.files, pair[0])
		}
	}
}

// save changes files, deletes those whose text is empty, and reloads.
func (f *folder) save(files ...string) loader.Outcome {
	f.write(files...)
	return f.Definitions.Reload(loader.Read(f.files), false)
}

func (f *folder) run(source string) error {
	return f.RunScript(diagnose.Source{Name: loader.PromptName, Text: source})
}

// expect checks what has been printed since the last check, once source has run.
func (f *folder) expect(source, want string) {
	f.t.Helper()
	if err := f.run(source); err != nil {
		f.t.Fatalf("%s: %v", source, err)
	}
	if got := strings.Join(strings.Fields(f.out.String()), " "); got != want {
		f.t.Errorf("%s printed %q, want %q", source, got, want)
	}
	f.out.Reset()
}

func expectMention(t *testing.T, got any, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if text := fmt.Sprint(got); !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestAFileLoadsWhenItsNameIsFirstNeeded(t *testing.T) {
	f := newFolder(t, "a.lua", `Z:extend("A") print("a")`, "m.lua", `Bug:extend("M") print("m")`, "z.lua", `Bug:extend("Z") print("z")`)
	f.expect(`print(1)`, "1")
	f.expect(`print(A():is(Z))`, "z a true")
	f.expect(`print(A():is(Z))`, "true")
}

func TestFilesThatNeedEachOtherAreNamed(t *testing.T) {
	f := newFolder(t, "a.lua", `B:extend("A")`, "b.lua", `A:extend("B")`)
	expectMention(t, f.run(`A()`), "scripts/a.lua and scripts/b.lua need each other")
}

func TestTheNewcomerIsBlamedForAClash(t *testing.T) {
	f := newFolder(t, "z.lua", `Bug:extend("Twin").from = "z"`)
	f.save()
	notes := f.save("a.lua", `Bug:extend("Twin").from = "a"`).Notes
	if len(notes) != 1 || notes[0].File != "scripts/a.lua" {
		t.Fatalf("notes: %v", notes)
	}
	f.expect(`print(Twin.from)`, "z")
}

func TestABrokenFileKeepsItsLastGoodVersionWhileOthersUpdate(t *testing.T) {
	for _, broken := range []string{`function a( return 2 end`, `function a() return 2 end Bug.half = 1 error("no")`} {
		f := newFolder(t, "a.lua", `function a() return 1 end`, "b.lua", `function b() return 1 end`)
		f.save()
		outcome := f.save("a.lua", broken, "b.lua", `function b() return 2 end`)
		expectMention(t, outcome.Notes, "scripts/a.lua:1")
		if !slices.Equal(outcome.Loaded, []string{"scripts/b.lua"}) {
			t.Errorf("loaded %v", outcome.Loaded)
		}
		f.expect(`print(a(), b(), Bug.half)`, "1 2 nil")
		if notes := f.save().Notes; len(notes) > 0 {
			t.Errorf("reported again: %v", notes)
		}
	}
}

func TestADeletedFileTakesAllItsChangesWithIt(t *testing.T) {
	f := newFolder(t, "a.lua", "Bug:extend('A')\nsize = 1\nfunction Bug:turn() end\nmath.pi = 3\nstring.extra = 1")
	f.save()
	const look = `local bug = Bug() bug:turn() print(A, size, bug:direction(), math.pi > 3, string.extra)`
	f.expect(look, "class A 1 0 false 1")
	if outcome := f.save("a.lua", ""); !slices.Equal(outcome.GoneClasses, []string{"A"}) || !slices.Equal(outcome.Removed, []string{"scripts/a.lua"}) {
		t.Errorf("outcome: %+v", outcome)
	}
	f.expect(look, "nil nil 45 true nil")
}

func TestAnUnchangedFilePrintsOnce(t *testing.T) {
	f := newFolder(t, "a.lua", `print("a")`)
	f.save()
	f.save("b.lua", `print("b")`)
	f.expect(``, "a b")
}

func TestAClassTypedAtThePromptHoldsUntilItsFileIsSaved(t *testing.T) {
	f := newFolder(t, "a.lua", `Bug:extend("A").from = "file"`)
	f.save()
	f.expect(`Bug:extend("A").from = "prompt"`, "")
	f.save("other.lua", `local _`)
	f.expect(`print(A.from)`, "prompt")
	f.save("a.lua", `Bug:extend("A").from = "saved"`)
	f.expect(`print(A.from)`, "saved")
}

func TestRestartDropsTheGlobalsThatTheFolderMadeAndCanPutThemBack(t *testing.T) {
	f := newFolder(t, "a.lua", `function mark() marked = 1 end`)
	f.save()
	f.expect(`mark() typed = 2`, "")
	_, putBack := f.Definitions.Restart("")
	f.expect(`print(marked, typed)`, "nil 2")
	putBack()
	f.expect(`print(marked, typed)`, "1 2")
}

func TestReadSkipsWhatIsNoScriptAndSaysWhyIfItLooksLikeOne(t *testing.T) {
	f := newFolder(t, "a.lua", "x", "deep/b.LUA", "x", ".hidden/c.lua", "x", "~d.lua", "x", "e.lua.txt", "x", "notes.txt", "x")
	read := loader.Read(f.files)
	if len(read.Scripts) != 2 || read.Scripts["deep/b.LUA"] != "x" || len(read.Skipped) != 1 {
		t.Errorf("read %+v", read)
	}
	expectMention(t, read.Skipped["e.lua.txt"], "named e.lua")
}
