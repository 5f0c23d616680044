package diagnose_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/scripts/engine"
)

const root = "../../.."

func newEngine(scripts fs.FS) *engine.Engine {
	limits := sandbox.Limits{Instructions: 100_000, MemoryMiB: 512}
	return engine.New(engine.Config{Config: sandbox.Config{Limits: limits}, Scripts: scripts, ScriptsName: "scripts"})
}

// correctPrograms returns the language's test cases, the near misses of testdata, and every bundled script.
func correctPrograms(t testing.TB) (sources []diagnose.Source) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"lua.jsonl", "limits.jsonl"} {
		data, err := os.ReadFile(filepath.Join(root, "tests/lua/testdata", name))
		must(err)
		for line := range strings.Lines(string(data)) {
			var record struct{ Name, Source string }
			must(json.Unmarshal([]byte(line), &record))
			sources = append(sources, diagnose.Source{Name: record.Name, Text: record.Source})
		}
	}
	archive, err := txtar.ParseFile("testdata/correct.txtar")
	must(err)
	for _, file := range archive.Files {
		sources = append(sources, diagnose.Source{Name: file.Name, Text: string(file.Data)})
	}
	for _, folder := range []string{"scripts", "stdlib/lua"} {
		must(filepath.WalkDir(filepath.Join(root, folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".lua" {
				return err
			}
			data, err := os.ReadFile(path)
			sources = append(sources, diagnose.Source{Name: path, Text: string(data)})
			return err
		}))
	}
	return sources
}

func TestCorrectProgramsEarnNoWarning(t *testing.T) {
	e := newEngine(os.DirFS(filepath.Join(root, "scripts")))
	for _, source := range correctPrograms(t) {
		if tree, _ := syntax.Parse(source.Text); tree == nil {
			t.Errorf("%s was not read, so it was not checked", source.Name)
		}
		for _, warning := range e.Warnings(source, e.Definitions.Known) {
			t.Error(warning)
		}
	}
}

func TestNamesFromOtherFilesAreKnown(t *testing.T) {
	source := diagnose.Source{Name: "main.lua", Text: "print(shared_value, missing_value)"}
	warnings := newEngine(nil).Warnings(source, func(name string) bool { return name == "shared_value" })
	if len(warnings) != 1 || warnings[0].Excerpt.Marked != "missing_value" || warnings[0].Severity != diagnose.Warning {
		t.Errorf("got %v, want one warning about missing_value", warnings)
	}
}

func TestWarningsAreFewAndInOrder(t *testing.T) {
	text := repeated(500, "print(unknown%d)\n")
	warnings := newEngine(nil).Warnings(diagnose.Source{Name: "main.lua", Text: text}, nil)
	if len(warnings) != 10 {
		t.Fatalf("got %d warnings, want 10", len(warnings))
	}
	for i, warning := range warnings {
		if warning.Line != i+1 {
			t.Errorf("warning %d is about line %d", i+1, warning.Line)
		}
	}
}

// repeated writes a pattern many times, with its number in place of each %d.
func repeated(times int, pattern string) string {
	var text strings.Builder
	for i := range times {
		text.WriteString(strings.ReplaceAll(pattern, "%d", fmt.Sprint(i)))
	}
	return text.String()
}

// BenchmarkWarnings sets the cost of checking a typical script beside that of compiling it.
func BenchmarkWarnings(b *testing.B) {
	data, err := os.ReadFile(filepath.Join(root, "scripts/actors/jumper.lua"))
	if err != nil {
		b.Fatal(err)
	}
	e, source := newEngine(nil), diagnose.Source{Name: "jumper.lua", Text: string(data)}
	b.Run("check", func(b *testing.B) {
		for b.Loop() {
			e.Warnings(source, nil)
		}
	})
	b.Run("compile", func(b *testing.B) {
		for b.Loop() {
			if _, err := compile.Compile(source.Name, source.Text); err != nil {
				b.Fatal(err)
			}
		}
	})
}
