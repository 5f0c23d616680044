package diagnose

import (
	"strings"
	"unicode"

	"terrarium/runtime/internal/words"
)

// Excerpt is a line of source, split around the part to mark. Marked may be empty.
type Excerpt struct {
	Before, Marked, After string
}

const (
	ellipsis = "..."
	// excerptWidth is how many columns of a line are shown.
	excerptWidth = 100
	// excerptBytes is how much of each part of a line is kept.
	excerptBytes = 3 * excerptWidth
)

// At starts a diagnostic about the bytes of the source from start up to end.
func (s Source) At(start, end int) *Diagnostic {
	start = min(max(start, s.Added), len(s.Text))
	before := s.Text[min(start, max(s.Added, strings.LastIndexByte(s.Text[:start], '\n')+1)):start]
	rest, _, _ := strings.Cut(s.Text[start:], "\n")
	length := min(max(end-start, 0), len(rest))
	if len(before) > excerptBytes {
		before = ellipsis + before[runeStart(before, len(before)-excerptBytes):]
	}
	return &Diagnostic{
		File: s.Name,
		Line: 1 + strings.Count(s.Text[:start], "\n"),
		Excerpt: Excerpt{
			Before: strings.ToValidUTF8(before, "\ufffd"),
			Marked: strings.ToValidUTF8(clip(rest[:length], excerptBytes), "\ufffd"),
			After:  strings.ToValidUTF8(clip(strings.TrimRight(rest[length:], " \t\r"), excerptBytes), "\ufffd"),
		},
	}
}

// AtLine starts a diagnostic about a whole line.
func (s Source) AtLine(line int) *Diagnostic {
	start, number := 0, 1
	for text := range strings.Lines(s.Text) {
		if number == line {
			return s.At(start, start)
		}
		start, number = start+len(text), number+1
	}
	return &Diagnostic{File: s.Name, Line: line}
}

// draw returns the line as it is shown, and a marker that lines up under it.
func (e Excerpt) draw() (code, marker string) {
	before, marked, after := visible(e.Before), visible(e.Marked), visible(e.After)
	if words.Width(before+marked+after) > excerptWidth {
		before = keepEnd(before, excerptWidth/3)
		if shown := words.Shorten(marked, excerptWidth-words.Width(before)+len(ellipsis), ellipsis); shown != marked {
			marked, after = shown, ""
		}
		after = words.Shorten(after, excerptWidth-words.Width(before+marked)+len(ellipsis), ellipsis)
	}
	if marked != "" {
		marker = strings.Repeat(" ", words.Width(before)) + strings.Repeat("^", max(1, words.Width(marked)))
	}
	return before + marked + after, marker
}

// visible replaces what terminals draw at no fixed width: tabs, and characters that have no shape
// or that reorder their neighbours.
func visible(text string) string {
	text = words.Printable(strings.ReplaceAll(clip(text, 2*excerptBytes), "\t", "    "))
	return strings.Map(func(r rune) rune {
		if r == '\n' || unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp) {
			return '·'
		}
		return r
	}, text)
}

// keepEnd drops the start of text that is wider than that many columns.
func keepEnd(text string, columns int) string {
	if dropped, rest := words.Fit(text, words.Width(text)-columns); dropped != "" {
		return ellipsis + rest
	}
	return text
}
