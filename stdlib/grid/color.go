package grid

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Color is red, green and blue.
type Color struct{ R, G, B uint8 }

var (
	black = Color{0, 0, 0}
	blue  = Color{0, 0, 255}
	pink  = Color{255, 175, 175}
	red   = Color{255, 0, 0}
)

// namedColors are Java's thirteen, and two more that students ask for.
var namedColors = []struct {
	name  string
	color Color
}{
	{"black", black}, {"blue", blue}, {"brown", Color{139, 69, 19}}, {"cyan", Color{0, 255, 255}},
	{"dark_gray", Color{64, 64, 64}}, {"gray", Color{128, 128, 128}}, {"green", Color{0, 255, 0}},
	{"light_gray", Color{192, 192, 192}}, {"magenta", Color{255, 0, 255}}, {"orange", Color{255, 200, 0}},
	{"pink", pink}, {"purple", Color{128, 0, 128}}, {"red", red}, {"white", Color{255, 255, 255}},
	{"yellow", Color{255, 255, 0}},
}

// ColorNames lists the names that ParseColor knows.
func ColorNames() []string {
	names := make([]string, len(namedColors))
	for i, named := range namedColors {
		names[i] = named.name
	}
	return names
}

// ParseColor reads "#rrggbb" or a name, in either letter case.
func ParseColor(text string) (Color, error) {
	if digits, ok := strings.CutPrefix(text, "#"); ok && len(digits) == 6 {
		if rgb, err := hex.DecodeString(digits); err == nil {
			return Color{rgb[0], rgb[1], rgb[2]}, nil
		}
	}
	name := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), " ", "_"), "grey", "gray")
	for _, named := range namedColors {
		if named.name == name {
			return named.color, nil
		}
	}
	return Color{}, fmt.Errorf(`%.40q is not a colour. Write "#rrggbb", or one of %s`, text, strings.Join(ColorNames(), ", "))
}

// String returns the colour as lower-case "#rrggbb".
func (c Color) String() string {
	text := [7]byte{'#'}
	hex.Encode(text[1:], []byte{c.R, c.G, c.B})
	return string(text[:])
}

// Darker returns the colour after a flower's act.
func (c Color) Darker() Color {
	return Color{uint8(uint(c.R) * 95 / 100), uint8(uint(c.G) * 95 / 100), uint8(uint(c.B) * 95 / 100)}
}
