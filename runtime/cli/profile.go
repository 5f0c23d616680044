package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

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
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, cost := range costs[:min(len(costs), mostLines)] {
		fmt.Fprintf(table, "%5.1f%%\t%*s\t%s:%d\t%s\n",
			100*float64(cost.Instructions)/float64(total), len(sandbox.Grouped(total)), sandbox.Grouped(cost.Instructions),
			words.Printable(cost.Source.Name), cost.Line, excerpt(cost.Source.Text, cost.Line))
	}
	table.Flush()
}

// excerpt returns the start of a line of a script.
func excerpt(text string, number int) string {
	const longest = 60
	lines := strings.Split(text, "\n")
	if number > len(lines) {
		return ""
	}
	line := []rune(words.Printable(strings.Join(strings.Fields(lines[number-1]), " ")))
	if len(line) > longest {
		return string(line[:longest-3]) + "..."
	}
	return string(line)
}
