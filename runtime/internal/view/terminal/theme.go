package terminal

import (
	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
)

// theme is how things look. With 256 colours or more it paints every background itself, so it reads
// the same on a dark terminal and a light one. With fewer it leans on bold and reverse.
type theme struct {
	palette palette
	colored bool // the terminal has colours, and NO_COLOR is not set
	rich    bool // it has enough for shades

	text, faint, strong, accent       tcell.Style
	bar                               tcell.Style
	button, primary, disabled, chosen tcell.Style
	field                             tcell.Style
	blackCard, redCard, cardBack      tcell.Style
	tones                             map[scene.Tone]tcell.Style
}

func themeFor(colors int) theme {
	if colors >= 256 {
		return richTheme(paletteFor(colors))
	}
	plain := tcell.StyleDefault
	t := theme{
		text: plain, faint: plain.Dim(true), strong: plain.Bold(true), accent: plain.Bold(true),
		bar: plain.Reverse(true), field: plain.Underline(true),
		button: plain, primary: plain.Bold(true), disabled: plain.Dim(true), chosen: plain.Reverse(true).Bold(true),
		tones: map[scene.Tone]tcell.Style{scene.Good: plain.Bold(true), scene.Bad: plain.Bold(true)},
	}
	if colors >= 8 {
		t.palette, t.colored = paletteFor(colors), true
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
func richTheme(colors palette) theme {
	on := func(ink, paper int32) tcell.Style {
		return colors.style(tcell.NewHexColor(ink), tcell.NewHexColor(paper))
	}
	const page = 0x1c1c1c
	return theme{
		palette: colors, colored: true, rich: true,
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
	return t.palette.style(ink, paper)
}

// asciiFallbacks serve terminals that are not set to UTF-8, beside those that tcell has.
var asciiFallbacks = map[rune]string{
	'╭': "+", '╮': "+", '╰': "+", '╯': "+", '━': "=", '┃': "#", '●': "O", '…': "~", '×': "x", '▾': "v", '▸': ">",
	'↗': "/", '↘': `\`, '↙': "/", '↖': `\`, '♠': "S", '♥': "H", '♦': "D", '♣': "C", '·': ".",
	'░': ":", '▒': "+", '▓': "%", '█': "#", '▀': " ", '▁': "_", '▂': "_", '▃': ".", '▄': "-", '▅': "=", '▆': "=", '▇': "#",
}
