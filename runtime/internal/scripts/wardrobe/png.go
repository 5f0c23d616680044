package wardrobe

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
)

// The limits of a PNG file.
const (
	largestFile = 2 << 20 // bytes
	largestSide = 1024    // pixels
	// keptSide is more than a cell has. A larger picture is shrunk, so that it is quick to send and to draw.
	keptSide = 256
)

var errDamaged = errors.New("it is damaged, or was not saved to its end. Save it again as a PNG")

// otherFormats knows pictures that were only renamed, by how they start.
var otherFormats = []struct{ start, name string }{{"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"RIFF", "WebP"}, {"BM", "BMP"}}

// readPNG judges a file by its size and its heading before it spends time on the pixels.
func readPNG(from io.Reader) (*image.NRGBA, error) {
	data, err := io.ReadAll(io.LimitReader(from, largestFile+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) == 0:
		return nil, errors.New("it is empty")
	case !bytes.HasPrefix(data, []byte("\x89PNG")):
		return nil, notPNG(data)
	}
	heading, err := png.DecodeConfig(bytes.NewReader(data))
	switch {
	case err == nil && max(heading.Width, heading.Height) > largestSide:
		return nil, fmt.Errorf("it is %d by %d pixels, and a look may be %d by %[3]d at most. Save a smaller copy", heading.Width, heading.Height, largestSide)
	case len(data) > largestFile:
		return nil, fmt.Errorf("it is too large: the file of a look may be %d MiB at most. Save a smaller copy", largestFile>>20)
	case err != nil:
		return nil, errDamaged
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return shrunk(pixels, (max(heading.Width, heading.Height)+keptSide-1)/keptSide), nil
}

func notPNG(data []byte) error {
	what := "not a PNG picture"
	for _, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(format.start)) {
			what = "a " + format.name + " picture"
		}
	}
	return fmt.Errorf("it is %s. Open it in a paint program and save it as a PNG; a new name is not enough", what)
}

// shrunk makes one pixel of each square of that side. It keeps to whole numbers, to be the same on every machine.
func shrunk(pixels *image.NRGBA, side int) *image.NRGBA {
	if side == 1 {
		return pixels
	}
	small := image.NewNRGBA(image.Rectangle{Max: pixels.Rect.Max.Add(image.Pt(side-1, side-1)).Div(side)})
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			small.SetNRGBA(x, y, average(pixels, image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Intersect(pixels.Rect)))
		}
	}
	return small
}

// average counts each pixel for as much as it is opaque.
func average(pixels *image.NRGBA, area image.Rectangle) color.NRGBA {
	var red, green, blue, opacity int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := pixels.NRGBAAt(x, y)
			red, green, blue, opacity = red+int(p.R)*int(p.A), green+int(p.G)*int(p.A), blue+int(p.B)*int(p.A), opacity+int(p.A)
		}
	}
	if opacity == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{uint8(red / opacity), uint8(green / opacity), uint8(blue / opacity), uint8(opacity / (area.Dx() * area.Dy()))}
}
