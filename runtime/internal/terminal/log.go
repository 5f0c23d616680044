package terminal

import (
	"slices"

	"terrarium/runtime/internal/scene"
)

// mostEntryRows bounds one entry in the log's dialog.
const mostEntryRows = 200

// log is the prints, notices and errors.
type log struct {
	entries []scene.LogEntry
	read    bool // the user has acted since the entry with the number below
	number  int
}

func (l *log) markRead() {
	if len(l.entries) > 0 {
		l.read, l.number = true, l.entries[len(l.entries)-1].Number
	}
}

// latest returns the rows to show in place. There are at most calm of them, but up to most to show a
// fresh error whole, with whatever came straight after it.
func (l *log) latest(t theme, width, calm, most int) []row {
	var rows []row
	superseded := false
	for age := range len(l.entries) {
		entry := l.entries[len(l.entries)-1-age]
		fresh := !l.read || entry.Number > l.number
		problem := entry.Tone == scene.Bad || entry.Tone == scene.Warning
		room := calm
		if fresh && (age == 0 || problem && !superseded) {
			room = max(calm, most)
		}
		if len(rows) >= room {
			break
		}
		style := t.tone(entry.Tone)
		if problem && (superseded || !fresh) {
			style = t.faint
		}
		entryRows := wrap(entry.Text, style, width, max(2, room-len(rows)))
		if len(rows)+len(entryRows) > room { // the first row says more than an ellipsis
			entryRows = entryRows[:1]
		}
		rows = slices.Concat(entryRows, rows)
		superseded = superseded || !problem
	}
	return rows
}

func (v *view) openLog() {
	entries := v.log.entries
	v.dialog = &reader{title: "Prints, notices and errors", fromEnd: true, rows: func(width int) []row {
		var rows []row
		for _, entry := range entries {
			rows = append(rows, wrap(entry.Text, v.theme.tone(entry.Tone), width, mostEntryRows)...)
		}
		if len(rows) == 0 {
			return wrap("Nothing yet. What your scripts print will be here.", v.theme.faint, width, mostEntryRows)
		}
		return rows
	}}
}
