package picture

import (
	"bytes"
	"image"
	"image/gif"
	"io"
)

// Times in a GIF are hundredths of a second.
const (
	usualDelay    = 25
	shortestDelay = 4 // browsers slow down anything much shorter
	longestFilm   = 3000
	finalPause    = 150
)

const (
	gifHeaderSize = 13
	gifRepeat     = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00" // the block that loops for ever
	gifTrailer    = ";"
)

// writeGIF holds two frames at a time, however long the film. As image/gif can only encode a whole
// film from memory, each frame is encoded as a film of its own, and these are spliced together.
func writeGIF(w io.Writer, frames []drawing, progress func()) error {
	size := frames[0].size
	pixels := newRaster(size)
	before := image.NewRGBA(pixels.image.Rect) // transparent, so it differs from any first frame
	var encoded bytes.Buffer
	for i, frame := range frames {
		frame.paint(pixels)
		encoded.Reset()
		err := gif.EncodeAll(&encoded, &gif.GIF{
			Image:    []*image.Paletted{changes(before, pixels.image)},
			Delay:    []int{delay(frames, i)},
			Disposal: []byte{gif.DisposalNone},
			Config:   image.Config{Width: size.X, Height: size.Y},
		})
		if err != nil {
			return err
		}
		header, body := encoded.Bytes()[:gifHeaderSize], encoded.Bytes()[gifHeaderSize:encoded.Len()-len(gifTrailer)]
		if i == 0 {
			body = bytes.Join([][]byte{header, []byte(gifRepeat), body}, nil)
		}
		if _, err := w.Write(body); err != nil {
			return err
		}
		before, pixels.image = pixels.image, before
		progress()
	}
	_, err := io.WriteString(w, gifTrailer)
	return err
}

// delay hurries a long film along, and rests on the last frame before the film starts again.
func delay(frames []drawing, i int) int {
	switch {
	case i == len(frames)-1:
		return finalPause
	case frames[i].millis > 0:
		return min(max(shortestDelay, frames[i].millis/10), finalPause)
	}
	return min(max(shortestDelay, longestFilm/len(frames)), usualDelay)
}

// changes returns the part of a frame that differs from the one before, with the rest transparent.
func changes(before, now *image.RGBA) *image.Paletted {
	var area image.Rectangle
	var colors histogram
	eachChange(before, now, func(at image.Point, pixel [3]byte) {
		if !at.In(area) {
			area = area.Union(square(at, 1))
		}
		colors.find(pixel).count++
	})
	if area.Empty() {
		area = square(image.Point{}, 1)
	}
	frame := image.NewPaletted(area, colors.palette())
	eachChange(before, now, func(at image.Point, pixel [3]byte) {
		frame.Pix[frame.PixOffset(at.X, at.Y)] = colors.find(pixel).index
	})
	return frame
}

func eachChange(before, now *image.RGBA, visit func(at image.Point, pixel [3]byte)) {
	for y := range now.Rect.Dy() {
		old, row := before.Pix[y*now.Stride:][:now.Stride], now.Pix[y*now.Stride:][:now.Stride]
		if bytes.Equal(old, row) {
			continue
		}
		for i := 0; i < len(row); i += 4 {
			if [4]byte(old[i:]) != [4]byte(row[i:]) {
				visit(image.Pt(i/4, y), [3]byte(row[i:]))
			}
		}
	}
}
