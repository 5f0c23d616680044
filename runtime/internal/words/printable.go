package words

import (
	"strings"
	"unicode"
)

// Printable makes users' text safe to show on a terminal: control characters other than line
// breaks and tabs, which could move the cursor or retitle the window, become visible signs.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t', !unicode.IsControl(r):
			return r
		case r < ' ':
			return '␀' + r
		}
		return unicode.ReplacementChar
	}, text)
}
