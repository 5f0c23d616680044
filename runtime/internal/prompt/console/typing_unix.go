//go:build unix

package console

import (
	"bytes"
	"regexp"
)

// typing turns what a terminal sends into what liner should read. It marks pasted tabs, makes one
// line break of CRLF, and drops the escape sequences that liner would insert as text.
type typing struct {
	waiting []byte // read from the terminal and not yet used
	pasting bool   // between the terminal's marks for a paste
	afterCR bool
	hasText bool // the present line is more than indentation
}

const (
	markPastes   = "\x1b[?2004h"
	unmarkPastes = "\x1b[?2004l"
	pasteBegins  = "\x1b[200~"
	pasteEnds    = "\x1b[201~"
	escape       = 0x1b
)

var (
	sequence        = regexp.MustCompile(`^\x1b\[[0-?]*[ -/]*[@-~]`)
	partialSequence = regexp.MustCompile(`^\x1b\[[0-?]*$`)
	editingSequence = regexp.MustCompile(`^\x1b\[([A-DFH]|\d+~|1;5[CD])$`)
)

// next uses up waiting input as far as the end of a line, and reports whether it got there. The rest
// stays for whatever has the terminal next.
func (t *typing) next() (keys []byte, lineEnded bool) {
	for len(t.waiting) > 0 {
		key := t.waiting[0]
		if key == escape {
			if partialSequence.Match(t.waiting) || t.pasting && len(t.waiting) == 1 {
				break
			}
			if found := sequence.Find(t.waiting); found != nil {
				keys = append(keys, t.useSequence(found)...)
				continue
			}
		}
		t.waiting = t.waiting[1:]
		afterCR := t.afterCR
		t.afterCR = key == '\r'
		switch {
		case key == '\n' && afterCR:
		case key == '\r', key == '\n':
			t.hasText = false
			return append(keys, '\n'), true
		case key == ctrlC[0]:
			t.hasText, t.pasting = false, false
			return append(keys, key), true
		case key == '\t' && (t.pasting || t.textFollows()):
			keys = append(keys, t.pastedTab()...)
		case key < ' ' && t.pasting:
		default:
			t.hasText = t.hasText || key > ' '
			keys = append(keys, key)
		}
	}
	return keys, false
}

func (t *typing) useSequence(found []byte) []byte {
	t.waiting = t.waiting[len(found):]
	switch {
	case string(found) == pasteBegins:
		t.pasting = true
	case string(found) == pasteEnds:
		t.pasting, t.afterCR = false, false
	case !t.pasting && editingSequence.Match(found):
		return found
	}
	return nil
}

// textFollows tells a paste where the terminal marks none: nobody types on in the same instant.
func (t *typing) textFollows() bool {
	rest := bytes.TrimLeft(t.waiting, "\t\r\n")
	return len(rest) > 0 && rest[0] >= ' ' && rest[0] != 0x7f
}

func (t *typing) pastedTab() string {
	if t.hasText {
		return tabStandIn
	}
	return indent
}
