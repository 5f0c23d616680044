package result

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/words"
)

// Explain says why a check failed, as text that is safe on a terminal and at most width wide where
// it can be.
func (o Outcome) Explain(width int) string {
	var paragraphs []string
	if strings.Contains(o.Message, "\n") { // its lines may be source code, which must keep its layout
		paragraphs = append(paragraphs, o.Message)
	} else if o.Message != "" {
		paragraphs = append(paragraphs, words.Wrap(o.Message, width))
	}
	if len(o.Boards) > 0 {
		paragraphs = append(paragraphs, strings.TrimRight(sideBySide(o.Boards, width)+"\n"+o.Legend, "\n"))
	}
	if o.Printed != "" {
		paragraphs = append(paragraphs, "Your code printed:\n"+Indent(strings.TrimRight(o.Printed, "\n"), "  "))
	}
	if o.Warnings != "" {
		paragraphs = append(paragraphs, o.Warnings)
	}
	if o.Hint != "" && o.Status == Wrong {
		paragraphs = append(paragraphs, words.Wrap("Hint: "+o.Hint, width))
	}
	if o.Where != "" {
		paragraphs = append(paragraphs, "("+o.Where+")")
	}
	return words.Printable(strings.Join(paragraphs, "\n\n"))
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

// sideBySide stacks the boards instead where they would not fit.
func sideBySide(boards []Board, width int) string {
	const gap = 4
	var columns [][]string
	var widths []int
	total, height := -gap, 0
	for _, board := range boards {
		if strings.TrimSpace(board.Text) == "" {
			board.Text = "(nothing yet)"
		}
		lines, widest := append([]string{board.Caption}, strings.Split(board.Text, "\n")...), 0
		for _, line := range lines {
			widest = max(widest, uniseg.StringWidth(line))
		}
		columns, widths = append(columns, lines), append(widths, widest+gap)
		total, height = total+widest+gap, max(height, len(lines))
	}
	var rows []string
	if total > width {
		for _, lines := range columns {
			rows = append(rows, strings.Join(lines, "\n"))
		}
		return strings.Join(rows, "\n\n")
	}
	for row := range height {
		var b strings.Builder
		for i, lines := range columns {
			line := ""
			if row < len(lines) {
				line = lines[row]
			}
			fmt.Fprintf(&b, "%s%*s", line, widths[i]-uniseg.StringWidth(line), "")
		}
		rows = append(rows, strings.TrimRight(b.String(), " "))
	}
	return strings.Join(rows, "\n")
}
