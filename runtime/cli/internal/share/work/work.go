// Package work is the zip that "Download my work" gives, and that a shared page opens again.
//
// In format 1 the scripts and pictures stand at the top, where grading looks for them. Records and
// saves are in the folder .home, which grading skips. The zip's comment has the format and the page's name.
package work

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"terrarium/runtime/cli/internal/share/launch"
)

const (
	format  = 1
	comment = "Terrarium work, format %d, for %q"

	mostBytes = 16 << 20
	mostFiles = 2000
)

// Page is a shared page's work.
type Page struct {
	Disk fs.FS
	launch.Settings
}

// isScript reports whether a path in the scripts folder is a script or a picture of the user's.
func isScript(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	hidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.") || strings.HasPrefix(name, "__MACOSX/")
	return !hidden && (extension == ".lua" || extension == ".png") && !strings.HasSuffix(name, ".d.lua")
}

func isHome(name string) bool { return strings.HasPrefix(name, launch.Home+"/") }

// onDisk returns the path that a name in the zip has on the engine's disk.
func onDisk(name string) string {
	if isHome(name) {
		return name
	}
	return path.Join(launch.Scripts, name)
}

// names lists the work by its names in the zip.
func (p Page) names() (names []string, err error) {
	err = fs.WalkDir(p.Disk, ".", func(file string, entry fs.DirEntry, err error) error {
		if name, inScripts := strings.CutPrefix(file, launch.Scripts+"/"); err == nil && !entry.IsDir() && (isHome(file) || inScripts && isScript(name)) {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// Pack returns the zip, and its name. Its files have the present time, by which grading tells which
// of two downloads is the later.
func (p Page) Pack(student string, now time.Time) (name string, data []byte, err error) {
	student = strings.Trim(strings.Join(strings.FieldsFunc(student, func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r) || strings.ContainsRune(`/\:*?"<>|`, r)
	}), " "), ". ")
	if !strings.ContainsFunc(student, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return "", nil, errors.New("write your name first: the download is named after you")
	}
	names, err := p.names()
	if err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		content, unread := fs.ReadFile(p.Disk, onDisk(name))
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = file.Write(content)
		}
		if err = errors.Join(unread, err); err != nil {
			return "", nil, err
		}
	}
	err = errors.Join(archive.SetComment(fmt.Sprintf(comment, format, p.Name)), archive.Close())
	return student + ".zip", packed.Bytes(), err
}

// Unpack returns what opening a file would change, by paths on the disk; nil removes a file. A zip from
// Pack takes the place of all the scripts. Any other zip, a script or a picture is added to them.
func (p Page) Unpack(name string, data []byte) (map[string][]byte, error) {
	present, err := p.names()
	if err != nil {
		return nil, err
	}
	opened, whole := map[string][]byte{name: append([]byte{}, data...)}, false
	if !isScript(name) || !fs.ValidPath(name) {
		if opened, whole, err = p.unzip(data); err != nil {
			return nil, fmt.Errorf("%s %w", name, err)
		}
	}
	changes := map[string][]byte{}
	for _, name := range present {
		if whole && !isHome(name) {
			changes[onDisk(name)] = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(opened)) {
		content := opened[name]
		if strings.EqualFold(path.Ext(name), ".lua") && !isUnicode(content) {
			return nil, fmt.Errorf("%s is not Unicode. Save it as UTF-8 in your editor, or paste its text here", name)
		}
		if !whole {
			name = placeOf(name, present, opened)
		}
		changes[onDisk(name)] = content
	}
	return changes, nil
}

// isUnicode recognises UTF-8, and UTF-16 by its byte order mark. The page's engine reads nothing else.
func isUnicode(text []byte) bool {
	return utf8.Valid(text) && !bytes.Contains(text, []byte{0}) || bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff"))
}

// placeOf sends a file to the one present file of its name, if there is just one. Beside it, it would
// define the same things twice.
func placeOf(name string, present []string, opened map[string][]byte) string {
	namesakes := func(names []string) []string {
		return slices.DeleteFunc(names, func(other string) bool { return !strings.EqualFold(path.Base(other), path.Base(name)) || isHome(other) })
	}
	if here := namesakes(slices.Clone(present)); len(here) == 1 && !isHome(name) && len(namesakes(slices.Collect(maps.Keys(opened)))) == 1 {
		return here[0]
	}
	return name
}

// unzip's errors follow the file's name.
func (p Page) unzip(data []byte) (files map[string][]byte, whole bool, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, false, errors.New("cannot be opened: choose a zip from “Download my work”, a .lua file or a .png file")
	}
	var itsFormat int
	var itsPage string
	_, foreign := fmt.Sscanf(archive.Comment, comment, &itsFormat, &itsPage)
	switch {
	case itsFormat > format:
		return nil, false, errors.New("is from a newer Terrarium; open it in a newer page")
	case foreign == nil && p.Assignment && itsPage != p.Name:
		return nil, false, fmt.Errorf("is not work on %s, but from a page called %.60q", p.Name, itsPage)
	case len(archive.File) > mostFiles:
		return nil, false, fmt.Errorf("holds more than %d files, which is the limit", mostFiles)
	}
	files, room := map[string][]byte{}, mostBytes
	for _, file := range archive.File {
		name := strings.ReplaceAll(file.Name, `\`, "/")
		if !fs.ValidPath(name) || !file.Mode().IsRegular() || !isScript(name) && !isHome(name) {
			continue
		}
		if files[name], err = read(file, room); err != nil {
			return nil, false, fmt.Errorf("is damaged, or has a password (%w)", err)
		}
		if room -= len(files[name]); room < 0 {
			return nil, false, fmt.Errorf("holds more than %d MiB, which is the limit", mostBytes>>20)
		}
	}
	if len(files) == 0 {
		return nil, false, errors.New("holds no scripts")
	}
	return files, foreign == nil, nil
}

// read trusts no size that the archive claims, and stops one byte past the limit.
func read(file *zip.File, limit int) ([]byte, error) {
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(io.LimitReader(content, int64(limit)+1))
}
