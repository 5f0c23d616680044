package terminal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
)

// mostValueRows bounds one field, so that a long table does not hide the others.
const mostValueRows = 4

const inspectorGroup = "inspector"

func (v *view) drawSidebar(area rect) {
	if v.scene.Inspector == nil {
		v.putPane(&v.sidebar, area, v.legendRows(area.width))
		return
	}
	inspector := v.scene.Inspector
	rows := v.fieldRows(inspector.Fields, v.theme.faint, area.width)
	if len(rows) > 0 && len(inspector.Actions) > 0 {
		rows = append(rows, nil)
	}
	rows = append(rows, flow(v.actionButtons(inspectorGroup, inspector.Actions), blank(1, v.theme.text), area.width)...)

	heading := area.takeTop(1)
	closer := v.button("", "×", v.theme.button, v.tabStop("close inspector", v.selectNothing))
	v.put(heading.takeRight(closer.width()), closer)
	v.put(heading, row{label(inspector.Title, v.theme.accent)})
	v.putPane(&v.sidebar, area, rows)
}

// focusInspector is the short way from a cell to its first action.
func (v *view) focusInspector() {
	for _, stop := range v.stops {
		if strings.HasPrefix(stop.id, inspectorGroup) {
			v.focus, v.newFocus = stop.id, true
			return
		}
	}
}

func (v *view) fieldRows(fields []scene.Field, nameStyle tcell.Style, width int) []row {
	nameWidth := 0
	for _, field := range fields {
		nameWidth = max(nameWidth, row{label(field.Name, nameStyle)}.width()+1)
	}
	nameWidth = min(nameWidth, width/2)
	var rows []row
	for _, field := range fields {
		name := row{label(field.Name, nameStyle)}
		if name.width() >= nameWidth {
			rows, name = append(rows, name), nil
		}
		for _, value := range wrap(field.Value, v.theme.text, width-nameWidth, mostValueRows) {
			rows = append(rows, slices.Concat(name, row{blank(nameWidth-name.width(), v.theme.text)}, value))
			name = nil
		}
	}
	return rows
}

// legendRows says what each sign stands for, and how many there are.
func (v *view) legendRows(width int) []row {
	type kind struct {
		example *scene.Piece
		count   int
	}
	kinds := map[string]*kind{}
	for i := range v.scene.Board.Pieces {
		piece := &v.scene.Board.Pieces[i]
		if kinds[piece.Name] == nil {
			kinds[piece.Name] = &kind{example: piece}
		}
		kinds[piece.Name].count++
	}
	rows := []row{{label("On the board", v.theme.accent)}}
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		f := pieceFace(kinds[name].example, face{paper: grounds[0]}, true)
		sign := label(" "+cmp.Or(f.sign, "?")+" ", v.faceStyle(f))
		count := label(fmt.Sprint(" ", kinds[name].count), v.theme.faint)
		caption := label(" "+name, v.theme.text)
		caption.text = shorten(caption.text, width-row{sign, count}.width())
		rows = append(rows, row{sign, caption, count})
	}
	if len(kinds) == 0 {
		rows = append(rows, row{label("Nothing yet", v.theme.text)})
	}
	hint := "Click a cell or press an arrow key to look inside."
	if v.scene.Keys != nil && v.scene.Keys.Clicks {
		hint = "Press Esc, then click a cell to look inside."
	} else if v.scene.RawKeys {
		hint = "Click a cell to look inside."
	}
	return slices.Concat(rows, []row{nil}, wrap(hint, v.theme.faint, width, mostValueRows))
}
