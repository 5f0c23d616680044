package terminal

import (
	"slices"

	"terrarium/runtime/internal/view/scene"
)

// mostEntryRows bounds one entry in the log's dialog.
const mostEntryRows = 200

// log is the prints, notices and errors.
type log struct {
	entries []scene.LogEntry
	// The numbers of the first entries that are not out of date, and that came after the user last acted.
	firstCurrent, firstUnread int
}

func (l *log) nextNumber() int {
	if len(l.entries) == 0 {
		return 0
	}
	return l.entries[len(l.entries)-1].Number + 1
}

func (l *log) markRead()     { l.firstUnread = l.nextNumber() }
func (l *log) markOutdated() { l.firstCurrent = l.nextNumber() }

// update takes the latest entries. Good news, such as a reload, outdates what was known before it,
// but not an error that came with it.
func (l *log) update(entries []scene.LogEntry, opening bool) {
	for _, entry := range entries {
		switch {
		case entry.Tone != scene.Good || entry.Number < l.nextNumber():
		case opening:
			l.firstCurrent = entry.Number
		default:
			l.markOutdated()
		}
	}
	l.entries = entries
}

func isProblem(entry scene.LogEntry) bool {
	return entry.Tone == scene.Bad || entry.Tone == scene.Warning
}

// latest returns the rows to show in place: usual of them at most, and above those an unread error,
// which may take up to most. Prints cannot push that out of sight.
func (l *log) latest(t theme, width, usual, most int) []row {
	var rows []row
	for age := range len(l.entries) {
		entry := l.entries[len(l.entries)-1-age]
		unread, style := entry.Number >= l.firstUnread, t.tone(entry.Tone)
		switch {
		case entry.Number < l.firstCurrent:
			return rows
		case unread && isProblem(entry):
			return slices.Concat(wrap(entry.Text, style, width, max(2, most-len(rows))), rows)
		case unread && age == 0:
			rows = wrap(entry.Text, style, width, max(2, most/2))
		case len(rows) < usual:
			if isProblem(entry) {
				style = t.faint
			}
			whole := wrap(entry.Text, style, width, usual+1)
			rows = slices.Concat(whole[:min(len(whole), usual-len(rows))], rows)
		}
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
