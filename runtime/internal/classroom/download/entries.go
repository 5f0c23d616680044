package download

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/files"
)

// The limits that docs/assignments.md states.
const (
	mostFilesInDownload   = 200_000
	mostFilesInSubmission = 2_000
	mostZipsInsideZips    = 3
	largestScript         = 512 << 10
	largestZip            = 32 << 20
	largestSubmission     = 64 << 20
)

// entry is a file that has not been read yet, or an empty folder, whose path ends in a slash.
type entry struct {
	path    string
	attempt string // a later attempt sorts later
	open    func() (io.ReadCloser, error)
	problem error // why it must not be read
	// modified is the file's date, and packed that of the student's own zip around it. Either may be zero.
	modified, packed time.Time
	upload           string // a learning system's name for what holds it
	isLoose          bool   // it stood among other students' files, in no folder of its own
}

var (
	errLink      = errors.New("is a link, and links are not followed")
	errEscapes   = errors.New("has a path that leads out of its folder")
	errEncrypted = errors.New("is locked with a password")
)

func (e entry) isFolder() bool { return strings.HasSuffix(e.path, "/") }

// read returns the content, trusting no size that an archive claims.
func (e entry) read(limit int) ([]byte, error) {
	if e.problem != nil {
		return nil, e.problem
	}
	file, err := e.open()
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return data, unreadable(err)
	}
	if len(data) > limit {
		return data, fmt.Errorf("is larger than the limit of %s", size(limit))
	}
	return data, nil
}

// peek returns a script's text, or "" if it cannot be read.
func (e entry) peek() string {
	data, _ := e.read(largestScript)
	return files.Decode(data)
}

// unreadable leaves out the path on the teacher's disk, since a student will read the message.
func unreadable(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot be read (%w)", err)
}

func size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d KiB", bytes>>10)
}

func listFolder(root string, ignore []string) ([]entry, error) {
	var ignored []fs.FileInfo
	for _, name := range ignore {
		if info, err := os.Stat(name); err == nil {
			ignored = append(ignored, info)
		}
	}
	isIgnored := func(item fs.DirEntry) bool {
		if len(ignored) == 0 {
			return false
		}
		info, err := item.Info()
		return err == nil && slices.ContainsFunc(ignored, func(other fs.FileInfo) bool { return os.SameFile(info, other) })
	}
	var entries []entry
	var walk func(folder, prefix string) error
	walk = func(folder, prefix string) error {
		items, err := os.ReadDir(folder)
		if err != nil && prefix == "" {
			return err
		} else if err != nil {
			entries = append(entries, entry{path: prefix, problem: unreadable(err)})
			return nil
		}
		before := len(entries)
		for _, item := range items {
			onDisk, name := filepath.Join(folder, item.Name()), prefix+item.Name()
			switch {
			case len(entries) > mostFilesInDownload:
				return tooManyFiles(root)
			case isClutter(item.Name()) || isIgnored(item):
			case item.IsDir():
				if err := walk(onDisk, name+"/"); err != nil {
					return err
				}
			case item.Type()&^fs.ModeIrregular != 0: // files kept in OneDrive are irregular
				entries = append(entries, entry{path: name, problem: errLink})
			default:
				e := entry{path: name, open: func() (io.ReadCloser, error) { return os.Open(onDisk) }}
				if info, err := item.Info(); err == nil {
					e.modified = info.ModTime()
				}
				entries = append(entries, e)
			}
		}
		if len(entries) == before && prefix != "" {
			entries = append(entries, entry{path: prefix})
		}
		return nil
	}
	err := walk(root, "")
	return entries, err
}

func listZip(archive *zip.Reader, class *people.List) (entries []entry, note string) {
	names, note := namesInZip(archive, class)
	for i, file := range archive.File {
		// Decoding comes first: a backslash can be the second byte of a Chinese character.
		name := strings.ReplaceAll(names[i], `\`, "/")
		parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
		if len(parts) == 0 || slices.ContainsFunc(parts, isClutter) {
			continue
		}
		e := entry{path: strings.Join(parts, "/"), open: file.Open, modified: dateOf(file)}
		switch {
		case strings.HasSuffix(name, "/"):
			e.path += "/"
		case name[0] == '/' || slices.Contains(parts, "..") || strings.HasSuffix(parts[0], ":"):
			e.problem = errEscapes
		case file.Mode()&fs.ModeSymlink != 0:
			e.problem = errLink
		case file.Flags&1 != 0:
			e.problem = errEncrypted
		}
		entries = append(entries, e)
	}
	return entries, note
}

// dateOf reads a date with no zone, which archive/zip calls UTC, as the clock on the wall.
func dateOf(file *zip.File) time.Time {
	at := file.Modified
	if at.Year() <= 1980 { // the earliest that the format can hold stands for none
		return time.Time{}
	} else if at.Location() != time.UTC {
		return at
	}
	return time.Date(at.Year(), at.Month(), at.Day(), at.Hour(), at.Minute(), at.Second(), 0, time.Local)
}

// isClutter recognises what systems and editors leave beside a student's work.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") && name != ".." || strings.HasSuffix(name, ".d.lua") || strings.HasSuffix(name, "~") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, name)
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func isZip(name string) bool { return extension(name) == ".zip" }

func isOtherArchive(name string) bool {
	return slices.Contains([]string{".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"}, extension(name))
}
