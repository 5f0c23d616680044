package text

import (
	"fmt"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// longLabels lists the labels that their cells cut short.
func longLabels(board *scene.Board) (lines []string) {
	const mostListed = 10
	for _, p := range board.Pieces {
		if len(p.Label) <= widestLabel {
			continue
		}
		if label := words.OneLine(words.Printable(p.Label)); words.Width(label) > widestLabel {
			lines = append(lines, fmt.Sprintf("(%d, %d): %s", p.Row, p.Col, label))
		}
	}
	return words.FirstFew(lines, mostListed)
}
