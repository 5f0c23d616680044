package editor

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/scripts/loader"
)

const (
	// keptFolder holds what was deleted or overruled. The loader and grading skip it, for its dot.
	keptFolder = ".kept"
	// largestText is the compiler's limit.
	largestText    = 1 << 20
	longestPath    = 200
	mostFilesShown = 2000
	mostEntries    = 20_000
)

var errBuiltIn = errors.New("these scripts are built in, and cannot be changed until you make a folder of your own")

// folder is the scripts folder, open for one request. It reaches scripts and pictures, and no link.
type folder struct {
	fs.FS
	root *os.Root // nil for the built-in scripts
}

func (f folder) close() {
	if f.root != nil {
		f.root.Close()
	}
}

func isScript(name string) bool  { return strings.EqualFold(path.Ext(name), ".lua") }
func isPicture(name string) bool { return strings.EqualFold(path.Ext(name), ".png") }
func isKept(name string) bool    { return strings.HasPrefix(name, keptFolder+"/") }

// reach refuses a path that is not the editor's business.
func (f folder) reach(name string) error {
	parts := strings.Split(strings.TrimPrefix(name, keptFolder+"/"), "/")
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, `\`) || slices.ContainsFunc(parts, loader.IsHidden):
		return fmt.Errorf("%.200q is not a place in the scripts folder", name)
	case !isScript(name) && !isPicture(name):
		return fmt.Errorf("%.200s is neither a script (.lua) nor a picture (.png)", name)
	}
	for part := name; part != "."; part = path.Dir(part) {
		if info, err := fs.Lstat(f.FS, part); err == nil && !isPlain(info.Mode()) {
			return fmt.Errorf("%s is a link or a device, and those are not followed", part)
		}
	}
	return nil
}

// isPlain counts irregular files, which is what OneDrive's are.
func isPlain(mode fs.FileMode) bool { return mode.Type()&^(fs.ModeDir|fs.ModeIrregular) == 0 }

// unportable matches names that Windows refuses. A folder may be carried there.
var unportable = lazy.Regexp(`(?i)[<>:"|?*\x00-\x1f]|[ .]/|(^|/)( |(con|prn|aux|nul|com\d|lpt\d)[./])`)

// vacant refuses a new name that is taken, or would be on a system that ignores letter case.
// The file that is to be given the name, if there is one, does not count.
func (f folder) vacant(name, taker string) error {
	if err := f.reach(name); err != nil {
		return err
	}
	if len(name) > longestPath || unportable().MatchString(name) || isKept(name) {
		return fmt.Errorf("%.200q cannot be a file's name on every computer. Use letters, digits and _", name)
	}
	neighbours, _ := fs.ReadDir(f, path.Dir(name)) // the folder may be new too
	for _, entry := range neighbours {
		if other := path.Join(path.Dir(name), entry.Name()); strings.EqualFold(other, name) && other != taker {
			return fmt.Errorf("there is already a file %s", other)
		}
	}
	return nil
}

// list returns the scripts and pictures under top, in order.
func (f folder) list(top string) []string {
	names, entries := []string{}, 0
	// What cannot be read is left out. The loader reports it.
	_ = fs.WalkDir(f, top, func(name string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case entries > mostEntries || len(names) == mostFilesShown:
			return fs.SkipAll
		case err != nil || name == top:
		case loader.IsHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && (isScript(name) || isPicture(name)) && isPlain(entry.Type()) && !loader.IsHidden(entry.Name()):
			names = append(names, name)
		}
		return nil
	})
	return names
}

func (f folder) read(name string) ([]byte, error) {
	if err := f.reach(name); err != nil {
		return nil, err
	}
	file, err := f.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, loader.LargestScript+1))
	if len(data) > loader.LargestScript {
		return nil, fmt.Errorf("%s is larger than %d MiB, which is too large to open", name, loader.LargestScript>>20)
	}
	return data, err
}

func (f folder) write(name string, data []byte) error {
	if f.root == nil {
		return errBuiltIn
	}
	if err := f.reach(name); err != nil {
		return err
	}
	if info, err := f.root.Stat(name); err == nil && info.Mode()&0o200 == 0 {
		return fmt.Errorf("%s is marked read-only", name)
	}
	return files.ReplaceIn(f.root, name, data)
}

// move needs a destination that is known to be free.
func (f folder) move(from, to string) error {
	if f.root == nil {
		return errBuiltIn
	}
	if err := errors.Join(f.reach(from), f.reach(to)); err != nil {
		return err
	}
	if info, err := f.root.Stat(from); err != nil || info.IsDir() {
		return fmt.Errorf("there is no file %s", from)
	}
	if err := f.root.MkdirAll(path.Dir(to), 0o755); err != nil {
		return err
	}
	return f.root.Rename(from, to)
}

// keptName is a free name for one more version of a file, such as .kept/actors/jumper.2.lua.
func (f folder) keptName(name string) string {
	extension := path.Ext(name)
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s/%s.%d%s", keptFolder, strings.TrimSuffix(name, extension), n, extension)
		if _, err := fs.Lstat(f.FS, kept); err != nil {
			return kept
		}
	}
}

var keptPattern = lazy.Regexp(`^\.kept/(.*?)(\.\d+)?(\.\w+)$`)

// nameBeforeKept undoes keptName.
func nameBeforeKept(kept string) string { return keptPattern().ReplaceAllString(kept, "$1$3") }

// keep stores a version of a file, and returns where.
func (f folder) keep(name string, data []byte) (string, error) {
	if err := f.reach(name); err != nil {
		return "", err
	}
	kept := f.keptName(name)
	return kept, f.write(kept, data)
}
