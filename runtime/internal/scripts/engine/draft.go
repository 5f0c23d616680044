package engine

import (
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/scripts/loader"
)

// shortDraft is the most lines that are all parsed again after each new one.
const shortDraft = 100

// Draft is an entry that arrives line by line. Its zero value is an empty one.
type Draft struct {
	text  strings.Builder
	lines int
	// open counts the blocks and brackets that the text up to scanned leaves open.
	open, scanned int
	inLongString  bool
}

// String returns the entry so far.
func (d *Draft) String() string { return d.text.String() }

// Add appends a line, and reports whether the entry needs more.
func (d *Draft) Add(line string) (unfinished bool) {
	if d.lines++; d.lines > 1 {
		d.text.WriteByte('\n')
	}
	d.text.WriteString(line)
	if !d.inLongString || strings.Contains(line, "]") {
		d.count()
	}
	switch entry := d.String(); {
	case len(entry) > loader.LargestScript:
		return false
	// Empty lines are how someone asks why the prompt still waits.
	case d.lines > shortDraft && (d.open > 0 || d.inLongString) && !strings.HasSuffix(entry, "\n\n\n"):
		return true
	default:
		return diagnose.Unfinished(entry)
	}
}

func (d *Draft) count() {
	rest := d.String()[d.scanned:]
	tokens := syntax.Scan(rest)
	if d.inLongString = len(tokens) > 1 && tokens[len(tokens)-2].Kind == syntax.OpenLongText; d.inLongString {
		return
	}
	d.scanned += len(rest)
	for _, token := range tokens {
		switch token.Text {
		case "function", "do", "if", "repeat", "(", "{", "[":
			d.open++
		case "end", "until", ")", "}", "]":
			d.open--
		}
		if token.IsBroken() { // the count is lost, so from here on only the parser can tell
			d.open = -loader.LargestScript
		}
	}
}
