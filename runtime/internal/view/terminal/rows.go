package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/words"
)

// row is one line of the screen. Everything but a board is laid out as rows and then drawn.
type row []span

// span is text in one style. It holds no control characters.
type span struct {
	text    string
	style   tcell.Style
	control *control // nil unless it can be clicked
}

// longestLabel bounds the work on text that has to fit on one line anyway.
const longestLabel = 2000

var flatten = strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ")

// label makes a span of any text.
func label(text string, style tcell.Style) span {
	return span{text: words.Printable(flatten.Replace(text[:min(len(text), longestLabel)])), style: style}
}

func blank(width int, style tcell.Style) span {
	return span{text: strings.Repeat(" ", max(0, width)), style: style}
}

func (r row) width() int {
	width := 0
	for _, span := range r {
		width += uniseg.StringWidth(span.text)
	}
	return width
}

// clickable makes all of a row press one control.
func (r row) clickable(control *control) row {
	for i := range r {
		r[i].control = control
	}
	return r
}

func widest(rows []row) int {
	width := 0
	for _, row := range rows {
		width = max(width, row.width())
	}
	return width
}

func shorten(text string, width int) string { return words.Shorten(text, width, "…") }

// wrap breaks text into rows, between words where it can. It keeps line breaks and columns, and gives
// up after limit rows.
func wrap(text string, style tcell.Style, width, limit int) []row {
	var rows []row
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		const mostBytesInAColumn = 16
		line = line[:min(len(line), (limit+1)*max(width, 2)*mostBytesInAColumn)]
		line = expandTabs(words.Printable(strings.TrimSuffix(line, "\r")))
		for first := true; first || line != ""; first = false {
			if len(rows) >= limit {
				return append(rows[:max(0, limit-1)], row{{text: "…", style: style}})
			}
			var fits string
			fits, line = breakLine(line, max(width, 2))
			rows = append(rows, row{{text: fits, style: style}})
		}
	}
	return rows
}

// breakLine cuts through a word where breaking before it would overflow the row or leave most of it empty.
func breakLine(line string, width int) (fits, rest string) {
	if fits, rest = words.Break(line, width); words.Width(fits) <= width && (rest == "" || words.Width(fits) > width/3) {
		return fits, rest
	}
	if fits, rest = words.Fit(line, width); fits == "" { // one character that is wider than the row
		fits, rest, _, _ = uniseg.FirstGraphemeClusterInString(line, -1)
	}
	return fits, strings.TrimLeft(rest, " ")
}

func expandTabs(line string) string {
	const tabWidth = 4
	var expanded strings.Builder
	for {
		before, after, found := strings.Cut(line, "\t")
		expanded.WriteString(before)
		if !found {
			return expanded.String()
		}
		expanded.WriteString(strings.Repeat(" ", tabWidth-uniseg.StringWidth(before)%tabWidth))
		line = after
	}
}

// flow sets items side by side with a gap between, on as many rows as they need.
func flow(items []row, gap span, width int) []row {
	var rows []row
	used, gapWidth := 0, row{gap}.width()
	for _, item := range items {
		if last := len(rows) - 1; last >= 0 && used+gapWidth+item.width() <= width {
			rows[last] = append(append(rows[last], gap), item...)
			used += gapWidth + item.width()
		} else {
			rows, used = append(rows, append(row{}, item...)), item.width()
		}
	}
	return rows
}
