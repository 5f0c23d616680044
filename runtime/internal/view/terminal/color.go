package terminal

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

var (
	black   = tcell.NewHexColor(0x000000)
	white   = tcell.NewHexColor(0xffffff)
	grey    = tcell.NewHexColor(0xa8a8a8)
	gold    = tcell.NewHexColor(0xffd75f)
	grounds = [2]tcell.Color{tcell.NewHexColor(0xeeeeee), tcell.NewHexColor(0xdadada)}
)

// palette rounds colours to those that a terminal has.
type palette struct {
	colors  []tcell.Color // nil if it has them all
	rounded map[tcell.Color]tcell.Color
}

// paletteFor leaves out the first sixteen of 256 colours, since a terminal's theme redefines those.
func paletteFor(count int) palette {
	p := palette{rounded: map[tcell.Color]tcell.Color{}}
	if count > 256 {
		return p
	}
	for i := range count {
		if count < 256 || i >= 16 {
			p.colors = append(p.colors, tcell.PaletteColor(i))
		}
	}
	return p
}

func (p palette) round(color tcell.Color) tcell.Color {
	const mostRemembered = 1 << 16
	if p.colors == nil {
		return color
	}
	if _, known := p.rounded[color]; !known {
		if len(p.rounded) == mostRemembered {
			clear(p.rounded)
		}
		p.rounded[color] = tcell.FindColor(color, p.colors)
	}
	return p.rounded[color]
}

// style rounds both colours, and never to the same one.
func (p palette) style(ink, paper tcell.Color) tcell.Style {
	roundInk, roundPaper := p.round(ink), p.round(paper)
	if roundInk == roundPaper {
		roundInk = p.round(inkFor(roundPaper))
	}
	return tcell.StyleDefault.Foreground(roundInk).Background(roundPaper)
}

// parseColor reads "#rrggbb". Anything else is grey.
func parseColor(text string) tcell.Color {
	if color := tcell.GetColor(text); color.Valid() {
		return color.TrueColor()
	}
	return grey
}

// mix goes a share of the way from one colour to another.
func mix(from, to tcell.Color, share float64) tcell.Color {
	r, g, b := from.RGB()
	toR, toG, toB := to.RGB()
	step := func(from, to int32) int32 { return from + int32(float64(to-from)*share) }
	return tcell.NewRGBColor(step(r, toR), step(g, toG), step(b, toB))
}

// luminance is near enough to WCAG's: 0 for black and 1 for white.
func luminance(color tcell.Color) float64 {
	r, g, b := color.RGB()
	linear := func(channel int32) float64 { return math.Pow(float64(channel)/255, 2.2) }
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func contrast(a, b tcell.Color) float64 {
	ratio := (luminance(a) + 0.05) / (luminance(b) + 0.05)
	return max(ratio, 1/ratio)
}

// inkFor returns black or white, whichever reads better.
func inkFor(paper tcell.Color) tcell.Color {
	if contrast(black, paper) > 1.5*contrast(white, paper) {
		return black
	}
	return white
}

const leastContrast = 3

// readable darkens or lightens an ink just enough to be read on its paper.
func readable(ink, paper tcell.Color) tcell.Color {
	for tries := 0; contrast(ink, paper) < leastContrast; tries++ {
		if tries == 12 {
			return inkFor(paper)
		}
		ink = mix(ink, inkFor(paper), 0.12)
	}
	return ink
}
