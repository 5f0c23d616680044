package live

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/files"
)

// mostUnsaved is how many unsaved worlds are kept for one scripts folder.
const mostUnsaved = 100

// unsavedFolder holds copies of hand-built worlds. Each is a script that returns its world, and
// their names sort by age.
type unsavedFolder struct {
	path   string // "" keeps nothing
	newest time.Time
}

// unsavedFolderOf keeps the worlds of each scripts folder apart, since they need its classes.
func unsavedFolderOf(home, scriptsDir string) unsavedFolder {
	if home == "" {
		return unsavedFolder{}
	}
	name := "built-in"
	if scriptsDir != "" {
		whole, _ := filepath.Abs(scriptsDir)
		name = fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(cmp.Or(whole, scriptsDir))))
	}
	return unsavedFolder{path: filepath.Join(home, "worlds", name)}
}

// list returns the files, the oldest first.
func (u *unsavedFolder) list() (paths []string) {
	entries, _ := os.ReadDir(u.path) // no folder, no worlds
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".lua") {
			paths = append(paths, filepath.Join(u.path, entry.Name()))
		}
	}
	return paths
}

// keep writes a world under a new name, in place of its earlier copy if it has one.
func (u *unsavedFolder) keep(text, earlier string) (file string, err error) {
	if u.path == "" {
		return "", nil
	}
	u.newest = slices.MaxFunc([]time.Time{time.Now().UTC(), u.newest.Add(time.Millisecond)}, time.Time.Compare)
	file = filepath.Join(u.path, fmt.Sprintf("%s-%d.lua", u.newest.Format("2006-01-02-150405.000"), os.Getpid()))
	if err := files.ReplaceBytes(file, stamped(text)); err != nil {
		return earlier, err
	}
	os.Remove(earlier)
	all := u.list()
	for _, old := range all[:max(0, len(all)-mostUnsaved)] {
		os.Remove(old)
	}
	return file, nil
}

// hasNews reports whether a world has been kept since markOffered.
func (u *unsavedFolder) hasNews() bool {
	offered, _ := os.ReadFile(filepath.Join(u.path, "offered.txt"))
	all := u.list()
	return len(all) > 0 && filepath.Base(all[len(all)-1]) > string(offered)
}

// markOffered failing only means that the offer is made again.
func (u *unsavedFolder) markOffered(file string) {
	_ = files.ReplaceBytes(filepath.Join(u.path, "offered.txt"), []byte(filepath.Base(file)))
}

// readUnsaved refuses what this release may misread.
func readUnsaved(file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	text := files.Decode(data)
	if format, _ := stampOf(text); format > worldFormat {
		return "", fmt.Errorf("%s was kept by a newer Terrarium (format %d), and is left as it is", file, format)
	}
	return text, nil
}
