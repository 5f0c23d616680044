package terminal

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/scene"
)

// theme is how things look. With 256 colours or more it paints every background itself, so it reads
// the same on a dark terminal and a light one. With fewer it leans on bold and reverse.
type theme struct {
	colored bool // the terminal has colours, and NO_COLOR is not set
	rich    bool // it has enough for shades

	text, faint, strong, accent       tcell.Style
	bar                               tcell.Style
	button, primary, disabled, chosen tcell.Style
	field                             tcell.Style
	blackCard, redCard, cardBack      tcell.Style
	tones                             map[scene.Tone]tcell.Style
}

var (
	black    = tcell.NewHexColor(0x000000)
	white    = tcell.NewHexColor(0xffffff)
	night    = tcell.NewHexColor(0x1c1c1c)
	gold     = tcell.NewHexColor(0xffd75f)
	grounds  = [2]tcell.Color{tcell.NewHexColor(0xeeeeee), tcell.NewHexColor(0xdadada)}
	groundIn = tcell.NewHexColor(0xa8a8a8)
)

func themeFor(colors int) theme {
	if colors >= 256 {
		return richTheme()
	}
	plain := tcell.StyleDefault
	t := theme{
		text: plain, faint: plain.Dim(true), strong: plain.Bold(true), accent: plain.Bold(true),
		bar: plain.Reverse(true), field: plain.Underline(true),
		button: plain, primary: plain.Bold(true), disabled: plain.Dim(true), chosen: plain.Reverse(true).Bold(true),
		tones: map[scene.Tone]tcell.Style{scene.Good: plain.Bold(true), scene.Bad: plain.Bold(true)},
	}
	if colors >= 8 {
		t.colored = true
		t.blackCard = plain.Background(tcell.ColorSilver).Foreground(tcell.ColorBlack)
		t.redCard = t.blackCard.Foreground(tcell.ColorMaroon)
		t.cardBack = t.blackCard.Foreground(tcell.ColorNavy)
		t.tones[scene.Good] = t.strong.Foreground(tcell.ColorGreen)
		t.tones[scene.Notice] = plain.Foreground(tcell.ColorTeal)
		t.tones[scene.Warning] = plain.Foreground(tcell.ColorOlive)
		t.tones[scene.Bad] = t.strong.Foreground(tcell.ColorMaroon)
	}
	return t
}

// richTheme keeps to colours of the 256-colour palette, so that no terminal has to round them.
func richTheme() theme {
	on := func(ink, paper int32) tcell.Style {
		return tcell.StyleDefault.Foreground(tcell.NewHexColor(ink)).Background(tcell.NewHexColor(paper))
	}
	page := night.Hex()
	return theme{
		colored: true, rich: true,
		text: on(0xe4e4e4, page), faint: on(0x949494, page),
		strong: on(0xffffff, page).Bold(true), accent: on(0x87d787, page).Bold(true),
		bar: on(0xffffff, 0x005f5f), field: on(0xffffff, 0x3a3a3a),
		button: on(0xeeeeee, 0x444444), primary: on(0x000000, 0x87d787),
		disabled: on(0x767676, 0x303030), chosen: on(0x000000, gold.Hex()).Bold(true),
		blackCard: on(0x000000, 0xffffff), redCard: on(0xd70000, 0xffffff), cardBack: on(0x005faf, 0xffffff),
		tones: map[scene.Tone]tcell.Style{
			scene.Good:    on(0x87d787, page).Bold(true),
			scene.Notice:  on(0x87d7ff, page),
			scene.Warning: on(gold.Hex(), page),
			scene.Bad:     on(0xff8787, page),
			scene.Echo:    on(0x949494, page),
		},
	}
}

func (t theme) tone(tone scene.Tone) tcell.Style {
	if style, ok := t.tones[tone]; ok {
		return style
	}
	return t.text
}

// paint gives a style with those colours, or with none where there are none.
func (t theme) paint(ink, paper tcell.Color) tcell.Style {
	if !t.colored {
		return tcell.StyleDefault
	}
	return tcell.StyleDefault.Foreground(ink).Background(paper)
}

// asciiFallbacks serve terminals that are not set to UTF-8, beside those that tcell has.
var asciiFallbacks = map[rune]string{
	'╭': "+", '╮': "+", '╰': "+", '╯': "+", '━': "=", '┃': "#", '●': "O", '…': "~", '×': "x", '▾': "v",
	'↗': "/", '↘': `\`, '↙': "/", '↖': `\`, '♠': "S", '♥': "H", '♦': "D", '♣': "C", '·': ".",
}

// parseColor reads "#rrggbb". Anything else is grey.
func parseColor(text string) tcell.Color {
	if color := tcell.GetColor(text); color.Valid() {
		return color.TrueColor()
	}
	return groundIn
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
