package picture

import (
	"image"
	"math"

	"terrarium/runtime/internal/view/scene"
)

// newPictureStamp fits a picture into a square, and turns it about the middle.
func newPictureStamp(p *scene.Picture, direction, side int) stamp {
	const one = 1 << 12 // sines are rounded to whole numbers, to be the same on every machine
	sin, cos := math.Sincos(float64(direction) * math.Pi / 180)
	s, c := int(math.Round(sin*one)), int(math.Round(cos*one))
	size := p.Pixels.Rect.Size()
	longer := max(size.X, size.Y)
	fine := min(8, 2+longer/side) // samples across a pixel
	across := side * fine
	pixels := make(stamp, side*side)
	for y := range across {
		for x := range across {
			// From the middle, in halves of a sample.
			dx, dy := 2*x+1-across, 2*y+1-across
			from := image.Pt((dx*c+dy*s)*longer+size.X*across*one, (dy*c-dx*s)*longer+size.Y*across*one)
			if from.X < 0 || from.Y < 0 {
				continue
			}
			sample := p.Pixels.NRGBAAt(from.X/(2*across*one), from.Y/(2*across*one))
			sum, opacity := &pixels[y/fine*side+x/fine], uint32(sample.A)
			for part, amount := range [...]uint8{sample.R, sample.G, sample.B, opacityPart: 255} {
				sum[part] += uint32(amount) * opacity
			}
		}
	}
	for i := range pixels {
		for part := range pixels[i] {
			pixels[i][part] /= uint32(fine * fine)
		}
	}
	return pixels
}
