package picture

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/text/unicode/norm"
)

// lookalikes are in the font, and stand in for signs that games often use.
var lookalikes = strings.NewReplacer("❤", "♥", "♡", "♥", "★", "*", "☆", "*", "⭐", "*", "✓", "√", "✔", "√", "✗", "×", "✖", "×", "❌", "×")

// drawable returns text that the font can draw. A character that it lacks, which would come out as
// an empty box, loses its accents or else becomes standIn.
func (t typeface) drawable(words, standIn string) string {
	var line strings.Builder
	t.use(func(face font.Face) {
		has := func(r rune) bool { _, ok := face.GlyphAdvance(r); return ok && !unicode.IsMark(r) }
		for characters := uniseg.NewGraphemes(norm.NFC.String(lookalikes.Replace(words))); characters.Next(); {
			if first := characters.Runes()[0]; has(first) {
				line.WriteRune(first)
			} else if plain := []rune(norm.NFKD.String(characters.Str()))[0]; has(plain) && !unicode.IsNumber(first) {
				line.WriteRune(plain)
			} else {
				line.WriteString(standIn)
			}
		}
	})
	return line.String()
}

// initial is the first letter of a name, which stands in for a sign that the font lacks.
func (t typeface) initial(name string) string {
	for _, letter := range t.drawable(strings.ToUpper(name), "") {
		if unicode.IsLetter(letter) {
			return string(letter)
		}
	}
	return "?"
}
