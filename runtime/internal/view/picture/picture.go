// Package picture draws scenes as PNG, SVG and animated GIF files.
//
// A layout decides where everything goes, and paints a scene on a canvas. One canvas is made of
// pixels and the other of SVG elements, so every format shows the same picture.
package picture

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/view/scene"
)

// MaxFrames is the most scenes that a GIF takes: a start and 2,000 steps.
const MaxFrames = 2001

var errNothing = errors.New("there is nothing to draw")

// Animated reports whether a file of this name shows a whole film, or only its last scene.
// It fails if the name is not that of a picture.
func Animated(path string) (bool, error) {
	switch extension(path) {
	case ".gif":
		return true, nil
	case ".png", ".svg":
		return false, nil
	}
	return false, fmt.Errorf("a picture's name must end in .png, .gif or .svg, and %q does not", filepath.Base(path))
}

// Save writes a picture in the format that its name asks for, whole or not at all. PNG and SVG show
// the film's last scene, and GIF shows them all. progress, if not nil, is called for each scene drawn.
func Save(path string, film []scene.Scene, progress func()) error {
	animated, err := Animated(path)
	switch {
	case err != nil:
		return err
	case len(film) == 0:
		return errNothing
	case !animated:
		film = film[len(film)-1:]
	case len(film) > MaxFrames:
		return fmt.Errorf("a GIF holds at most %d steps, and this has %d: take fewer steps, or save the last one as a .png",
			MaxFrames-1, len(film)-1)
	}
	layout, err := layOut(film, fullSize)
	if err != nil {
		return err
	}
	frames := make([]drawing, len(film))
	for i, s := range film {
		frames[i] = layout.drawing(s)
	}
	return write(path, frames, progress)
}

// SVG writes one scene as an <svg> element, which is also a whole file.
func SVG(w io.Writer, s scene.Scene) error {
	layout, err := layOut([]scene.Scene{s}, fullSize)
	if err != nil {
		return err
	}
	return writeSVG(w, layout.drawing(s))
}

// PNG writes one scene.
func PNG(w io.Writer, s scene.Scene) error {
	layout, err := layOut([]scene.Scene{s}, fullSize)
	if err != nil {
		return err
	}
	return writePNG(w, layout.drawing(s))
}

func writePNG(w io.Writer, d drawing) error {
	pixels := newRaster(d.size)
	d.paint(pixels)
	return png.Encode(w, pixels.image)
}

// drawing is a picture that is ready to be painted in any format.
type drawing struct {
	title  string
	size   image.Point
	millis int // how long it lasts as a frame; 0 for the usual time
	paint  func(canvas)
}

// write saves frames of one size. Only a GIF is given more than one.
func write(path string, frames []drawing, progress func()) error {
	if progress == nil {
		progress = func() {}
	}
	return files.Save(path, func(w io.Writer) error {
		if extension(path) == ".gif" {
			return writeGIF(w, frames, progress)
		}
		defer progress()
		if extension(path) == ".svg" {
			return writeSVG(w, frames[0])
		}
		return writePNG(w, frames[0])
	})
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }
