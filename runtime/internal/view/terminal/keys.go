package terminal

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
)

const pickerKey = "p"

var keyNames = map[tcell.Key]string{
	tcell.KeyUp: "up", tcell.KeyDown: "down", tcell.KeyLeft: "left", tcell.KeyRight: "right",
	tcell.KeyEnter: "enter", tcell.KeyBackspace: "backspace",
}

// arrowSteps gives each arrow key's step down and to the right.
var arrowSteps = map[tcell.Key][2]int{
	tcell.KeyUp: {-1, 0}, tcell.KeyDown: {1, 0}, tcell.KeyLeft: {0, -1}, tcell.KeyRight: {0, 1},
}

var pageTurns = map[tcell.Key]int{tcell.KeyPgUp: -1, tcell.KeyPgDn: 1}

// keyName names a key as scenes do, or returns "".
func keyName(key *tcell.EventKey) string {
	if key.Key() == tcell.KeyRune {
		return string(key.Rune())
	}
	return keyNames[key.Key()]
}

// withAlt is false for AltGr, which Windows reports as Ctrl and Alt and which types characters.
func withAlt(key *tcell.EventKey) bool {
	return key.Modifiers()&(tcell.ModAlt|tcell.ModCtrl) == tcell.ModAlt
}

// typing reports whether printable keys go into the input line.
func (v *view) typing() bool { return v.scene.Input != nil && !v.scene.RawKeys }

// gameHasKeys reports whether a script's game has the keys, which Escape takes back.
func (v *view) gameHasKeys() bool { return v.scene.Keys != nil && v.actionFor(scene.Escape) != nil }

// closeWalk is the action that ends a walk through an act, or nil if none is open.
func (v *view) closeWalk() *scene.Action {
	if v.scene.Listing == nil || v.scene.Listing.Live {
		return nil
	}
	return v.actionFor("y")
}

// ownsKey reports whether the scene leaves a printable key to the view.
func (v *view) ownsKey(name string) bool {
	return !v.scene.RawKeys && v.scene.Input == nil && v.actionFor(name) == nil
}

// actionFor finds the action with a key, even with Caps Lock on. Of two, it takes one that is enabled.
func (v *view) actionFor(name string) *scene.Action {
	actions := v.scene.Actions
	if v.scene.Inspector != nil {
		actions = slices.Concat(actions, v.scene.Inspector.Actions)
	}
	for _, alert := range v.scene.Alerts {
		actions = slices.Concat(actions, alert.Actions)
	}
	var found *scene.Action
	for _, spelling := range []string{name, strings.ToLower(name)} {
		for i, action := range actions {
			if name != "" && action.Key == spelling && (found == nil || found.Disabled) {
				found = &actions[i]
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

// pressKey offers a key to each part that might want it, the most urgent first.
func (v *view) pressKey(key *tcell.EventKey) {
	v.mouse.present = v.mouse.present && v.scene.RawKeys // the HUD goes with the cursor now
	if v.pasting {
		v.pasteKey(key)
		return
	}
	switch code := key.Key(); {
	case code == tcell.KeyCtrlC:
		v.send(scene.Event{Kind: scene.Stop})
		v.leave()
	case code == tcell.KeyCtrlL:
		v.screen.Sync()
	case code == tcell.KeyEscape && v.dialog != nil:
		v.dialog = nil
	case code == tcell.KeyEscape && v.closeWalk() != nil:
		v.do(*v.closeWalk())
	case code == tcell.KeyEscape && v.gameHasKeys():
		v.focus = ""
		v.do(*v.actionFor(scene.Escape))
	case code == tcell.KeyEscape:
		v.leave()
	case v.dialog != nil:
		v.dialog.pressKey(v, key)
	case code == tcell.KeyTab:
		v.moveFocus(1)
	case code == tcell.KeyBacktab:
		v.moveFocus(-1)
	case code == tcell.KeyF1:
		v.openHelp()
	case code == tcell.KeyF2:
		v.openLog()
	case pageTurns[code] != 0:
		v.turnPage(pageTurns[code])
	case !v.useFocused(key):
		v.sceneKey(key)
	}
}

// pasteKey takes pasted text as text only, never as commands.
func (v *view) pasteKey(key *tcell.EventKey) {
	if key.Key() != tcell.KeyRune {
		return
	}
	_, isReader := v.dialog.(*reader)
	switch {
	case v.dialog != nil && !isReader:
		v.dialog.pressKey(v, key)
	case v.dialog == nil && (v.scene.RawKeys || v.typing()):
		v.sceneKey(key)
	}
}

// useFocused gives Enter and the side arrows to the control that Tab has reached.
func (v *view) useFocused(key *tcell.EventKey) bool {
	control, sideways := v.focused(), arrowSteps[key.Key()][1]
	if control == nil {
		return false
	}
	sceneWantsKeys := v.scene.RawKeys || v.typing()
	switch {
	case key.Key() == tcell.KeyEnter:
		if sceneWantsKeys {
			v.focus = ""
		}
		control.press()
	case sideways != 0 && control.nudge != nil:
		control.nudge(sideways)
	case sideways != 0 && !v.scene.RawKeys:
		v.moveFocus(sideways)
	default:
		if sceneWantsKeys || key.Key() != tcell.KeyRune {
			v.focus = ""
		}
		return false
	}
	return true
}

func (v *view) sceneKey(key *tcell.EventKey) {
	name := keyName(key)
	action := v.actionFor(name)
	switch {
	case v.scene.RawKeys && !(v.gameHasKeys() && withAlt(key)):
		if name != "" {
			v.send(scene.Event{Kind: scene.Key, Text: name})
		}
	case v.typing() && key.Key() == tcell.KeyEnter:
		v.submit()
	case v.typing() && key.Key() == tcell.KeyUp && v.line.text() == "":
		v.line.insert(v.lastLine)
	case v.typing() && !withAlt(key) && v.line.edit(key):
	case action != nil:
		if !action.Disabled {
			v.do(*action)
		}
	case v.typing() && key.Key() == tcell.KeyRune:
	default:
		v.viewKey(key)
	}
}

// viewKey answers the keys that a scene has no use for.
func (v *view) viewKey(key *tcell.EventKey) {
	switch name := strings.ToLower(keyName(key)); {
	case name == "q":
		v.leave()
	case name == "?":
		v.openHelp()
	case name == "l":
		v.openLog()
	case name == pickerKey && len(v.scene.Pickers) > 0:
		v.dialog = newChooser(v.scene.Pickers[0])
	case key.Key() == tcell.KeyHome && v.scene.Timeline != nil:
		v.seek(v.scene.Timeline.First)
	case key.Key() == tcell.KeyEnd && v.scene.Timeline != nil:
		v.seek(v.scene.Timeline.Last)
	case v.scene.Board != nil:
		v.boardKey(key, name)
	default:
		v.mainPane().scroll(arrowSteps[key.Key()][0])
	}
}

func (v *view) boardKey(key *tcell.EventKey, name string) {
	c := &v.camera
	step, isArrow := arrowSteps[key.Key()]
	switch {
	case isArrow && key.Modifiers() != 0:
		c.pan(step[0]*max(1, c.area.height/c.zoom.height/2), step[1]*max(1, c.area.width/c.zoom.width/2))
	case isArrow:
		v.moveCursor(step[0], step[1])
	case name == "enter" && v.cursor.placed:
		v.clickCell(v.cursor.Cell)
		v.focusInspector()
	case name == "backspace", key.Key() == tcell.KeyDelete:
		v.selectNothing()
	case name == "n":
		v.selectNextPiece()
	case name == "+", name == "=", name == "-":
		around := c.middle()
		if v.cursor.placed {
			around = v.cursor.Cell
		}
		c.changeZoom(v.scene.Board, name != "-", around)
	case name == "0":
		*c = newCamera()
	}
}

// turnPage scrolls the first part that has more than it shows.
func (v *view) turnPage(pages int) {
	switch c := &v.camera; {
	case v.mainPane().overflows():
		v.mainPane().turn(pages)
	case v.sidebar.overflows():
		v.sidebar.turn(pages)
	case v.scene.Board != nil:
		c.pan(pages*max(1, c.area.height/c.zoom.height-1), 0)
	}
}
