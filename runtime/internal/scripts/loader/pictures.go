package loader

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
)

// pictureEndings are those of the files that a user may mean as looks. Only PNG is read, but the
// others deserve to be told why not.
var pictureEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg"}

// Stamp tells one saving of a picture from the next. Pictures are read only when they are worn,
// since a folder may hold many large ones.
type Stamp struct{ Size, Modified int64 }

// IsPicture reports whether a file with that ending, in lower case, is listed among a Folder's Pictures.
func IsPicture(extension string) bool { return slices.Contains(pictureEndings, extension) }

func (f *Folder) addPicture(name string) {
	if info, err := fs.Stat(f.root, name); err == nil {
		f.Pictures[name] = Stamp{info.Size(), info.ModTime().UnixNano()}
	}
}

// OpenPicture opens one of the folder's Pictures.
func (f Folder) OpenPicture(name string) (fs.File, error) { return f.root.Open(name) }

// SameScripts is Same, but leaves the pictures aside.
func (f Folder) SameScripts(other Folder) bool {
	return f.Missing == other.Missing && maps.Equal(f.Scripts, other.Scripts) && maps.Equal(f.Skipped, other.Skipped)
}

// TakePictures follows a save that has changed only pictures, for which no script need run again.
func (l *Loader) TakePictures(folder Folder) { l.folder = folder }

// Promised lists the names of a kind that the folder's files plainly define. It loads nothing.
func (l *Loader) Promised(kind bindings.Kind) (names []string) {
	for _, f := range l.files {
		if !strings.Contains(f.text, definer(kind)) {
			continue
		}
		for named := range f.outline().defines {
			if named.kind == kind {
				names = append(names, named.name)
			}
		}
	}
	return names
}

// Loaded is Find, but loads nothing.
func (l *Loader) Loaded(kind bindings.Kind, name string) lua.LValue {
	if d, ok := l.definitions[key{kind, name}]; ok {
		return d.value
	}
	return lua.LNil
}
