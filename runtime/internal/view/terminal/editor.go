package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/words"
)

// editor is a line being typed, split at the cursor.
type editor struct{ before, after string }

func (e *editor) text() string { return e.before + e.after }

func (e *editor) insert(text string) {
	if len(e.text())+len(text) <= longestLabel {
		e.before += label(text, tcell.StyleDefault).text
	}
}

func (e *editor) backspace() {
	e.before = strings.TrimSuffix(e.before, e.previous())
}

// previous is the whole character before the cursor, accents included.
func (e *editor) previous() string {
	last := ""
	for characters := uniseg.NewGraphemes(e.before); characters.Next(); {
		last = characters.Str()
	}
	return last
}

// edit applies a key, and reports whether it was one for editing.
func (e *editor) edit(key *tcell.EventKey) bool {
	next, rest, _, _ := uniseg.FirstGraphemeClusterInString(e.after, -1)
	switch key.Key() {
	case tcell.KeyRune:
		e.insert(string(key.Rune()))
	case tcell.KeyBackspace:
		e.backspace()
	case tcell.KeyDelete:
		e.after = rest
	case tcell.KeyLeft:
		e.after = e.previous() + e.after
		e.backspace()
	case tcell.KeyRight:
		e.before, e.after = e.before+next, rest
	case tcell.KeyHome, tcell.KeyCtrlA:
		e.before, e.after = "", e.text()
	case tcell.KeyEnd, tcell.KeyCtrlE:
		e.before, e.after = e.text(), ""
	case tcell.KeyCtrlU:
		e.before = ""
	case tcell.KeyCtrlK:
		e.after = ""
	default:
		return false
	}
	return true
}

// drawEditor shows the part of the line that is around the cursor.
func (v *view) drawEditor(area rect, prompt string, e *editor, active bool) {
	if area.height == 0 {
		return
	}
	caption := label(strings.TrimRight(prompt, " "), v.theme.strong)
	if caption.text = shorten(caption.text, area.width*2/3); caption.text != "" {
		caption.text += " "
	}
	field := area.takeRight(area.width - row{caption}.width())
	v.put(area, row{caption})
	before := e.before
	if over := uniseg.StringWidth(before) - (field.width - 2); over > 0 {
		_, before = words.Fit(before, over+1)
	}
	v.fill(field, v.theme.field)
	v.put(field, row{label(before+e.after, v.theme.field)})
	if active {
		v.screen.ShowCursor(field.x+uniseg.StringWidth(before), field.y)
	}
}
