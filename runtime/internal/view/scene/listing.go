package scene

import (
	"fmt"
	"path"
	"strings"

	"terrarium/runtime/internal/words"
)

// Listing is a script's source during a walk through what it did, or while a robot follows it.
type Listing struct {
	// Live is set for a robot's program. It stands beside a world that goes on, and takes no clicks.
	Live  bool         `json:"live,omitempty"`
	File  string       `json:"file"`
	Lines []SourceLine `json:"lines"`
	// Current is the number of the line that is about to run, or of a robot's last action; 0 for none.
	Current int `json:"current"`
	// Outcome says what came of that line.
	Outcome Line `json:"outcome"`
	// Calls names the calls that led there, outermost first.
	Calls     []string `json:"calls,omitempty"`
	Variables []Field  `json:"variables,omitempty"`
}

// Brief is the listing in one line, for a view that has no room for more.
func (l *Listing) Brief() string {
	for _, line := range l.Lines {
		if line.Number == l.Current {
			return fmt.Sprintf("%s:%d  %s", path.Base(l.File), line.Number, strings.TrimSpace(line.Text))
		}
	}
	return l.Outcome.Text
}

// SourceLines numbers a script's lines. Of a long script it keeps those around one line.
func SourceLines(lines []string, around int) []SourceLine {
	const mostLines, longestLine = 400, 200
	first := max(0, min(around-mostLines/2, len(lines)-mostLines))
	kept := make([]SourceLine, min(len(lines), mostLines))
	for i := range kept {
		kept[i] = SourceLine{Number: first + i + 1, Text: words.Shorten(strings.ReplaceAll(lines[first+i], "\t", "  "), longestLine, "...")}
	}
	return kept
}

// SourceLine is one line of a Listing.
type SourceLine struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	Ran    bool   `json:"ran,omitempty"`
}

// LineAction is the ID of the Do event that a click on a SourceLine sends, with its number as Step.
const LineAction = "why-line"
