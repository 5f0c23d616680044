// Package share_test opens shared pages in real browsers. It builds an engine of its own, so it does
// not matter whether go generate has been run.
package share_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "terrarium-share-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	harness.Main(m)
}

func runGo(args ...string) error {
	command := exec.Command("go", args...)
	command.Dir = harness.Root()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", args[0], err, output)
	}
	return nil
}

// buildWith builds Terrarium as if go generate had written the files of a folder, or for "" none.
func buildWith(generated, name string) (string, error) {
	replaced := map[string]string{}
	for _, file := range []string{"engine.wasm.gz", "wasm_exec.js"} {
		embedded := filepath.Join(harness.Root(), "runtime/cli/internal/share/built", file)
		if replaced[embedded] = ""; generated != "" {
			replaced[embedded] = filepath.Join(generated, file)
		}
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replaced})
	binary := filepath.Join(scratch, name+".exe")
	if err := os.WriteFile(binary+".json", overlay, 0o644); err != nil {
		return "", err
	}
	return binary, runGo("build", "-pgo=off", "-ldflags=-s -w", "-overlay", binary+".json", "-o", binary, ".")
}

var withEngine = sync.OnceValues(func() (string, error) {
	// Looking at these makes Go's test cache notice changes to what only the engine is built from.
	for _, folder := range []string{"runtime", "stdlib", "scripts"} {
		_ = filepath.WalkDir(filepath.Join(harness.Root(), folder), func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			return err
		})
	}
	if err := runGo("run", "./runtime/cli/internal/share/generate", scratch); err != nil {
		return "", err
	}
	return buildWith(scratch, "with")
})

func newDesk(t testing.TB) *harness.Desk {
	t.Helper()
	binary, err := withEngine()
	if err != nil {
		t.Fatal(err)
	}
	desk := harness.NewDesk(t)
	desk.Program = []string{binary}
	return desk
}

// write runs a command that writes a page, and returns the page's address.
func write(desk *harness.Desk, file string, args ...string) string {
	desk.Run(append(args, "--out", file)...).OK()
	return chromium.FileAddress(filepath.Join(desk.Dir, file))
}

type opener func(testing.TB, string) *chromium.Page

func inEachBrowser(t *testing.T, test func(*testing.T, opener)) {
	t.Run("chromium", func(t *testing.T) { test(t, chromium.Open) })
	t.Run("firefox", func(t *testing.T) { test(t, chromium.OpenFirefox) })
}

// enter puts a line into the console at once, where typing it would be slow.
func enter(page *chromium.Page, entry string) {
	text, _ := json.Marshal(entry)
	chromium.Eval[bool](page, fmt.Sprintf(`(line => (line.focus(), line.value = %s, true))(document.getElementById("lua"))`, text))
	page.Type("\n")
}

// reload loads the page again, as F5 does.
func reload(t testing.TB, page *chromium.Page) *chromium.Page {
	t.Helper()
	address, _, _ := strings.Cut(page.Address, "#")
	return page.Visit(t, address)
}

func wantText(t testing.TB, got, wanted string) {
	t.Helper()
	if !strings.Contains(got, wanted) {
		t.Errorf("%q is not in:\n%s", wanted, got)
	}
}
