package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/loader"
)

// ReadFile reads a script that the user has named. If it is not there, the error says what is.
func ReadFile(path string) (diagnose.Source, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return diagnose.Source{}, fmt.Errorf("%s is a folder. Name a .lua file in it", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return diagnose.Source{}, fmt.Errorf("there is no file %s%s", path, hintAtFile(path))
	}
	if err != nil {
		return diagnose.Source{}, err
	}
	defer file.Close()
	text, err := loader.ReadText(path, file)
	if err != nil {
		return diagnose.Source{}, fmt.Errorf("%s: %w", path, err)
	}
	return diagnose.Source{Name: filepath.ToSlash(path), Text: text}, nil
}

func hintAtFile(path string) string {
	folder, wanted := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Dir(path)) // with no folder there is no hint
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if added := filepath.Ext(name); strings.EqualFold(name, wanted+added) && strings.EqualFold(filepath.Ext(wanted), ".lua") {
			return fmt.Sprintf(", but there is %s: the editor added %s to its name. Rename it to %s", folder+name, added, wanted)
		}
		if name == wanted+".lua" {
			return ". Did you mean " + folder + name + "?"
		}
		names = append(names, name)
	}
	if closest, ok := diagnose.Closest(wanted, names); ok {
		return ". Did you mean " + folder + closest + "?"
	}
	return ""
}
