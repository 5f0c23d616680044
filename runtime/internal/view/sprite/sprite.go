// Package sprite holds the drawings of every look, as vectors. The browser and the picture files
// all draw from here, so a Jumper is the same frog on the projector and in a lab report.
package sprite

import (
	"encoding/json"
	"image/color"
	"maps"
	"math"
	"slices"
	"sync"
)

// Size is the side of the square that a sprite is drawn in. (0, 0) is its top left corner.
const Size = 100

// Sprite is a drawing that takes its main colour from the piece that wears it.
type Sprite struct {
	// Turns says that it is seen from above, faces up, and is rotated by the piece's direction.
	Turns  bool    `json:"turns"`
	Layers []Layer `json:"layers"` // bottom first
}

// Layer is a path in one paint.
type Layer struct {
	Path Path `json:"path"`
	// Stroke is the width of a line along the path, with round ends and corners. 0 fills it instead.
	Stroke float64 `json:"stroke"`
	Paint
}

// Paint is a fixed colour or a shade of the tint: each channel is the tint's times Tint, plus Base.
type Paint struct {
	Tint  float64  `json:"tint"`
	Base  [3]uint8 `json:"base"`
	Alpha float64  `json:"alpha"`
}

// With returns the paint's colour on a piece of the given tint, leaving Alpha aside.
func (p Paint) With(tint color.RGBA) color.RGBA {
	channel := func(tint, base uint8) uint8 { return uint8(math.Round(float64(tint)*p.Tint)) + base }
	return color.RGBA{channel(tint.R, p.Base[0]), channel(tint.G, p.Base[1]), channel(tint.B, p.Base[2]), 255}
}

var all = sync.OnceValue(func() map[string]Sprite {
	sprites := creatures()
	maps.Copy(sprites, things())
	maps.Copy(sprites, dungeonTiles())
	maps.Copy(sprites, dungeonItems())
	maps.Copy(sprites, dungeonFolk())
	return sprites
})

// Find returns the sprite of a look. The caller must not change it.
func Find(look string) (Sprite, bool) {
	sprite, ok := all()[look]
	return sprite, ok
}

// Names lists the looks in alphabetical order.
func Names() []string {
	return slices.Sorted(maps.Keys(all()))
}

// JSON returns an object of every sprite by its look, with paths as SVG path data.
func JSON() []byte {
	data, err := json.Marshal(all())
	if err != nil {
		panic(err) // the sprites are fixed, and a test encodes them
	}
	return data
}
