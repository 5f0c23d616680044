package text

import (
	"strings"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

const treeRows = 40

// tree marks the current row with > in the margin.
func tree(t *scene.Tree, color bool) string {
	var lines []string
	for _, row := range t.Around(treeRows) {
		margin, code := "  ", toneCodes[row.Tone]
		if row.Current {
			margin, code = "> ", "1;7"
		}
		line := margin + styled(row.Lead(), "2", color) + styled(words.OneLine(words.Printable(row.Text)), code, color)
		if remark := words.OneLine(words.Printable(row.Remark())); remark != "" {
			if row.Text != "" {
				line += "  "
			}
			line += styled(remark, "2", color)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
