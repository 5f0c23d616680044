package words

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Width is how many columns text takes on a terminal.
func Width(text string) int { return uniseg.StringWidth(text) }

// Fit splits text after as many whole characters as fit in that many columns.
func Fit(text string, width int) (fits, rest string) {
	const mostBytesInAColumn = 16 // so that marks with no width cannot go on for ever
	rest = text
	for state, bytes := -1, (width+2)*mostBytesInAColumn; rest != ""; {
		character, after, taken, next := uniseg.FirstGraphemeClusterInString(rest, state)
		if width, bytes = width-taken, bytes-len(character); width < 0 || bytes < 0 {
			break
		}
		rest, state = after, next
	}
	return text[:len(text)-len(rest)], rest
}

// Shorten cuts text that is wider than width, so that it fits with the ellipsis after it.
func Shorten(text string, width int, ellipsis string) string {
	if _, rest := Fit(text, width); rest == "" {
		return text
	}
	ellipsis, _ = Fit(ellipsis, width)
	fits, _ := Fit(text, width-Width(ellipsis))
	return fits + ellipsis
}

// OneLine turns each run of spaces, tabs and line breaks into one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Break splits a line at the last space that leaves its start within width. A first word that is
// wider stays whole.
func Break(line string, width int) (start, rest string) {
	start, rest = Fit(line, width)
	if rest != "" && rest[0] != ' ' {
		if space := strings.LastIndexByte(start, ' '); space > 0 {
			start, rest = line[:space], line[space:]
		} else {
			end, after, _ := strings.Cut(rest, " ")
			start, rest = start+end, after
		}
	}
	return start, strings.TrimLeft(rest, " ")
}

// Wrap breaks text between words, into lines of at most that many columns.
func Wrap(text string, width int) string {
	var lines []string
	for line, rest := "", OneLine(text); rest != ""; lines = append(lines, line) {
		line, rest = Break(rest, width)
	}
	return strings.Join(lines, "\n")
}

// Indent puts a margin before each line that is not empty.
func Indent(text, margin string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			b.WriteString(margin)
		}
		b.WriteString(line)
	}
	return b.String()
}

// Pad adds spaces after text until it is that wide.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-Width(text)))
}

// ColumnWidths returns the width of the widest cell in each column.
func ColumnWidths(rows [][]string) (widths []int) {
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	return widths
}

// Table lines up rows of cells, with gap spaces between columns. No line break follows the last row.
func Table(rows [][]string, gap int) string {
	widths, lines := ColumnWidths(rows), make([]string, len(rows))
	for i, row := range rows {
		for column, cell := range row {
			lines[i] += Pad(cell, widths[column]+gap)
		}
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}
