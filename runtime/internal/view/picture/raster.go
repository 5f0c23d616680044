package picture

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

const maxStamps = 1024

// raster is a canvas of opaque pixels.
type raster struct {
	image  *image.RGBA
	origin image.Point
	stamps map[stampKey]stamp
}

type stampKey struct {
	name            string
	direction, side int
}

func newRaster(size image.Point) *raster {
	return &raster{image: image.NewRGBA(image.Rectangle{Max: size}), stamps: map[stampKey]stamp{}}
}

func (r *raster) shifted(by image.Point, paint func(canvas)) {
	paint(&raster{r.image, r.origin.Add(by), r.stamps})
}

func (r *raster) box(area image.Rectangle, radius int, paint color.NRGBA) {
	area = area.Add(r.origin)
	if radius == 0 {
		draw.Draw(r.image, area, image.NewUniform(paint), image.Point{}, draw.Over)
		return
	}
	draw.DrawMask(r.image, area, image.NewUniform(paint), image.Point{}, roundedMask(area.Size(), radius), image.Point{}, draw.Over)
}

func (r *raster) figure(square image.Rectangle, f figure) {
	key := stampKey{f.name, f.direction, square.Dx()}
	if r.stamps[key] == nil {
		if len(r.stamps) >= maxStamps {
			clear(r.stamps)
		}
		if f.picture != nil {
			r.stamps[key] = newPictureStamp(f.picture, f.direction, square.Dx())
		} else {
			r.stamps[key] = newStamp(f.Sprite, f.direction, square.Dx())
		}
	}
	r.stamps[key].press(r.image, square.Add(r.origin), f.tint)
}

func (r *raster) text(at image.Point, words string, style textStyle) {
	at, words = at.Add(r.origin), style.drawable(words, "?")
	switch style.anchor {
	case middle:
		at.X -= style.width(words) / 2
	case end:
		at.X -= style.width(words)
	}
	style.use(func(face font.Face) {
		pen := font.Drawer{Dst: r.image, Src: image.NewUniform(style.color), Face: face, Dot: fixed.P(at.X, at.Y)}
		pen.DrawString(words)
	})
}

func (r *raster) line(points []image.Point, paint color.NRGBA) {
	mask := lineMask(points)
	draw.DrawMask(r.image, mask.Rect.Add(r.origin), image.NewUniform(paint), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

func (r *raster) mosaic(at image.Point, side int, cells *image.NRGBA) {
	large := enlarged(cells, side)
	draw.Draw(r.image, large.Rect.Add(at).Add(r.origin), large, image.Point{}, draw.Over)
}

// enlarged turns each pixel into a square.
func enlarged(cells *image.NRGBA, side int) *image.NRGBA {
	large := image.NewNRGBA(image.Rectangle{Max: cells.Rect.Size().Mul(side)})
	for y := range large.Rect.Dy() {
		row := large.Pix[y*large.Stride:][:large.Stride]
		if y%side > 0 {
			copy(row, large.Pix[(y-1)*large.Stride:])
			continue
		}
		for x := range large.Rect.Dx() {
			copy(row[4*x:][:4], cells.Pix[y/side*cells.Stride+x/side*4:])
		}
	}
	return large
}
