package terminal

import "github.com/gdamore/tcell/v2"

// wheelRows is how far one notch of the wheel scrolls.
const wheelRows = 3

type mouse struct {
	x, y    int
	present bool // x and y mean something
	down    bool

	// What the held button went down on.
	slider       *control
	track        rect
	onBoard      bool
	grabX, grabY int
	dragged      bool
}

var wheelSteps = map[tcell.ButtonMask][2]int{
	tcell.WheelUp: {-1, 0}, tcell.WheelDown: {1, 0}, tcell.WheelLeft: {0, -1}, tcell.WheelRight: {0, 1},
}

func (v *view) useMouse(event *tcell.EventMouse) {
	m := &v.mouse
	m.x, m.y = event.Position()
	m.present = true
	if step, isWheel := wheelSteps[event.Buttons()]; isWheel {
		if event.Modifiers()&tcell.ModShift != 0 {
			step[0], step[1] = step[1], step[0]
		}
		v.turnWheel(step[0], step[1])
		return
	}
	wasDown := m.down
	m.down = event.Buttons()&tcell.ButtonPrimary != 0
	switch {
	case m.down && !wasDown:
		v.pressMouse()
	case m.down:
		v.dragMouse()
	case wasDown:
		if cell, onBoard := v.pointedCell(); onBoard && m.onBoard && !m.dragged && v.scene.Board != nil {
			v.clickCell(cell)
		}
	}
}

func (v *view) pressMouse() {
	m := &v.mouse
	m.slider, m.onBoard, m.dragged, v.focus = nil, false, false, ""
	for _, target := range v.targets {
		if !target.has(m.x, m.y) {
			continue
		}
		if target.slide == nil {
			target.press()
		} else {
			m.slider, m.track = target.control, v.extentOf(target.control)
			v.dragMouse()
		}
		return
	}
	switch {
	case v.dialog != nil:
		if !v.dialogArea.has(m.x, m.y) {
			v.dialog = nil
		}
	case v.logArea.has(m.x, m.y):
		v.openLog()
	default:
		m.onBoard, m.grabX, m.grabY = v.camera.shown.has(m.x, m.y), m.x, m.y
	}
}

// extentOf joins the parts of a control that lies on one row.
func (v *view) extentOf(control *control) rect {
	var extent rect
	for _, target := range v.targets {
		if target.control == control {
			if extent.height == 0 {
				extent = target.rect
			}
			extent.width = target.x + target.width - extent.x
		}
	}
	return extent
}

func (v *view) dragMouse() {
	m, zoom := &v.mouse, v.camera.zoom
	switch {
	case m.slider != nil:
		m.slider.slide(float64(m.x-m.track.x) / float64(max(1, m.track.width-1)))
	case m.onBoard:
		down, right := (m.grabY-m.y)/zoom.height, (m.grabX-m.x)/zoom.width
		if down != 0 || right != 0 {
			v.camera.pan(down, right)
			m.grabY, m.grabX, m.dragged = m.grabY-down*zoom.height, m.grabX-right*zoom.width, true
		}
	}
}

func (v *view) turnWheel(down, right int) {
	switch x, y := v.mouse.x, v.mouse.y; {
	case v.dialog != nil:
		v.dialog.scroll(down * wheelRows)
	case v.sidebar.area.has(x, y):
		v.sidebar.scroll(down * wheelRows)
	case v.tree.area.has(x, y):
		v.tree.scroll(down * wheelRows)
	case v.toolbar.area.has(x, y):
		v.toolbar.scroll(down)
	case v.scene.Board != nil && !v.page.area.has(x, y):
		v.camera.pan(down*wheelRows, right*wheelRows)
	default:
		v.page.scroll(down * wheelRows)
	}
}
