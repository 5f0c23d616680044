package trace

import (
	"fmt"
	"path/filepath"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/words"
)

// CutNote says that a recording is not whole.
const CutNote = "It went on for longer, but the rest was not recorded."

// Place returns where an entry stands. It is not for a Builtin one.
func (e *Entry) Place() Place { return Place{e.Source.Name, e.Line} }

// Outcome says in one line what came of an entry.
func (e *Entry) Outcome() string {
	const mostChanges = 4
	var parts []string
	if e.Kind == Folded {
		parts = append(parts, fmt.Sprintf("... %s of this loop", words.Count(e.Rounds, "more round")))
	}
	if e.Hidden > 0 {
		parts = append(parts, words.Count(e.Hidden, "change")+" on the board")
	}
	if len(e.Notes) > 0 {
		parts = append(parts, strings.Join(e.Notes, ", "))
	}
	parts = append(parts, words.FirstFew(e.Changes, mostChanges)...)
	if e.Failed {
		parts = append(parts, "FAILED here")
	}
	return strings.Join(parts, "; ")
}

// Lines returns the lines of a source as its author wrote them.
func Lines(source *diagnose.Source) []string {
	return strings.Split(strings.TrimRight(strings.ReplaceAll(source.Text[source.Added:], "\r\n", "\n"), "\n"), "\n")
}

// Text lists the trace in about that many rows at most: place, source, and what came of it.
func (t Trace) Text(mostRows int) string {
	const widestSource, deepest = 52, 8
	lines := map[*diagnose.Source][]string{}
	names := shortNames(t.Entries)
	var rows [][]string
	for _, row := range fit(t.Entries, mostRows) {
		margin, source := strings.Repeat("| ", min(row.Depth, deepest)), ""
		if row.Source != nil {
			if lines[row.Source] == nil {
				lines[row.Source] = Lines(row.Source)
			}
			written := strings.ReplaceAll(lines[row.Source][min(row.Line, len(lines[row.Source]))-1], "\t", "  ")
			margin, source = margin+written[:len(written)-len(strings.TrimLeft(written, " "))], words.OneLine(written)
		}
		outcome := row.Outcome()
		if outcome != "" {
			outcome = "-> " + outcome
		}
		switch {
		case row.left > 0:
			rows = append(rows, []string{"", margin + "... " + words.Count(row.left, "more line")})
		case row.Kind == Builtin:
			rows = append(rows, []string{"(built in)", "", outcome})
		case row.Kind == Folded:
			rows = append(rows, []string{"", margin + row.Outcome()})
		default:
			rows = append(rows, []string{Place{names[row.Source.Name], row.Line}.String(), words.Shorten(margin+source, widestSource, "..."), outcome})
		}
	}
	text := words.Table(rows, 2)
	if t.Cut {
		text += "\n" + CutNote
	}
	return words.Printable(text)
}

// shortNames gives each file its name without its folder, unless two files share that.
func shortNames(entries []*Entry) map[string]string {
	names, uses := map[string]string{}, map[string]int{}
	for _, e := range entries {
		if e.Source != nil && names[e.Source.Name] == "" {
			names[e.Source.Name] = filepath.Base(e.Source.Name)
			uses[names[e.Source.Name]]++
		}
	}
	for name, short := range names {
		if uses[short] > 1 {
			names[name] = name
		}
	}
	return names
}

// row is an entry, or stands for that many which are left out.
type row struct {
	*Entry
	left int
}

// fit folds the deepest calls until the entries fit, and failing that the middle. A line that
// changed the world, or failed, is kept for as long as possible.
func fit(entries []*Entry, most int) []row {
	matters := func(e *Entry) bool { return e.Failed || len(e.Changes) > 0 }
	keeping := func(keep func(int, *Entry) bool) (rows []row) {
		for i, e := range entries {
			if last := len(rows) - 1; keep(i, e) {
				rows = append(rows, row{Entry: e})
			} else if last >= 0 && rows[last].left > 0 {
				rows[last].left++
			} else {
				rows = append(rows, row{e, 1})
			}
		}
		return rows
	}
	const deepestTried = 6
	rows := keeping(func(int, *Entry) bool { return true })
	for depth := deepestTried; depth >= 1 && len(rows) > most; depth-- {
		rows = keeping(func(_ int, e *Entry) bool { return e.Depth <= depth || matters(e) })
	}
	if len(rows) > most {
		isEnd := func(i int) bool { return i < most/3 || i >= len(entries)-most/3 }
		if rows = keeping(func(i int, e *Entry) bool { return isEnd(i) || matters(e) }); len(rows) > most {
			rows = keeping(func(i int, _ *Entry) bool { return isEnd(i) })
		}
	}
	return rows
}
