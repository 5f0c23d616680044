package assignment

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

// CopyFile tells `terrarium check` what to run in a student's folder.
const CopyFile = "checks.json"

// Recording is what the solution did in the visible checks, for a student to be compared with.
type Recording struct {
	Seed    uint64 `json:"seed"`
	Answers []byte `json:"answers"`
}

// studentCopy is checks.json. It names a bundled assignment, or else holds the visible part of one.
type studentCopy struct {
	Format    int               `json:"format"`
	Bundled   string            `json:"bundled,omitempty"`
	Name      string            `json:"name,omitempty"`
	Settings  *Settings         `json:"settings,omitempty"`
	Checks    string            `json:"checks,omitempty"`
	Starter   map[string]string `json:"starter,omitempty"`
	Support   map[string]string `json:"support,omitempty"`
	Recording *Recording        `json:"recording,omitempty"`
}

// StudentFiles returns a student's copy, which has no solution and no hidden check. With no
// recording it refers to the bundled assignment of the same name.
func (a *Assignment) StudentFiles(recording *Recording) (Files, error) {
	stored := studentCopy{Format: format, Bundled: a.Name}
	if recording != nil {
		stored = studentCopy{format, "", a.Name, &a.Settings, a.Checks, a.Starter, a.Support, recording}
	}
	data, err := json.MarshalIndent(stored, "", "  ")
	files := Files(maps.Clone(a.Handouts))
	for _, scripts := range []map[string]string{a.Starter, a.Support} {
		for name, text := range scripts {
			files[name] = []byte(text)
		}
	}
	files[CopyFile] = append(data, '\n')
	return files, err
}

// ErrNoCopy is a folder that holds no student's copy.
var ErrNoCopy = errors.New("has no " + CopyFile)

// OpenCopy reads the assignment that a student's folder is for.
func OpenCopy(folder string) (*Assignment, error) {
	path := filepath.Join(folder, CopyFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the folder %q %w", folder, ErrNoCopy)
	} else if err != nil {
		return nil, err
	}
	var stored studentCopy
	if err := decode(data, &stored); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if stored.Bundled != "" {
		return Bundled(stored.Bundled)
	}
	if stored.Settings == nil || stored.Recording == nil {
		return nil, fmt.Errorf("%s is damaged; get it from your teacher again", path)
	}
	a := &Assignment{
		Name: stored.Name, Settings: *stored.Settings, Checks: stored.Checks,
		Starter: stored.Starter, Support: stored.Support, Recording: stored.Recording,
	}
	if err := a.fillDefaults(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return a, nil
}
