package console

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"terrarium/runtime/internal/words"
)

const (
	ctrlC  = "\x03"
	indent = "  "
	// tabStandIn is a blank that holds the place of a pasted tab, which liner cannot edit around.
	// It is the en quad, which real text all but never has.
	tabStandIn = "\u2000"
	// mostRowsOffered bounds the list of completions.
	mostRowsOffered = 12
)

func showTabs(line string) string    { return strings.ReplaceAll(line, "\t", tabStandIn) }
func restoreTabs(line string) string { return strings.ReplaceAll(line, tabStandIn, "\t") }

// answerTab is liner's completer. It always gives liner one choice and lists the others itself, so
// that one press shows them and liner never stops to ask a question.
func (c *Console) answerTab(line string, pos int) (string, []string, string) {
	runes := []rune(line)
	before, after := string(runes[:pos]), string(runes[pos:])
	switch {
	case strings.TrimSpace(before) == "":
		return before, []string{indent}, after
	case c.keyboard.tabWasPasted():
		return before, []string{tabStandIn}, after
	case c.config.Complete == nil:
		return before, nil, after
	}
	head, choices, tail := c.config.Complete(restoreTabs(line), pos)
	choices = slices.DeleteFunc(slices.Clone(choices), func(choice string) bool {
		return words.Printable(choice) != choice || strings.ContainsAny(choice, "\n\t")
	})
	if len(choices) == 0 {
		return before, nil, after
	}
	head, tail = showTabs(head), showTabs(tail)
	shared := sharedPrefix(choices)
	if len(choices) == 1 || len(head+shared) > len(before) {
		return head, []string{shared}, tail
	}
	c.Print(os.Stdout, inColumns(choices, columns()))
	return before, []string{""}, after
}

func sharedPrefix(choices []string) string {
	prefix := []rune(choices[0])
	for _, word := range choices[1:] {
		for !strings.HasPrefix(word, string(prefix)) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	return string(prefix)
}

// inColumns lays words out in rows that fit a width.
func inColumns(choices []string, width int) string {
	widest := 0
	for _, word := range choices {
		widest = max(widest, words.Width(word)+2)
	}
	perRow := max(1, width/widest)
	shown := choices[:min(len(choices), perRow*mostRowsOffered)]
	var text strings.Builder
	for row := range slices.Chunk(shown, perRow) {
		for _, word := range row[:len(row)-1] {
			text.WriteString(words.Pad(word, widest))
		}
		text.WriteString(row[len(row)-1] + "\n")
	}
	if more := len(choices) - len(shown); more > 0 {
		fmt.Fprintf(&text, "... and %d more\n", more)
	}
	return text.String()
}
