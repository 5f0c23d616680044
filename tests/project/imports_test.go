package project

import (
	"cmp"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// eachImport calls visit with every import of the product's own Go files.
func eachImport(t *testing.T, visit func(file, imported string)) {
	seen := 0
	err := fs.WalkDir(os.DirFS(harness.Root()), ".", func(file string, entry fs.DirEntry, err error) error {
		notProduct := []string{".git", "tests", "tools", "internal/harness", "internal/chromium"}
		if err != nil || entry.IsDir() && (entry.Name() == "node_modules" || slices.Contains(notProduct, file)) {
			return cmp.Or(err, fs.SkipDir)
		}
		if !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(harness.Root(), file), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			seen++
			visit(file, imported)
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("read %d imports: %v", seen, err)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	layers := []string{"main.go", "runtime", "bindings", "stdlib", "internal"}
	layer := func(path string) int { return slices.Index(layers, strings.Split(path, "/")[0]) }
	eachImport(t, func(file, imported string) {
		if own, ok := strings.CutPrefix(imported, "terrarium/"); ok && (layer(file) < 0 || layer(own) < layer(file)) {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}

func TestTheWorldsKnowNothingOfLuaOrTerminals(t *testing.T) {
	eachImport(t, func(file, imported string) {
		if strings.HasPrefix(file, "stdlib/") && (strings.HasPrefix(imported, "github.com/") || imported == "golang.org/x/term" || imported == "os" && file != "stdlib/root_js.go") {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}

func TestTheViewsKnowOnlyScenes(t *testing.T) {
	eachImport(t, func(file, imported string) {
		knowsRules := strings.Contains(imported, "/worlds/") || strings.HasPrefix(imported, "terrarium/stdlib") || strings.HasPrefix(imported, "terrarium/bindings") || strings.Contains(imported, "gopher-lua")
		if knowsRules && strings.HasPrefix(file, "runtime/internal/view/") {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}

func TestTheLoopAndThePromptKnowNoWorld(t *testing.T) {
	eachImport(t, func(file, imported string) {
		isWorld := strings.Contains(imported, "/worlds") || slices.Contains([]string{"grid", "dungeon", "twentyfour"}, filepath.Base(imported))
		if isWorld && (strings.HasPrefix(file, "runtime/internal/live/") || strings.HasPrefix(file, "runtime/internal/prompt/")) {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}
