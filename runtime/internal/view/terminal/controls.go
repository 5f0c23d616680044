package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
)

// control is something to click. One with an ID can also be reached with Tab.
type control struct {
	id    string
	press func()
	// slide, if set, is told where the mouse holds the control: 0 at its left end, 1 at its right.
	slide func(share float64)
	// nudge, if set, is given the side arrows: -1 for left, and 1 for right.
	nudge func(by int)
}

// target is where a control was drawn.
type target struct {
	rect
	*control
}

const timelineID = "timeline"

// tabStop makes a control that Tab reaches after those made before it.
func (v *view) tabStop(id string, press func()) *control {
	made := &control{id: id, press: press}
	v.stops = append(v.stops, made)
	return made
}

func (v *view) focused() *control {
	for _, stop := range v.stops {
		if stop.id == v.focus {
			return stop
		}
	}
	return nil
}

// moveFocus goes round the controls, and through "none", which is the board or the input line.
func (v *view) moveFocus(by int) {
	ids := []string{""}
	for _, stop := range v.stops {
		if !slices.Contains(ids, stop.id) {
			ids = append(ids, stop.id)
		}
	}
	v.focus = ids[(max(0, slices.Index(ids, v.focus))+by+len(ids))%len(ids)]
	v.newFocus = v.focus != ""
}

// button draws a caption after its key. A nil control leaves it dead.
func (v *view) button(key, caption string, style tcell.Style, control *control) row {
	left, right := " ", " "
	if !v.theme.rich {
		left, right = "[", "]"
	}
	if control != nil && control.id != "" && control.id == v.focus {
		style, left, right = v.theme.chosen, ">", "<"
	}
	if key == "" {
		return row{label(left+caption+right, style)}.clickable(control)
	}
	keyStyle := style.Bold(control != nil)
	if v.theme.rich && (style == v.theme.button || style == v.theme.bar) {
		keyStyle = keyStyle.Foreground(gold)
	}
	return row{label(left+key, keyStyle), label(" "+caption+right, style)}.clickable(control)
}

func (v *view) actionButtons(group string, actions []scene.Action) []row {
	var buttons []row
	for _, action := range actions {
		style, caption := v.theme.button, action.Label
		if action.Asks != "" {
			caption += "…"
		}
		var control *control
		if action.Disabled {
			style = v.theme.disabled
		} else {
			control = v.tabStop(group+" "+action.ID, func() { v.do(action) })
			if action.Primary {
				style = v.theme.primary
			}
		}
		buttons = append(buttons, v.button(v.keyCaption(action.Key), caption, style, control))
	}
	return buttons
}

// keyCaption names a key as the user must press it in this scene.
func (v *view) keyCaption(key string) string {
	if v.gameHasKeys() && (key == "[" || key == "]") {
		return "" // with Alt, these start the codes of other keys
	}
	name := cmp.Or(keyCaptions[key], key)
	if (v.typing() || v.gameHasKeys()) && utf8.RuneCountInString(key) == 1 {
		return "Alt-" + name
	}
	return name
}

var keyCaptions = map[string]string{
	" ": "Space", "enter": "Enter", "backspace": "Backspace", "up": "↑", "down": "↓", "left": "←", "right": "→",
	scene.Escape: "Esc",
}

func (v *view) do(action scene.Action) {
	if action.Asks != "" {
		v.dialog = &question{action: action}
		return
	}
	v.send(scene.Event{Kind: scene.Do, ID: action.ID})
}

// sceneButtons are the scene's actions and pickers.
func (v *view) sceneButtons() []row {
	buttons := v.actionButtons("action", v.scene.Actions)
	for i, picker := range v.scene.Pickers {
		key := ""
		if i == 0 && v.ownsKey(pickerKey) {
			key = pickerKey
		}
		caption := strings.TrimSuffix(picker.Label+": "+picker.Chosen, ": ") + " ▾"
		open := v.tabStop("picker "+picker.ID, func() { v.dialog = newChooser(picker) })
		buttons = append(buttons, v.button(key, caption, v.theme.button, open))
	}
	return buttons
}

func (v *view) timelineRow(width int) row {
	timeline := *v.scene.Timeline
	steps := max(1, timeline.Last-timeline.First)
	slider := v.tabStop(timelineID, func() {})
	slider.nudge = func(by int) { v.seek(timeline.Now + by) }
	slider.slide = func(share float64) { v.seek(timeline.First + int(share*float64(steps)+0.5)) }

	first := label(fmt.Sprintf("%d ", timeline.First), v.theme.faint)
	last := label(fmt.Sprintf(" %d", timeline.Last), v.theme.faint)
	length := max(2, width-row{first, last}.width())
	done := clamp(int(float64(timeline.Now-timeline.First)/float64(steps)*float64(length-1)), 0, length-1)
	knob := v.theme.accent
	if v.focus == timelineID {
		knob = v.theme.chosen
	}
	track := row{
		label(strings.Repeat("━", done), v.theme.accent), label("●", knob),
		label(strings.Repeat("─", length-1-done), v.theme.faint),
	}
	return slices.Concat(row{first}, track.clickable(slider), row{last})
}

func (v *view) seek(step int) {
	if timeline := v.scene.Timeline; timeline != nil {
		v.send(scene.Event{Kind: scene.Seek, Step: clamp(step, timeline.First, timeline.Last)})
	}
}

// cornerButtons are the two that every scene has.
func (v *view) cornerButtons() row {
	helpKey, leaveKey := "F1", "Esc"
	if v.ownsKey("?") {
		helpKey = "?"
	}
	if v.ownsKey("q") {
		leaveKey = "q"
	} else if v.gameHasKeys() {
		leaveKey = ""
	}
	return slices.Concat(
		v.button(helpKey, "Keys", v.theme.bar, v.tabStop("help", v.openHelp)),
		v.button(leaveKey, "Leave", v.theme.bar, v.tabStop("leave", v.leave)),
	)
}
