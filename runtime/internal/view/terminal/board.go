package terminal

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/view/scene"
)

var (
	arrows  = [8]string{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}
	compass = [8]string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
)

// eighth is the nearest of the eight directions.
func eighth(degrees int) int { return (degrees%360 + 360 + 22) / 45 % 8 }

// face is how one block of a board looks.
type face struct {
	sign       string
	arrow      int // an eighth, or noArrow
	ink, paper tcell.Color
	bold, dim  bool
	reverse    bool
	filled     bool // the sign fills the block
	label      string
	plate      bool
}

const noArrow = -1

func (v *view) drawBoard(area rect) {
	board, c := v.scene.Board, &v.camera
	c.showsWhole = v.isModel() && v.theme.rich
	if c.aimAt(board, area); c.showsWhole && c.zoom.span > 1 {
		v.drawFinely()
		return
	}
	tint := board.Tint(c.window(1))
	var levels [][]byte
	if !v.theme.colored {
		for _, s := range board.Shadings {
			levels = append(levels, board.Levels(s, c.window(1)))
		}
	}
	pieces, marks := v.piecesInSight(), map[rect]tcell.Color{}
	for _, mark := range board.Marks {
		if block, inSight := c.blockOf(mark.Cell); inSight {
			marks[block] = parseColor(mark.Color)
		}
	}
	var cursor rect
	if v.cursor.placed {
		cursor, _ = c.blockOf(v.cursor.Cell)
	}
	for y := c.shown.y; y < c.shown.y+c.shown.height; y += c.zoom.height {
		for x := c.shown.x; x < c.shown.x+c.shown.width; x += c.zoom.width {
			block := rect{x, y, c.zoom.width, c.zoom.height}
			cell, _ := c.cellAt(x, y)
			across, down := (x-c.shown.x)/c.zoom.width, (y-c.shown.y)/c.zoom.height
			f := v.shadedFace(v.groundFace(cell), tint.NRGBAAt(across, down))
			if pattern := v.patternAt(levels, down*tint.Rect.Dx()+across); pattern != "" {
				f.sign = pattern
			}
			if color, marked := marks[block]; marked {
				f.paper = mix(f.paper, color, 0.55)
				f.ink, f.reverse = readable(f.ink, f.paper), !v.theme.rich
			}
			if piece := pieces[block]; piece != nil {
				f = pieceFace(piece, f, board.Terrain == nil)
			}
			v.drawBlock(block, f)
			if block == cursor {
				v.drawCursor(block, f, pieces[block])
			}
		}
	}
}

// drawCursor leaves a piece its colour: between two bars if there is room, and else in its sign.
func (v *view) drawCursor(block rect, f face, piece *scene.Piece) {
	if piece != nil {
		f.ink = parseColor(piece.Color)
	}
	f.ink, f.paper, f.bold, f.dim, f.reverse = readable(f.ink, gold), gold, true, false, !v.theme.colored
	if piece == nil || block.width < 4 {
		v.drawBlock(block, f)
		return
	}
	v.fill(rect{block.x, block.y, 1, block.height}, v.faceStyle(f))
	v.fill(block.takeRight(1), v.faceStyle(f))
}

// piecesInSight returns the top piece of each block. Of many cells' pieces, one that faces wins.
func (v *view) piecesInSight() map[rect]*scene.Piece {
	pieces := map[rect]*scene.Piece{}
	for i := range v.scene.Board.Pieces {
		piece := &v.scene.Board.Pieces[i]
		if block, inSight := v.camera.blockOf(piece.Cell); inSight {
			if under := pieces[block]; under == nil || under.Cell == piece.Cell || !under.Faces {
				pieces[block] = piece
			}
		}
	}
	return pieces
}

// tileAt returns a cell's tile and its brightness. Darkness has no tile.
func tileAt(board *scene.Board, cell scene.Cell) (*scene.Appearance, byte) {
	terrain := board.Terrain
	at := (cell.Row-board.Top)*board.Cols + cell.Col - board.Left
	if terrain == nil || at < 0 || at >= len(terrain.Cells) || int(terrain.Cells[at]) >= len(terrain.Tiles) {
		return nil, 0
	}
	tile, light := &terrain.Tiles[terrain.Cells[at]], byte(255)
	if at < len(terrain.Light) {
		light = terrain.Light[at]
	}
	if light == 0 || tile.Sign == " " {
		return nil, 0
	}
	return tile, light
}

// bareGround is the colour that layers are laid on.
func (v *view) bareGround() tcell.Color {
	if v.scene.Board.Background != "" {
		return parseColor(v.scene.Board.Background)
	}
	return grounds[0]
}

func (v *view) groundFace(cell scene.Cell) face {
	if v.scene.Board.Terrain == nil {
		span := v.camera.zoom.span
		f := face{sign: "·", arrow: noArrow, ink: grey, paper: grounds[(cell.Row/span+cell.Col/span)&1]}
		if !v.theme.rich {
			f.ink, f.paper, f.dim = black, grounds[0], true
		} else if v.scene.Board.Background != "" {
			f.paper = v.bareGround()
		}
		return f
	}
	tile, light := tileAt(v.scene.Board, cell)
	if tile == nil {
		return face{sign: " ", arrow: noArrow, ink: white, paper: black}
	}
	color := readable(parseColor(tile.Color), black)
	f := face{sign: tile.Sign, arrow: noArrow, ink: color, paper: black}
	if !v.theme.rich {
		f.ink, f.dim = mix(color, white, 0.3), light < 128
		return f
	}
	// The dimmest light must still show a sign.
	brightness := 0.35 + 0.65*float64(light)/255
	solidity := 0.16
	if tile.Look == "wall" {
		solidity = 0.5
	}
	f.ink, f.paper = mix(black, color, brightness), mix(black, color, brightness*solidity)
	return f
}

// pieceFace stands a piece on the ground. Where asBlock allows, movers and solid things fill their
// cell with their colour, so that they stand out from a trail of the same colour.
func pieceFace(piece *scene.Piece, ground face, asBlock bool) face {
	color := parseColor(piece.Color)
	f := face{sign: piece.Sign, arrow: noArrow, paper: ground.paper, bold: true, reverse: ground.reverse}
	f.label, f.plate = piece.Label, piece.IsPlate()
	if piece.Faces {
		f.arrow = eighth(piece.Direction)
	}
	if asBlock && (piece.Faces || piece.Look == "rock" || piece.Look == "square" || piece.Picture != nil) {
		f.ink, f.paper = inkFor(color), color
	} else {
		f.ink = readable(color, f.paper)
	}
	return f
}

func (v *view) faceStyle(f face) tcell.Style {
	// With few colours, bold may brighten an ink into its paper.
	bold := f.bold && (v.theme.rich || !v.theme.colored)
	return v.theme.paint(f.ink, f.paper).Bold(bold).Dim(f.dim).Reverse(f.reverse)
}

func (v *view) drawBlock(block rect, f face) {
	style := v.faceStyle(f)
	if f.filled {
		v.fillWith(block, f.sign, style)
		return
	}
	v.fill(block, style)
	if f.label != "" {
		defer v.drawLabel(block, f)
	}
	sign, _, width, _ := uniseg.FirstGraphemeClusterInString(label(f.sign, style).text, -1)
	if width == 0 || width > block.width {
		sign, width = "?", 1
	}
	x, y := block.x+max(0, block.width-1-width)/2, block.y+(block.height-1)/2
	if block.width == 3 && width == 1 {
		x++
	}
	v.screen.Put(x, y, sign, style)
	if f.arrow != noArrow && x+width < block.x+block.width {
		v.screen.Put(x+width, y, arrows[f.arrow], style)
	}
}
