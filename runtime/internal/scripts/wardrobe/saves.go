package wardrobe

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"terrarium/runtime/internal/scripts/loader"
)

// News is what a save has done to the pictures that have been worn.
type News struct {
	Loaded, Removed []string
	Problems        []error
}

// Follow reads again each picture that has been worn and has changed since an earlier reading of
// the folder. A folder may hold any other picture with no remark.
func (w *Wardrobe) Follow(before loader.Folder) (news News) {
	for _, name := range slices.Sorted(maps.Keys(w.files)) {
		switch stamp, there := w.scripts.Folder().Pictures[name]; {
		case stamp == before.Pictures[name]:
		case !there:
			*w.files[name] = file{}
			news.Removed = append(news.Removed, w.nameOf(name))
		case w.read(name).problem != nil:
			news.Problems = append(news.Problems, w.files[name].problem)
		default:
			news.Loaded = append(news.Loaded, w.nameOf(name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.builtIn)) {
		pngs, _ := w.filesCalled(name)
		for _, file := range pngs {
			if w.files[file] == nil && w.scripts.Folder().Pictures[file] != before.Pictures[file] {
				news.Problems = append(news.Problems, fmt.Errorf("%q is a built-in look. To wear %s instead, write look = %q", name, w.nameOf(file), path.Base(file)))
			}
		}
	}
	return news
}
