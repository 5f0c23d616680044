// Package wardrobe finds the picture that a name stands for: a sprite that a script drew, else a PNG
// file of the scripts folder, else a built-in look.
package wardrobe

import (
	"crypto/sha256"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/sprite"
	"terrarium/runtime/internal/words"
)

// Look is a picture of the user's own.
type Look struct {
	Picture *scene.Picture
	// Upright is the same picture, but it does not turn.
	Upright *scene.Picture
	// Color is its average, for views that cannot show pixels.
	Color string
}

func newLook(pixels *image.NRGBA, turns bool) *Look {
	id := fmt.Sprintf("%.8xw%d", sha256.Sum256(pixels.Pix), pixels.Rect.Dx())
	mean := average(pixels, pixels.Rect)
	look := &Look{Upright: &scene.Picture{ID: id, Pixels: pixels}, Color: fmt.Sprintf("#%02x%02x%02x", mean.R, mean.G, mean.B)}
	if look.Picture = look.Upright; turns {
		look.Picture = &scene.Picture{ID: id + "t", Pixels: pixels, Turns: true}
	}
	return look
}

// Wardrobe holds the looks of one Lua state.
type Wardrobe struct {
	scripts    *loader.Loader
	folderName string
	drawn      map[string]drawn // by name
	files      map[string]*file // those that have been asked for, by path
	builtIn    map[string]bool  // the built-in looks that classes and tiles have worn
}

type drawn struct {
	definition lua.LString
	*Look
}

type file struct {
	stamp   loader.Stamp
	good    *Look // its last version that could be read
	problem error
}

// New makes the wardrobe of a scripts folder, which has that name in messages.
func New(scripts *loader.Loader, folderName string) *Wardrobe {
	return &Wardrobe{scripts, folderName, map[string]drawn{}, map[string]*file{}, map[string]bool{}}
}

// firstLooks are those of the first release. The list never grows.
var firstLooks = strings.Fields(`actor ant arrow ball bat bug chameleon coin crab critter door door_locked door_open exit floor
	flower fox frog ghost grass heart hero key lamp lamp_off monster potion rabbit rock slime spikes
	square star sword wall water`)

// OfClass is Find for the look of a class or a tile. A file does not replace one of the firstLooks there,
// since a folder may have held rabbit.png for another purpose before files were looks.
func (w *Wardrobe) OfClass(name string) (*Look, error) {
	if slices.Contains(firstLooks, name) && w.scripts.Loaded(bindings.KindSprite, name) == lua.LNil {
		w.builtIn[name] = true
		return nil, nil
	}
	return w.Find(name)
}

// Find returns the user's own look of a name; nil and no error if a built-in look has it. It runs no Lua.
func (w *Wardrobe) Find(name string) (*Look, error) {
	if definition, ok := w.scripts.Loaded(bindings.KindSprite, name).(lua.LString); ok {
		if w.drawn[name].definition != definition {
			w.drawn[name] = drawn{definition, newLook(bindings.UnpackSprite(definition))}
		}
		return w.drawn[name].Look, nil
	}
	_, builtIn := sprite.Find(name)
	switch pngs, others := w.filesCalled(name); {
	case len(pngs) > 1:
		return nil, fmt.Errorf("both %s and %s could be the look %q. Rename one", w.nameOf(pngs[0]), w.nameOf(pngs[1]), name)
	case len(pngs) == 1 && w.read(pngs[0]).good != nil:
		return w.files[pngs[0]].good, nil
	case len(pngs) == 1:
		return nil, w.files[pngs[0]].problem
	case builtIn:
		return nil, nil
	case len(others) > 0:
		return nil, fmt.Errorf("%s cannot be a look, because only PNG files can. Open it in a paint program and save it as a PNG", w.nameOf(others[0]))
	}
	return nil, Unknown{name, w}
}

// filesCalled lists the pictures of a name, which may have its folder and its ending, in any letter case.
func (w *Wardrobe) filesCalled(name string) (pngs, others []string) {
	for file := range w.scripts.Folder().Pictures {
		base := path.Base(file)
		switch {
		case !slices.ContainsFunc([]string{stem(base), base, stem(file), file}, func(spelling string) bool { return strings.EqualFold(spelling, name) }):
		case isPNG(file):
			pngs = append(pngs, file)
		default:
			others = append(others, file)
		}
	}
	slices.Sort(pngs)
	slices.Sort(others)
	return pngs, others
}

// Load is Find for a script. It first runs the file that draws the look, if that has not run yet.
func (w *Wardrobe) Load(L *lua.LState, name string) error {
	w.scripts.Find(L, bindings.KindSprite, name)
	_, err := w.Find(name)
	return err
}

// Doubt says what is wrong with a look that a script names, before any file has run; "" for nothing.
func (w *Wardrobe) Doubt(name string) (problem, fix string) {
	_, err := w.OfClass(name)
	if err == nil || slices.Contains(w.scripts.Promised(bindings.KindSprite), name) {
		return "", ""
	}
	if unknown, ok := err.(Unknown); ok {
		return fmt.Sprintf("there is no look %q, so pictures will show the sign instead", name), unknown.Advice()
	}
	return fmt.Sprintf("the look %q cannot be drawn", name), err.Error() + "."
}

func (w *Wardrobe) read(name string) *file {
	folder, f := w.scripts.Folder(), w.files[name]
	if f == nil {
		f = new(file)
		w.files[name] = f
	} else if f.stamp == folder.Pictures[name] {
		return f
	}
	f.stamp, f.problem = folder.Pictures[name], nil
	opened, err := folder.OpenPicture(name)
	if err == nil {
		defer opened.Close()
		var pixels *image.NRGBA
		if pixels, err = readPNG(opened); err == nil {
			f.good = newLook(pixels, true)
		}
	}
	if err != nil {
		f.problem = fmt.Errorf("%s cannot be a look, because %w", w.nameOf(name), err)
	}
	return f
}

func (w *Wardrobe) nameOf(file string) string { return path.Join(w.folderName, file) }

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

func isPNG(file string) bool { return strings.EqualFold(path.Ext(file), ".png") }

// Unknown is a name that no look has.
type Unknown struct {
	name     string
	wardrobe *Wardrobe
}

func (u Unknown) Error() string { return fmt.Sprintf("there is no look %q. %s", u.name, u.Advice()) }

// Advice names the look that was probably meant, or else the choices.
func (u Unknown) Advice() string {
	own := slices.Concat(u.wardrobe.scripts.Defined(bindings.KindSprite), u.wardrobe.scripts.Promised(bindings.KindSprite))
	for file := range u.wardrobe.scripts.Folder().Pictures {
		if isPNG(file) {
			own = append(own, stem(path.Base(file)))
		}
	}
	if slices.Contains(own, u.name) {
		return "Its sprite(...) has not run yet: move that to the top of its file."
	}
	if meant, ok := diagnose.Closest(stem(u.name), slices.Concat(own, sprite.Names())); ok {
		return fmt.Sprintf("Did you mean %q?", meant)
	}
	slices.Sort(own)
	return fmt.Sprintf("The looks are %s. Draw another with sprite, or put %s.png into the scripts folder.",
		strings.Join(slices.Concat(words.FirstFew(slices.Compact(own), 10), sprite.Names()), ", "), stem(u.name))
}
