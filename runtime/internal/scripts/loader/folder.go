package loader

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"strings"

	"terrarium/runtime/internal/files"
)

const (
	// LargestScript is the most bytes read from a file of Lua. The compiler takes 1 MiB of UTF-8,
	// which is more in UTF-16 with CRLF.
	LargestScript = 4 << 20
	// mostEntries bounds the search of a folder that is not really a scripts folder.
	mostEntries = 20_000
)

// Folder is the scripts folder's contents at one moment. Paths are relative, with "/".
type Folder struct {
	Missing bool
	Scripts map[string]string // the decoded text of each script
	// Skipped says why each file that looks meant to be a script is not one.
	Skipped    map[string]string
	Subfolders []string
	Pictures   map[string]Stamp
	root       fs.FS
}

// Same reports whether nothing that matters to scripts differs.
func (f Folder) Same(other Folder) bool {
	return f.SameScripts(other) && maps.Equal(f.Pictures, other.Pictures)
}

// Open makes a Folder an fs.FS that only Read can see into, so that more engines can be made from
// one reading of the disk.
func (f Folder) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// Read reads every script under a folder. A nil folder is an empty one.
func Read(root fs.FS) Folder {
	if folder, ok := root.(Folder); ok {
		return folder
	}
	folder := Folder{Scripts: map[string]string{}, Skipped: map[string]string{}, Pictures: map[string]Stamp{}, root: root}
	if root == nil {
		return folder
	}
	entries := 0
	// The function deals with every error itself.
	_ = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case entries > mostEntries:
			folder.Skipped[name] = fmt.Sprintf("the folder holds more than %d files, so the rest were not read", mostEntries)
			return fs.SkipAll
		case err != nil && name == ".":
			folder.Missing = true
		case err != nil:
			folder.skipUnreadable(name, err)
		case entry.IsDir() && name != "." && IsHidden(entry.Name()):
			return fs.SkipDir
		case entry.IsDir():
			folder.Subfolders = append(folder.Subfolders, name)
		case !IsHidden(entry.Name()):
			folder.add(root, name, entry.Type())
		}
		return nil
	})
	return folder
}

// IsHidden recognises what editors, archivers and other tools leave in a folder.
func IsHidden(name string) bool {
	return strings.ContainsAny(name[:1], ".#~") || name == "node_modules" || name == "__MACOSX"
}

func (f *Folder) add(root fs.FS, name string, mode fs.FileMode) {
	lower := strings.ToLower(name)
	extension := path.Ext(lower)
	switch stem := strings.TrimSuffix(lower, extension); {
	case strings.HasSuffix(stem, ".lua") && (extension == ".txt" || extension == ".rtf" || extension == ".docx"):
		f.Skipped[name] = fmt.Sprintf("this file is not loaded, because its name ends in .lua%s. Save it as plain text named %s",
			extension, path.Base(name[:len(name)-len(extension)]))
	case mode&fs.ModeSymlink != 0 && (extension == ".lua" || extension == ""):
		f.Skipped[name] = "this is a link, and links are not followed. Copy what it points to into the scripts folder"
	case IsPicture(extension) && mode.IsRegular():
		f.addPicture(name)
	case extension != ".lua", strings.HasSuffix(stem, ".d"), mode&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0:
	default:
		text, err := readScript(root, name)
		if err != nil {
			f.skipUnreadable(name, err)
		} else if !strings.HasPrefix(text, "---@meta") { // that is a description for editors
			f.Scripts[name] = text
		}
	}
}

func (f *Folder) skipUnreadable(name string, err error) {
	if !errors.Is(err, fs.ErrNotExist) { // an editor is just replacing it
		f.Skipped[name] = "this could not be read: " + err.Error()
	}
}

func readScript(root fs.FS, name string) (string, error) {
	file, err := root.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return ReadText(name, file)
}

// ReadText reads a script however it was saved, and refuses one that is too large.
func ReadText(name string, from io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(from, LargestScript+1))
	if err == nil && len(data) > LargestScript {
		err = errors.New("it is too large: a script may be 1 MiB at most")
	}
	if err != nil {
		return "", err
	}
	return files.DecodeFile(name, data), nil
}
