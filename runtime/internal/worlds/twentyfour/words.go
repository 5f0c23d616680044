package twentyfour

import (
	"fmt"
	"time"
	"unicode"
	"unicode/utf8"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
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

// shorten keeps text to one line of at most so many columns.
func shorten(text string, most int) string {
	return words.Shorten(words.OneLine(text), most, "…")
}
