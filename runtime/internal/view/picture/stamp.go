package picture

import (
	"image"
	"image/color"
	"math"

	"terrarium/runtime/internal/view/sprite"
)

// stamp is a sprite as pixels, row by row, with the tint still to be chosen. So a thousand flowers
// in sixty shades cost one drawing. Its arithmetic is in whole numbers, to be the same on every machine.
type stamp []stampPixel

// stampPixel holds amounts from 0 to full, already multiplied by the opacity.
type stampPixel [5]uint32

const (
	tintPart    = 3 // after the fixed red, green and blue
	opacityPart = 4
	full        = 255 * 255
)

func newStamp(drawn sprite.Sprite, direction, side int) stamp {
	fine := max(4, 96/side) // samples across a pixel
	samples := make(stamp, side*fine*side*fine)
	for _, layer := range drawn.Layers {
		paint := stampPixel{
			uint32(layer.Base[0]) * 255, uint32(layer.Base[1]) * 255, uint32(layer.Base[2]) * 255,
			uint32(math.Round(layer.Tint * full)), full,
		}
		opacity := uint32(math.Round(layer.Alpha * 255))
		for i, covered := range layerMask(layer, direction, side*fine).Pix {
			if share := uint32(covered) * opacity / 255; share > 0 {
				for part, under := range samples[i] {
					samples[i][part] = (paint[part]*share + under*(255-share)) / 255
				}
			}
		}
	}
	pixels := make(stamp, side*side)
	for i, sample := range samples {
		x, y := i%(side*fine)/fine, i/(side*fine)/fine
		for part, amount := range sample {
			pixels[y*side+x][part] += amount
		}
	}
	for i := range pixels {
		for part := range pixels[i] {
			pixels[i][part] /= uint32(fine * fine)
		}
	}
	return pixels
}

// press draws the stamp on a square of its own size, which lies within the image.
func (s stamp) press(target *image.RGBA, square image.Rectangle, tint color.RGBA) {
	side := square.Dx()
	tints := [3]uint32{uint32(tint.R), uint32(tint.G), uint32(tint.B)}
	for y := range side {
		row := target.Pix[target.PixOffset(square.Min.X, square.Min.Y+y):]
		for x := range side {
			pixel := &s[y*side+x]
			if pixel[opacityPart] == 0 {
				continue
			}
			for channel, tint := range tints {
				under := &row[4*x+channel]
				sum := pixel[channel]*255 + pixel[tintPart]*tint + (full-pixel[opacityPart])*uint32(*under)
				*under = uint8(min(255, (sum+full/2)/full))
			}
		}
	}
}
