package sprite

import "slices"

// No shade is the pure tint. Each keeps clear of black and of white, so that a piece of any colour
// shows on light and on dark ground.
var (
	edge   = shade(0.34, 18)
	dark   = shade(0.52, 50)
	body   = shade(0.68, 72)
	light  = shade(0.52, 120)
	pale   = shade(0.26, 188)
	ink    = fixed(0x23222e)
	slate  = fixed(0x565669)
	white  = fixed(0xffffff)
	cream  = fixed(0xfff4de)
	gold   = fixed(0xffc93c)
	bronze = fixed(0x9a6a12)
	blush  = fixed(0xff9db0)
	skin   = fixed(0xf5c9a0)
	steel  = fixed(0xd5dde8)
	wood   = fixed(0x8a5a32)
	gleam  = white.faded(0.55)
	shadow = fixed(0).faded(0.16)
)

const outlineWidth = 6 // half of it lies under the shape

func shade(tint float64, grey uint8) Paint {
	return Paint{Tint: tint, Base: [3]uint8{grey, grey, grey}, Alpha: 1}
}

func fixed(rgb uint32) Paint {
	return Paint{Base: [3]uint8{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}, Alpha: 1}
}

func (p Paint) faded(alpha float64) Paint {
	p.Alpha = alpha
	return p
}

func fill(paint Paint, paths ...Path) []Layer {
	return []Layer{{Path: join(paths...), Paint: paint}}
}

func line(paint Paint, width float64, paths ...Path) []Layer {
	return []Layer{{Path: join(paths...), Stroke: width, Paint: paint}}
}

// solid is shapes with one outline around them all.
func solid(paint Paint, paths ...Path) []Layer {
	return outlined(paint, edge, paths...)
}

func outlined(paint, outline Paint, paths ...Path) []Layer {
	layers := line(outline, outlineWidth, paths...)
	for _, path := range paths { // one layer each, so that their windings cannot cancel
		layers = append(layers, fill(paint, path)...)
	}
	return layers
}

// limb is a thick line with an outline.
func limb(paint Paint, width float64, paths ...Path) []Layer {
	return slices.Concat(line(edge, width+outlineWidth-1, paths...), line(paint, width, paths...))
}

// eyes are a pair that look up by glance, the left one at (x, y).
func eyes(x, y, radius, glance float64) []Layer {
	return slices.Concat(fill(white, pair(disc(x, y, radius))), fill(ink, pair(disc(x+0.5, y-glance, radius*0.5625))))
}

func turning(parts ...[]Layer) Sprite { return Sprite{Turns: true, Layers: slices.Concat(parts...)} }

func upright(parts ...[]Layer) Sprite { return Sprite{Layers: slices.Concat(parts...)} }

// draw is ParsePath under a name short enough for drawings.
func draw(data string) Path { return ParsePath(data) }
