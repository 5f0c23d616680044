package words

import (
	"strings"
	"unicode"
)

// Cell makes users' text safe for a CSV file: what a spreadsheet would run as a formula gets a
// leading apostrophe, and control characters become visible signs.
func Cell(text string) string {
	text = Printable(text)
	if strings.IndexAny(strings.TrimLeftFunc(text, unicode.IsSpace), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
