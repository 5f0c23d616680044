package picture

import (
	"image"
	"math"

	"golang.org/x/image/vector"

	"terrarium/runtime/internal/view/sprite"
)

const subpixels = 16 // points are rounded to this many places across a pixel

// layerMask says which pixels of a square a sprite's layer covers.
func layerMask(layer sprite.Layer, direction, side int) *image.Alpha {
	scale := float64(side) / sprite.Size
	lines := flatten(layer.Path.Turned(direction), scale)
	if layer.Stroke == 0 {
		return fillMask(lines, image.Pt(side, side))
	}
	mask := image.NewAlpha(square(image.Point{}, side))
	radius := int(layer.Stroke * scale * subpixels / 2)
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			strokeSegment(mask, line[i-1], line[i], radius)
		}
	}
	return mask
}

func roundedMask(size image.Point, radius int) *image.Alpha {
	return fillMask(flatten(sprite.Box(0, 0, float64(size.X), float64(size.Y), float64(radius)), 1), size)
}

// flatten turns curves into runs of short straight lines, measured in subpixels.
func flatten(path sprite.Path, scale float64) [][]image.Point {
	const n = 8 // lines for each segment
	rounded := func(p sprite.Point) image.Point {
		return image.Pt(int(math.Round(p.X*scale*subpixels)), int(math.Round(p.Y*scale*subpixels)))
	}
	var lines [][]image.Point
	for _, curve := range path {
		line := []image.Point{rounded(curve[0])}
		for i := 0; i+3 < len(curve); i += 3 {
			a, b, c, d := rounded(curve[i]), rounded(curve[i+1]), rounded(curve[i+2]), rounded(curve[i+3])
			for t := 1; t <= n; t++ {
				u := n - t
				line = append(line, a.Mul(u*u*u).Add(b.Mul(3*u*u*t)).Add(c.Mul(3*u*t*t)).Add(d.Mul(t*t*t)).Div(n*n*n))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func fillMask(lines [][]image.Point, size image.Point) *image.Alpha {
	filler := vector.NewRasterizer(size.X, size.Y)
	for _, line := range lines {
		filler.MoveTo(float32(line[0].X)/subpixels, float32(line[0].Y)/subpixels)
		for _, to := range line[1:] {
			filler.LineTo(float32(to.X)/subpixels, float32(to.Y)/subpixels)
		}
		filler.ClosePath()
	}
	mask := image.NewAlpha(image.Rectangle{Max: size})
	filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// strokeSegment covers each pixel whose middle is within radius of the segment.
func strokeSegment(mask *image.Alpha, from, to image.Point, radius int) {
	dot := func(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }
	along := to.Sub(from)
	length := max(1, dot(along, along))
	reach := image.Rectangle{from, to}.Canon().Inset(-radius - subpixels)
	near := image.Rectangle{reach.Min.Div(subpixels), reach.Max.Div(subpixels)}.Intersect(mask.Rect)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			offset := image.Pt(x*subpixels+subpixels/2, y*subpixels+subpixels/2).Sub(from)
			gap := offset.Sub(along.Mul(min(max(dot(offset, along), 0), length)).Div(length))
			if dot(gap, gap) <= radius*radius {
				mask.Pix[y*mask.Stride+x] = 255
			}
		}
	}
}
