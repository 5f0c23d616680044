package twentyfour

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"terrarium/runtime/internal/view/scene"
)

func line(tone scene.Tone, format string, args ...any) scene.Line {
	return scene.Line{Tone: tone, Text: fmt.Sprintf(format, args...)}
}

// sentence gives a reason or an error its capital letter and its full stop.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }

// shorten keeps text to one line of at most so many characters.
func shorten(text string, most int) string {
	text = strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}
