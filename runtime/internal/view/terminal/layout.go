package terminal

import (
	"slices"

	"terrarium/runtime/internal/view/scene"
)

const (
	leastBodyRows   = 3
	menuColumns     = 66
	sidebarColumns  = 30
	leastBoardWidth = 30 // with less than this left beside it, the sidebar goes below
)

// draw lays the whole screen out afresh. Tcell sends the terminal only what changed.
func (v *view) draw() {
	v.stops, v.targets = nil, nil
	v.page.area, v.sidebar.area, v.tree.area, v.camera.shown = rect{}, rect{}, rect{}, rect{}
	v.screen.HideCursor()
	v.screen.Fill(' ', v.theme.text)
	width, height := v.screen.Size()
	whole := rect{0, 0, width, height}
	body := whole
	// In a small window the parts that are asked for first get the rows.
	spare := max(height-leastBodyRows, min(height-1, 1))
	grant := func(rows int) int {
		rows = clamp(rows, 0, spare)
		spare -= rows
		return rows
	}

	titleArea := body.takeTop(grant(1))
	inner := body.padded().width
	alerts := v.alertRows(inner)
	v.put(body.takeTop(grant(min(len(alerts), max(1, height/5)))).padded(), alerts...)
	buttons := v.sceneButtons()
	var menu []row
	if v.isMenu(whole.padded(), len(buttons)) {
		menu, buttons = buttons, nil
	}
	toolbar := flow(buttons, blank(1, v.theme.text), inner)
	v.putPane(&v.toolbar, body.takeBottom(grant(min(len(toolbar), max(1, height/6)))).padded(), toolbar)
	news := v.log.latest(v.theme, inner, v.readLogRows(height), height/2)
	newsRows := grant(len(news))
	if v.scene.Timeline != nil && grant(1) > 0 {
		v.put(body.takeBottom(1).padded(), v.timelineRow(inner))
	}
	v.logArea = body.takeBottom(newsRows)
	v.put(v.logArea.padded(), news...)

	title, status := v.titleAndStatus(width)
	v.put(body.takeTop(grant(min(len(status), 3))).padded(), status...)
	switch {
	case v.scene.Board != nil:
		v.drawWithBoard(body)
	case v.scene.Tree != nil:
		v.drawWithTree(body)
	case menu != nil:
		v.drawMenu(body.padded(), menu)
	default:
		v.drawTabletop(body.padded())
	}
	v.drawTitle(titleArea, title)
	if v.dialog != nil {
		v.targets = nil
		v.screen.HideCursor()
		v.dialog.draw(v, whole)
	}
	v.stale, v.newFocus = false, false
}

// readLogRows is the room for news that has been read. A game needs its rows for the map.
func (v *view) readLogRows(height int) int {
	if v.scene.RawKeys || v.scene.Input != nil {
		return 1
	}
	return clamp(height/8, 1, 6)
}

// cornerColumns is the most that cornerButtons take.
const cornerColumns = 21

// titleAndStatus puts the status beside the title if it fits, and else on rows of its own.
func (v *view) titleAndStatus(width int) (title row, status []row) {
	title = row{label(" "+v.scene.Title, v.theme.bar.Bold(true))}
	beside := slices.Clone(title)
	var facts []row
	for _, fact := range v.statusWithFacts() {
		beside = append(beside, label(" · "+fact, v.theme.bar))
		facts = append(facts, row{label(fact, v.theme.text)})
	}
	if beside.width() <= width-cornerColumns {
		return beside, nil
	}
	return title, flow(facts, label(" · ", v.theme.faint), width-2)
}

func (v *view) drawTitle(area rect, title row) {
	v.fill(area, v.theme.bar)
	if corner := v.cornerButtons(); area.width >= corner.width()+8 {
		v.put(area.takeRight(corner.width()), corner)
	}
	v.put(area, title)
}

// isMenu reports whether the scene is only a few words and buttons, with room to list those in the
// middle of the screen beside a log of any size.
func (v *view) isMenu(screen rect, buttons int) bool {
	s := v.scene
	if s.Board != nil || s.Tree != nil || s.Cards != nil || s.Input != nil || s.Table != nil || s.Countdown != nil {
		return false
	}
	return len(v.pageRows(min(screen.width, menuColumns)))+1+buttons < screen.height/2
}

func (v *view) drawMenu(area rect, buttons []row) {
	page := v.pageRows(min(area.width, menuColumns))
	gap := clamp((area.height-len(page)-2)/len(buttons)-1, 0, 1)
	area.takeTop((area.height - len(page) - 1 - len(buttons)*(1+gap)) / 2)
	v.put(area.takeTop(len(page)+1).narrowed(widest(page)), page...)
	area = area.narrowed(widest(buttons))
	for _, button := range buttons {
		v.put(area.takeTop(1+gap), button)
	}
}

// drawWithBoard gives the board whatever the rest of the scene leaves.
func (v *view) drawWithBoard(body rect) {
	v.drawTabletop(body.takeBottom(min(v.tabletopRows(body.padded()), body.height/2)).padded())
	var hud rect
	if body.height > leastBodyRows {
		hud = body.takeBottom(1)
	}
	beside := body.width-sidebarColumns >= leastBoardWidth
	switch {
	case v.scene.Listing != nil:
		body = v.drawListing(body)
	case v.scene.Inspector == nil && v.hasModel():
		body = v.drawModel(body, beside)
	case beside && (v.scene.Inspector != nil || hasRoomForLegend(v.scene.Board, body)):
		area := body.takeRight(sidebarColumns)
		area.takeTop(min(1, area.height/12))
		v.drawSidebar(area.padded())
	case v.scene.Inspector != nil:
		v.drawSidebar(body.takeBottom(body.height / 2).padded())
	}
	v.drawBoard(body)
	v.drawPointedLabel(hud.padded())
}

// hasRoomForLegend is false where the legend would push part of a board out of sight, unless the
// window has columns to spare.
func hasRoomForLegend(board *scene.Board, body rect) bool {
	needed, left := board.Cols*smallestZoom.width, body.width-sidebarColumns
	return board.Terrain == nil && (needed <= left || needed > body.width && left >= 3*sidebarColumns)
}
