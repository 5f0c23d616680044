// Package share writes one HTML file that holds the browser view, the engine as WebAssembly, and scripts.
package share

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"terrarium/runtime/cli/internal/share/launch"
	"terrarium/runtime/internal/view/sprite"
	"terrarium/runtime/internal/view/web"
	"terrarium/stdlib"
)

//go:generate go run ./generate built

//go:embed built
var built embed.FS

// ErrNoEngine is the answer of a build that go generate did not prepare.
var ErrNoEngine = errors.New("this build of Terrarium has no WebAssembly engine, which a page needs. " +
	"In its source folder, run  go generate ./...  and then  go build  again. Release builds have it")

// Ready returns ErrNoEngine if this build can write no page.
func Ready() error {
	if _, err := fs.Stat(built, "built/engine.wasm.gz"); err != nil {
		return ErrNoEngine
	}
	return nil
}

// Page is what goes into a shared page.
type Page struct {
	launch.Settings
	Title string
	// Scripts is the scripts folder, by paths with slashes.
	Scripts map[string][]byte
	// Withhold lists the standard modules to leave out, among other names.
	Withhold []string
}

// contents is read by page/shared/contents.js.
type contents struct {
	Settings launch.Settings `json:"settings"`
	Files    map[string]file `json:"files"`
	Sprites  json.RawMessage `json:"sprites"`
	Worker   string          `json:"worker"`
}

type file struct {
	Text   string `json:"text,omitempty"`
	Base64 []byte `json:"base64,omitempty"`
	Sum    string `json:"sum"`
}

func fileOf(data []byte) file {
	sum := fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
	if utf8.Valid(data) {
		return file{Text: string(data), Sum: sum}
	}
	return file{Base64: data, Sum: sum}
}

// HTML returns the whole file.
func (p Page) HTML() ([]byte, error) {
	engine, err := built.ReadFile("built/engine.wasm.gz")
	if err != nil {
		return nil, ErrNoEngine
	}
	starter, noStarter := built.ReadFile("built/wasm_exec.js")
	view, noView := readAll(web.Page())
	modules, noModules := readAll(stdlib.Lua())
	if err := cmp.Or(noStarter, noView, noModules); err != nil {
		return nil, err
	}
	carried := contents{
		Settings: p.Settings, Files: map[string]file{}, Sprites: sprite.JSON(),
		Worker: string(starter) + view["shared/worker/disk.js"] + view["shared/worker/main.js"],
	}
	for name, data := range p.Scripts {
		carried.Files[path.Join(launch.Scripts, name)] = fileOf(data)
	}
	for name, text := range modules {
		if slices.ContainsFunc(p.Withhold, func(module string) bool { return strings.ReplaceAll(module, ".", "/")+".lua" == name }) {
			text = "-- The assignment withholds this module.\n" // the checks refuse to withhold one that does not exist
		}
		carried.Files[path.Join(launch.Stdlib, name)] = fileOf([]byte(text))
	}
	return assemble(view, cmp.Or(p.Title, "Terrarium"), carried, engine)
}

func readAll(folder fs.FS) (map[string]string, error) {
	texts := map[string]string{}
	return texts, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		texts[name] = string(data)
		return err
	})
}
