package editor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path"
	"strings"

	"terrarium/runtime/internal/files"
)

// file is what is on the disk.
type file struct {
	Path string `json:"path"`
	// Version differs whenever the bytes do. It is "" for a file that is not there.
	Version string `json:"version"`
	Text    string `json:"text"`
	Picture []byte `json:"picture,omitempty"`
}

func versionOf(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

func readVersion(f folder, name string) (data []byte, version string, err error) {
	if data, err = f.read(name); errors.Is(err, fs.ErrNotExist) {
		return nil, "", nil
	}
	return data, versionOf(data), err
}

// read leaves out the content if the page already has that version.
func read(f folder, known file) (file, error) {
	data, version, err := readVersion(f, known.Path)
	found := file{Path: known.Path, Version: version}
	switch {
	case version == known.Version:
	case isPicture(known.Path):
		found.Picture = data
	default:
		found.Text = files.Decode(data)
	}
	return found, err
}

type saving struct {
	draft
	// Version is the one that was edited.
	Version string
	// Overrules is set when the user has chosen this text over that version.
	Overrules bool
}

type saved struct {
	Version string `json:"version"`
	// Conflict is the file as it now is, when it has changed and so nothing was saved.
	Conflict *file  `json:"conflict,omitempty"`
	Note     string `json:"note,omitempty"`
}

func save(f folder, s saving) (answer saved, err error) {
	if !isScript(s.Path) || isKept(s.Path) {
		return answer, fmt.Errorf("%.200s is not a script that can be edited", s.Path)
	}
	old, version, err := readVersion(f, s.Path)
	if err := errors.Join(err, s.checkSize()); err != nil {
		return answer, err
	}
	oldText := files.Decode(old)
	switch {
	case version == "":
		if err := f.vacant(s.Path, ""); err != nil {
			return answer, err
		}
	case oldText == s.Text:
		return saved{Version: version}, nil
	case version != s.Version:
		return saved{Conflict: &file{Path: s.Path, Version: version, Text: oldText}}, nil
	}
	data, alike := files.EncodeLike(old, s.Text)
	unedited, _ := files.EncodeLike(old, oldText)
	switch {
	case s.Overrules:
		answer.Note = "The other version"
	case !alike:
		answer.Note = "The file is now UTF-8, because its old encoding cannot hold this text. The original"
	case !bytes.Equal(unedited, old):
		answer.Note = "The file had mixed line ends, or bytes that are not text. The original"
	}
	if answer.Note != "" {
		kept, err := f.keep(s.Path, old)
		if err != nil {
			return answer, err
		}
		answer.Note += " is kept as " + kept + "."
	}
	answer.Version = versionOf(data)
	return answer, f.write(s.Path, data)
}

// keep stores unsaved text that the user is giving up.
func keep(f folder, d draft) (string, error) {
	if !isScript(d.Path) || isKept(d.Path) {
		return "", fmt.Errorf("%.200s is not a script that can be edited", d.Path)
	}
	if err := d.checkSize(); err != nil {
		return "", err
	}
	return f.keep(d.Path, []byte(d.Text))
}

func addPicture(f folder, picture file) (string, error) {
	const largest = 1 << 20
	if _, err := png.DecodeConfig(bytes.NewReader(picture.Picture)); err != nil || !isPicture(picture.Path) {
		return "", fmt.Errorf("%.200s is not a PNG picture", picture.Path)
	}
	if len(picture.Picture) > largest {
		return "", fmt.Errorf("a picture may be %d MiB at most", largest>>20)
	}
	if err := f.vacant(picture.Path, ""); err != nil {
		return "", err
	}
	return picture.Path, f.write(picture.Path, picture.Picture)
}

// rename keeps the file's kind, and returns its new path.
func rename(f folder, names struct{ From, To string }) (string, error) {
	to := strings.ReplaceAll(strings.TrimSpace(names.To), `\`, "/")
	if extension := path.Ext(names.From); !strings.EqualFold(path.Ext(to), extension) {
		to += extension
	}
	if err := f.vacant(to, names.From); err != nil {
		return "", err
	}
	return to, f.move(names.From, to)
}

// remove moves a file among the kept versions, and returns its path there.
func remove(f folder, doomed file) (string, error) {
	kept := f.keptName(doomed.Path)
	return kept, f.move(doomed.Path, kept)
}

// restore puts a kept version back, and returns its path. A file that is there is kept in its turn.
func restore(f folder, kept file) (string, error) {
	if _, version, err := readVersion(f, kept.Path); err != nil || version == "" || !isKept(kept.Path) {
		return "", fmt.Errorf("there is no kept version %.200s", kept.Path)
	}
	name := nameBeforeKept(kept.Path)
	if _, err := fs.Lstat(f.FS, name); err == nil {
		if _, err := remove(f, file{Path: name}); err != nil {
			return "", err
		}
	}
	return name, f.move(kept.Path, name)
}
