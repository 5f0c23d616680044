package files

import (
	"os"
	"path/filepath"
	"time"
)

// draftPattern names the file that Replace writes before it renames it.
const draftPattern = ".terrarium-*.tmp"

// RemoveDrafts clears a folder of what Replace left behind when its process was killed. A draft
// that is younger than age may be another process's, and stays.
func RemoveDrafts(folder string, age time.Duration) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if isDraft, _ := filepath.Match(draftPattern, entry.Name()); isDraft {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > age {
				os.Remove(filepath.Join(folder, entry.Name()))
			}
		}
	}
}
