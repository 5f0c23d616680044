package cli

import (
	"fmt"
	"io"
	"strings"

	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/words"
)

// printProfile lists the lines that cost the most instructions.
func printProfile(out io.Writer, costs []sandbox.LineCost) {
	const mostLines = 15
	var total int64
	for _, cost := range costs {
		total += cost.Instructions
	}
	if total == 0 {
		return // the script never started
	}
	fmt.Fprintf(out, "Profile: %s instructions. The lines that cost the most:\n", sandbox.Grouped(total))
	var rows [][]string
	for _, cost := range costs[:min(len(costs), mostLines)] {
		rows = append(rows, []string{
			fmt.Sprintf("%5.1f%%", 100*float64(cost.Instructions)/float64(total)),
			fmt.Sprintf("%*s", len(sandbox.Grouped(total)), sandbox.Grouped(cost.Instructions)),
			fmt.Sprintf("%s:%d", words.Printable(cost.Source.Name), cost.Line), excerpt(cost.Source.Text, cost.Line),
		})
	}
	fmt.Fprintln(out, words.Table(rows, 2))
}

// excerpt returns the start of a line of a script.
func excerpt(text string, number int) string {
	lines := strings.Split(text, "\n")
	if number > len(lines) {
		return ""
	}
	return words.Shorten(words.Printable(words.OneLine(lines[number-1])), 60, "...")
}
