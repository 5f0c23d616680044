package terminal

import (
	"slices"

	"terrarium/runtime/internal/view/scene"
)

// zoom says that a block of width by height characters shows span by span cells.
type zoom struct{ width, height, span int }

var (
	smallestZoom = zoom{2, 1, 1} // that still has room for a sign and an arrow
	mapZoom      = zoom{1, 1, 1}
	closeZooms   = []zoom{{6, 3, 1}, {4, 2, 1}, {3, 1, 1}, smallestZoom}
)

// camera chooses the part of a board that is in sight.
type camera struct {
	zoom       zoom
	top, left  int
	area       rect        // the room that the board has
	shown      rect        // the part of it that the board covers
	focus      *scene.Cell // the last Focus followed
	aimed      bool        // it has seen the board
	userZoomed bool
	userMoved  bool
	showsWhole bool // it goes as far out as a bounded board needs
}

func newCamera() camera { return camera{zoom: smallestZoom} }

// rows and cols count the cells that the area has room for.
func (c *camera) rows() int { return c.area.height / c.zoom.height * c.zoom.span }
func (c *camera) cols() int { return c.area.width / c.zoom.width * c.zoom.span }

func (c *camera) fits(board *scene.Board) bool {
	return board.Rows <= c.rows() && board.Cols <= c.cols()
}

func (c *camera) middle() scene.Cell {
	return scene.Cell{Row: c.top + c.rows()/2, Col: c.left + c.cols()/2}
}

func (c *camera) centerOn(cell scene.Cell) {
	c.top, c.left = cell.Row-c.rows()/2, cell.Col-c.cols()/2
}

// aimAt fits the board to an area, unless the user has chosen otherwise, and follows its Focus or
// its one mover.
func (c *camera) aimAt(board *scene.Board, area rect) {
	old := *c
	c.area, c.aimed = area, true
	if !c.userZoomed {
		c.fitZoom(board)
	}
	changed := c.zoom != old.zoom || area != old.area
	inUse := scene.Cell{Row: board.Top + board.Rows/2, Col: board.Left + board.Cols/2}
	outgrown := board.Top < c.top || board.Top+board.Rows > c.top+c.rows() ||
		board.Left < c.left || board.Left+board.Cols > c.left+c.cols()
	switch {
	case !c.userMoved && c.fits(board) && (changed || outgrown):
		c.centerOn(inUse)
	case !old.aimed:
		c.centerOn(startingPoint(board))
	case c.zoom != old.zoom:
		c.centerOn(old.middle())
	}
	if board.Focus != nil && (changed || c.focus == nil || *c.focus != *board.Focus) {
		c.reveal(*board.Focus, c.rows()/3, c.cols()/4)
	}
	if mover := onlyFacingPiece(board); mover != nil && board.Focus == nil && !c.userMoved && !c.fits(board) {
		c.reveal(*mover, c.rows()/6, c.cols()/6)
	}
	c.focus = board.Focus
	c.keepOnBoard(board)
}

func (c *camera) fitZoom(board *scene.Board) {
	if board.Terrain != nil {
		c.zoom = mapZoom
		return
	}
	zooms := closeZooms
	if board.Unbounded { // it will grow, so it starts with room to
		zooms = zooms[2:]
	}
	for _, c.zoom = range zooms {
		if c.fits(board) {
			return
		}
	}
	const widestSpan = 64
	far := *c
	for c.showsWhole && !board.Unbounded && far.zoom.span < widestSpan {
		if far.zoom.span *= 2; far.fits(board) {
			c.zoom = far.zoom
			return
		}
	}
}

// onlyFacingPiece returns the cell of the only piece that faces somewhere, if there is just one.
func onlyFacingPiece(board *scene.Board) (cell *scene.Cell) {
	for i := range board.Pieces {
		if piece := &board.Pieces[i]; piece.Faces {
			if cell != nil {
				return nil
			}
			cell = &piece.Cell
		}
	}
	return cell
}

// startingPoint is the cell to centre a new board on.
func startingPoint(board *scene.Board) scene.Cell {
	if board.Focus != nil {
		return *board.Focus
	}
	if len(board.Pieces) == 0 {
		return scene.Cell{Row: board.Top, Col: board.Left}
	}
	return board.Pieces[max(0, slices.IndexFunc(board.Pieces, func(p scene.Piece) bool { return p.Faces }))].Cell
}

// reveal scrolls as little as it takes to have so many cells around a cell in sight.
func (c *camera) reveal(cell scene.Cell, rowMargin, colMargin int) {
	c.top = min(max(c.top, cell.Row+rowMargin-c.rows()+1), cell.Row-rowMargin)
	c.left = min(max(c.left, cell.Col+colMargin-c.cols()+1), cell.Col-colMargin)
}

// keepOnBoard keeps a bounded board's edges in place, and centres one that is smaller than its area.
func (c *camera) keepOnBoard(board *scene.Board) {
	rows, cols := c.rows(), c.cols()
	if !board.Unbounded {
		c.top = clamp(c.top, board.Top, board.Top+board.Rows-rows)
		c.left = clamp(c.left, board.Left, board.Left+board.Cols-cols)
		rows, cols = clamp(board.Rows, 0, rows), clamp(board.Cols, 0, cols)
	}
	blocks := func(cells int) int { return (cells + c.zoom.span - 1) / c.zoom.span }
	c.shown = c.area.narrowed(blocks(cols) * c.zoom.width)
	c.shown.height = blocks(rows) * c.zoom.height
	c.shown.y += (c.area.height - c.shown.height) / 2
}

// pan moves by whole blocks.
func (c *camera) pan(down, right int) {
	c.top, c.left, c.userMoved = c.top+down*c.zoom.span, c.left+right*c.zoom.span, true
}

// changeZoom goes one step closer or farther. Far enough out, a block stands for many cells.
func (c *camera) changeZoom(board *scene.Board, closer bool, around scene.Cell) {
	zooms := slices.Clone(closeZooms)
	if board.Terrain != nil {
		zooms = append(zooms, mapZoom)
	} else {
		const widestSpan = 1 << 40
		for far := (camera{area: c.area, zoom: smallestZoom}); !far.fits(board) && far.zoom.span < widestSpan; {
			far.zoom.span *= 2
			zooms = append(zooms, far.zoom)
		}
	}
	at := slices.Index(zooms, c.zoom)
	switch {
	case at < 0:
		at = len(zooms) - 1
	case closer:
		at--
	default:
		at++
	}
	c.zoom, c.userZoomed = zooms[clamp(at, 0, len(zooms)-1)], true
	c.centerOn(around)
}

// cellAt returns the cell at a place on the screen: the top left one, where a block has many.
func (c *camera) cellAt(x, y int) (scene.Cell, bool) {
	if !c.shown.has(x, y) {
		return scene.Cell{}, false
	}
	return scene.Cell{
		Row: c.top + (y-c.shown.y)/c.zoom.height*c.zoom.span,
		Col: c.left + (x-c.shown.x)/c.zoom.width*c.zoom.span,
	}, true
}

// blockOf returns where a cell is drawn, if it is in sight.
func (c *camera) blockOf(cell scene.Cell) (rect, bool) {
	down, across := cell.Row-c.top, cell.Col-c.left
	if down < 0 || across < 0 || down >= c.rows() || across >= c.cols() {
		return rect{}, false
	}
	block := rect{
		c.shown.x + across/c.zoom.span*c.zoom.width, c.shown.y + down/c.zoom.span*c.zoom.height,
		c.zoom.width, c.zoom.height,
	}
	return block, c.shown.has(block.x, block.y)
}
