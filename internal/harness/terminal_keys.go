package harness

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"
)

// What a terminal sends for the keys that are not text.
const (
	Enter     = "\r"
	Tab       = "\t"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	CtrlD     = "\x04"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	PageUp    = "\x1b[5~"
	PageDown  = "\x1b[6~"
	// Escape with another key straight after it means Alt and that key, so await its effect first.
	Escape = "\x1b"
)

// Type presses keys, all in the same instant.
func (t *Terminal) Type(keys string) {
	t.t.Helper()
	if _, err := t.pty.WriteString(keys); err != nil {
		t.t.Fatal(err)
	}
}

// Paste pastes text, and marks it as a paste if the program has asked for that.
func (t *Terminal) Paste(text string) {
	t.t.Helper()
	if t.privateModes()["2004"] {
		text = "\x1b[200~" + text + "\x1b[201~"
	}
	t.Type(text)
}

// Find waits for a text within one row, and returns where it begins. The top left is 0, 0.
func (t *Terminal) Find(text string) (x, y int) {
	t.t.Helper()
	above, _, _ := strings.Cut(t.Await(text), text)
	return uniseg.StringWidth(above[strings.LastIndex(above, "\n")+1:]), strings.Count(above, "\n")
}

// Click waits for a text and clicks on its beginning.
func (t *Terminal) Click(text string) {
	t.t.Helper()
	t.ClickAt(t.Find(text))
}

// ClickAt presses and releases the left mouse button.
func (t *Terminal) ClickAt(x, y int) {
	t.t.Helper()
	t.Type(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// PointAt moves the mouse.
func (t *Terminal) PointAt(x, y int) {
	t.t.Helper()
	t.Type(fmt.Sprintf("\x1b[<35;%d;%dM", x+1, y+1))
}
