package picture

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"io"

	"terrarium/runtime/internal/view/sprite"
)

// svgCanvas writes elements as it is painted on. An id always names the same drawing, so several
// pictures can share a page.
type svgCanvas struct {
	out     *bufio.Writer // keeps the first error until Flush
	defined map[string]bool
}

func writeSVG(w io.Writer, d drawing) error {
	c := &svgCanvas{bufio.NewWriter(w), map[string]bool{}}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="Helvetica, Arial, sans-serif" `+
		`stroke-linecap="round" stroke-linejoin="round">`, d.size.X, d.size.Y)
	c.printf(`<title>%s</title>`, html.EscapeString(numbers.fit(d.title, 1000)))
	d.paint(c)
	c.printf(`</svg>`)
	return c.out.Flush()
}

func (c *svgCanvas) printf(format string, args ...any) {
	fmt.Fprintf(c.out, format+"\n", args...)
}

func (c *svgCanvas) shifted(by image.Point, paint func(canvas)) {
	c.printf(`<g transform="translate(%d %d)">`, by.X, by.Y)
	paint(c)
	c.printf(`</g>`)
}

func (c *svgCanvas) box(area image.Rectangle, radius int, paint color.NRGBA) {
	c.printf(`<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"%s/>`,
		area.Min.X, area.Min.Y, area.Dx(), area.Dy(), radius, hex(paint), opacity(float64(paint.A)/255))
}

func (c *svgCanvas) figure(square image.Rectangle, f figure) {
	id := c.define(f)
	turn := ""
	if f.direction != 0 {
		turn = fmt.Sprintf(" rotate(%d %d %[2]d)", f.direction, sprite.Size/2)
	}
	c.printf(`<use xlink:href="#%s" transform="translate(%d %d) scale(%g)%s"/>`,
		id, square.Min.X, square.Min.Y, float64(square.Dx())/sprite.Size, turn)
}

// define writes a sprite's paths once, and its layers once for each tint. It returns the id to use.
func (c *svgCanvas) define(f figure) string {
	if f.picture != nil {
		return c.definePicture(f)
	}
	id := f.name + "-" + hex(color.NRGBA(f.tint))[1:]
	if c.defined[id] {
		return id
	}
	c.printf(`<defs>`)
	if !c.defined[f.name] {
		for i, layer := range f.Layers {
			c.printf(`<path id="%s-%d" d="%v"/>`, f.name, i, layer.Path)
		}
	}
	c.printf(`<g id="%s">`, id)
	for i, layer := range f.Layers {
		paint := fmt.Sprintf(`"%s"%s`, hex(color.NRGBA(layer.With(f.tint))), opacity(layer.Alpha))
		if layer.Stroke > 0 {
			paint = fmt.Sprintf(`"none" stroke-width="%g" stroke=%s`, layer.Stroke, paint)
		}
		c.printf(`<use xlink:href="#%s-%d" fill=%s/>`, f.name, i, paint)
	}
	c.printf(`</g></defs>`)
	c.defined[id], c.defined[f.name] = true, true
	return id
}

// definePicture writes a picture once, enlarged for the same reason as a mosaic is.
func (c *svgCanvas) definePicture(f figure) string {
	if pixels := f.picture.Pixels; !c.defined[f.name] {
		c.defined[f.name] = true
		large := enlarged(pixels, max(1, 2*largestCell/max(pixels.Rect.Dx(), pixels.Rect.Dy())))
		c.printf(`<defs><image id="%s" width="%d" height="%[2]d" xlink:href="%s"/></defs>`, f.name, sprite.Size, dataURL(large))
	}
	return f.name
}

// text is given only what typeface.fit has passed, which holds no character that XML forbids.
func (c *svgCanvas) text(at image.Point, words string, style textStyle) {
	weight := ""
	if style.bold {
		weight = ` font-weight="bold"`
	}
	c.printf(`<text x="%d" y="%d" font-size="%d"%s text-anchor="%s" fill="%s">%s</text>`,
		at.X, at.Y, style.size, weight, style.anchor, hex(style.color), html.EscapeString(words))
}

func (c *svgCanvas) line(points []image.Point, paint color.NRGBA) {
	var list []byte
	for _, p := range points {
		list = fmt.Appendf(list, "%.1f,%.1f ", float64(p.X)/subpixels, float64(p.Y)/subpixels)
	}
	c.printf(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%d"/>`, bytes.TrimSpace(list), hex(paint), lineWidth/subpixels)
}

// mosaic embeds a PNG, since a quarter of a million rectangles would choke a viewer. It is at full
// size because many viewers blur an image that they enlarge.
func (c *svgCanvas) mosaic(at image.Point, side int, cells *image.NRGBA) {
	large := enlarged(cells, side)
	if large.Rect.Empty() {
		return
	}
	c.printf(`<image x="%d" y="%d" width="%d" height="%d" image-rendering="optimizeSpeed" xlink:href="%s"/>`,
		at.X, at.Y, large.Rect.Dx(), large.Rect.Dy(), dataURL(large))
}

func dataURL(pixels *image.NRGBA) string {
	var data bytes.Buffer
	_ = png.Encode(&data, pixels) // only an image with no pixels fails
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func opacity(alpha float64) string {
	if alpha == 1 {
		return ""
	}
	return fmt.Sprintf(` opacity="%.2f"`, alpha)
}
