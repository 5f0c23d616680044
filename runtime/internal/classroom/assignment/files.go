package assignment

import (
	"archive/zip"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"terrarium/runtime/internal/files"
)

// Files is a folder in memory, by paths with slashes.
type Files map[string][]byte

// Create writes the files that the folder does not have yet, and overwrites none.
func (f Files) Create(folder string) (written, kept []string, err error) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		wrote, err := files.Create(filepath.Join(folder, filepath.FromSlash(name)), f[name])
		if err != nil {
			return written, kept, err
		} else if wrote {
			written = append(written, name)
		} else {
			kept = append(kept, name)
		}
	}
	return written, kept, nil
}

// Zip writes the files as an archive, the same bytes on every system.
func (f Files) Zip(w io.Writer, executable ...string) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)}
		if header.SetMode(0o644); slices.Contains(executable, name) {
			header.SetMode(0o755)
		}
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(f[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}
