package terminal

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/view/scene"
)

// cursor is the cell that the user has selected.
type cursor struct {
	scene.Cell
	placed bool
	// answered is set once the Inspector has caught up with the last move. Until then it is about another cell.
	answered bool
}

func (v *view) selectCell(cell scene.Cell) {
	if board := v.scene.Board; !board.Unbounded {
		cell.Row = clamp(cell.Row, board.Top, board.Top+board.Rows-1)
		cell.Col = clamp(cell.Col, board.Left, board.Left+board.Cols-1)
	}
	v.cursor, v.sidebar.offset = cursor{Cell: cell, placed: true}, 0
	v.revealCursor()
	v.send(scene.Event{Kind: scene.Select, Cell: &cell})
}

func (v *view) revealCursor() {
	if _, inSight := v.camera.blockOf(v.cursor.Cell); !inSight && v.camera.aimed {
		v.camera.reveal(v.cursor.Cell, 0, 0)
		v.camera.userMoved = true
	}
}

func (v *view) selectNothing() {
	v.cursor = cursor{}
	v.send(scene.Event{Kind: scene.Select})
}

func (v *view) clickCell(cell scene.Cell) {
	if v.scene.Keys == nil || !v.scene.Keys.Clicks {
		v.selectCell(cell)
	}
	v.send(scene.Event{Kind: scene.Click, Cell: &cell})
}

// moveCursor first makes the cursor appear, on an actor if one is in sight.
func (v *view) moveCursor(down, right int) {
	c := &v.camera
	if v.cursor.placed {
		v.selectCell(scene.Cell{Row: v.cursor.Row + down*c.zoom.span, Col: v.cursor.Col + right*c.zoom.span})
		return
	}
	start := startingPoint(v.scene.Board)
	if _, inSight := c.blockOf(start); !inSight {
		start = c.middle()
	}
	v.selectCell(start)
}

// selectNextPiece goes round the pieces that face somewhere, or all of them if none does.
func (v *view) selectNextPiece() {
	pieces := slices.DeleteFunc(slices.Clone(v.scene.Board.Pieces), func(p scene.Piece) bool { return !p.Faces })
	if len(pieces) == 0 {
		pieces = v.scene.Board.Pieces
	}
	if len(pieces) == 0 {
		return
	}
	at := slices.IndexFunc(pieces, func(p scene.Piece) bool { return v.cursor.placed && p.Cell == v.cursor.Cell })
	next := pieces[(at+1)%len(pieces)].Cell
	if _, inSight := v.camera.blockOf(next); !inSight {
		v.camera.centerOn(next)
		v.camera.userMoved = true
	}
	v.selectCell(next)
}

// followInspector keeps the cursor on what is inspected, which may have moved or been chosen in
// another view.
func (v *view) followInspector(old *scene.Inspector) {
	now := v.scene.Inspector
	switch {
	case now == nil:
		if v.cursor.answered {
			v.cursor = cursor{}
		}
	case v.cursor.placed && now.Cell == v.cursor.Cell:
		v.cursor.answered = true
	case old != nil && old.Cell == now.Cell && v.camera.aimed:
	case !v.cursor.placed || v.cursor.answered || v.scene.StepMillis > 0:
		v.cursor = cursor{Cell: now.Cell, placed: true, answered: true}
		v.revealCursor()
	}
}

// pointedCell returns the cell under the mouse: that of the piece shown, where a block has many.
func (v *view) pointedCell() (scene.Cell, bool) {
	cell, onBoard := v.camera.cellAt(v.mouse.x, v.mouse.y)
	if !onBoard || !v.mouse.present {
		return cell, false
	}
	if v.camera.zoom.span > 1 {
		block, _ := v.camera.blockOf(cell)
		if piece := v.piecesInSight()[block]; piece != nil {
			return piece.Cell, true
		}
	}
	return cell, true
}

// drawPointedLabel names what is under the mouse or the cursor, and says where the board goes on.
func (v *view) drawPointedLabel(area rect) {
	if beyond := (row{label(v.offscreenArrows(), v.theme.faint)}); beyond.width() <= area.width/2 {
		v.put(area.takeRight(beyond.width()), beyond)
	}
	cell, pointed := v.pointedCell()
	if v.scene.Keys != nil && !pointed && (v.gameHasKeys() || !v.cursor.placed) {
		v.put(area, row{label(v.scene.Keys.Hint, v.theme.accent)})
		return
	}
	if !pointed && !v.cursor.placed {
		return
	}
	if !pointed {
		cell = v.cursor.Cell
	}
	v.put(area, row{label(describeCell(v.scene.Board, cell), v.theme.accent)})
}

func describeCell(board *scene.Board, cell scene.Cell) string {
	var names []string
	for _, piece := range slices.Backward(board.Pieces) {
		if piece.Cell == cell && piece.Faces {
			names = append(names, labelled(piece)+" facing "+compass[eighth(piece.Direction)])
		} else if piece.Cell == cell {
			names = append(names, labelled(piece))
		}
	}
	if board.Terrain != nil {
		if tile, _ := tileAt(board, cell); tile != nil && len(names) == 0 {
			names = []string{tile.Name}
		}
		if board.CountsXY {
			return fmt.Sprintf("(%d, %d) %s", cell.Col, board.Rows-1-cell.Row, strings.Join(names, ", "))
		}
		return strings.Join(names, ", ")
	}
	if len(names) == 0 {
		names = []string{"empty"}
	}
	return fmt.Sprintf("(%d, %d) %s", cell.Row, cell.Col, strings.Join(names, ", "))
}

func (v *view) offscreenArrows() string {
	board, c := v.scene.Board, &v.camera
	more := ""
	for i, hidden := range []bool{
		board.Top < c.top, board.Left+board.Cols > c.left+c.cols(),
		board.Top+board.Rows > c.top+c.rows(), board.Left < c.left,
	} {
		if hidden {
			more += " " + arrows[2*i]
		}
	}
	var facts []string
	if c.zoom.span > 1 {
		facts = append(facts, fmt.Sprintf("scale 1:%d", c.zoom.span))
	}
	if board.Terrain == nil && (more != "" || board.Unbounded) {
		facts = append(facts, fmt.Sprintf("top left (%d, %d)", c.top, c.left))
	}
	if more != "" {
		facts = append(facts, "more"+more)
	}
	return strings.Join(facts, " · ")
}
