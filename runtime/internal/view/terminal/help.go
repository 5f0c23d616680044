package terminal

import (
	"strings"

	"terrarium/runtime/internal/view/scene"
)

func (v *view) openHelp() {
	v.dialog = &reader{title: "Keys", rows: func(width int) []row {
		return v.fieldRows(v.keyHelp(), v.theme.tone(scene.Warning), min(width, 70))
	}}
}

// keyHelp lists the keys that work in the present scene.
func (v *view) keyHelp() []scene.Field {
	var keys []scene.Field
	add := func(works bool, key, does string) {
		if works {
			keys = append(keys, scene.Field{Name: key + " ", Value: does})
		}
	}
	s := v.scene
	for _, action := range s.Actions {
		add(action.Key != "", v.keyCaption(action.Key), action.Label)
	}
	if len(s.Pickers) > 0 {
		add(v.ownsKey(pickerKey), pickerKey, "Choose the "+strings.ToLower(s.Pickers[0].Label))
	}
	free := !s.RawKeys && s.Input == nil
	onBoard := free && s.Board != nil
	add(v.typing(), "Enter", "Send what you typed")
	add(v.typing(), "↑", "Bring it back, to correct it")
	add(v.typing(), "Ctrl-U", "Erase it")
	add(v.typing() && len(s.Cards) > 0, "Click a card", "Type its number")
	add(free && s.Timeline != nil, "Home, End", "Go to the first step, or the last")
	add(len(s.Sliders) > 0, "Tab, then ← →", "Move a slider (or drag it)")
	add(len(s.Charts) > 0, "Click a chart", "Go to that step (or Tab to it, then ← →)")
	add(onBoard, "Arrows, click", "Look at a cell (Backspace to stop)")
	add(onBoard, "Enter", "Go to that cell's buttons (↑ to come back)")
	add(onBoard && v.ownsKey("n"), "n", "Look at the next actor")
	add(onBoard, "Shift-arrows, drag", "Scroll the board")
	add(onBoard, "+, -, 0", "Zoom in, zoom out, start afresh")
	add(!onBoard && s.Board != nil, "Mouse", "Point at a cell to see its name")
	add(true, "PgUp, PgDn, wheel", "Scroll")
	add(true, "Tab, then Enter", "Press any button, as a click does")
	add(true, v.either("l", "F2"), "Read all prints and errors")
	add(!v.gameHasKeys(), v.either("q", "Esc"), "Leave")
	add(v.gameHasKeys(), "Esc twice", "Leave")
	add(true, "Ctrl-C", "Stop a script that is stuck, and leave")
	return keys
}

// either returns "letter, key", or the key alone if the scene uses that letter.
func (v *view) either(letter, key string) string {
	if v.ownsKey(letter) {
		return letter + ", " + key
	}
	return key
}
