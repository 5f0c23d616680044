package result

import (
	"strings"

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
		paragraphs = append(paragraphs, "Your code printed:\n"+words.Indent(strings.TrimRight(o.Printed, "\n"), "  "))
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

// sideBySide stacks the boards instead where they would not fit.
func sideBySide(boards []Board, width int) string {
	var rows [][]string
	var stacked []string
	for column, board := range boards {
		if strings.TrimSpace(board.Text) == "" {
			board.Text = "(nothing yet)"
		}
		stacked = append(stacked, board.Caption+"\n"+board.Text)
		for i, line := range strings.Split(stacked[column], "\n") {
			if i == len(rows) {
				rows = append(rows, make([]string, len(boards)))
			}
			rows[i][column] = line
		}
	}
	table := words.Table(rows, 4)
	for line := range strings.Lines(table) {
		if words.Width(line) > width {
			return strings.Join(stacked, "\n\n")
		}
	}
	return table
}
