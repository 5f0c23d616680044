//go:build !js

package worlds

import (
	"io/fs"
	"os"
	"path/filepath"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/reference"
)

// WriteExamples writes the examples into dir/scripts, with settings for editors. It counts the files
// that it wrote, and those that it left because they were there. It leaves out the examples that clash
// with a script of the folder.
func (sh *Shell) WriteExamples(dir string) (written, kept int, clashes map[string]loader.Clash, err error) {
	clashes = loader.Clashes(loader.Read(sh.Examples), loader.Read(os.DirFS(filepath.Join(dir, DefaultScripts))))
	create := func(name string, content []byte) error {
		wrote, err := files.Create(filepath.Join(dir, name), content)
		if wrote {
			written++
		} else {
			kept++
		}
		return err
	}
	err = fs.WalkDir(sh.Examples, ".", func(name string, entry fs.DirEntry, err error) error {
		if _, leftOut := clashes[name]; err != nil || entry.IsDir() || leftOut {
			return err
		}
		content, err := fs.ReadFile(sh.Examples, name)
		if err != nil {
			return err
		}
		return create(filepath.Join(DefaultScripts, name), content)
	})
	for name, content := range reference.EditorFiles() {
		if err == nil {
			err = create(filepath.FromSlash(name), content)
		}
	}
	return written, kept, clashes, err
}
