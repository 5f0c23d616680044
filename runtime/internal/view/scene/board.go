package scene

import (
	"image/color"
	"strconv"
	"strings"
)

// Cell is a place on a board. Rows grow downward and columns rightward; both may be negative.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Board is a grid with pieces on it. It may be huge (a billion rows) and nearly empty, so a view
// spends time on the pieces and on the cells in sight, never on all the cells.
type Board struct {
	// ID changes when this is another board than before, so that a view fits it afresh.
	ID int `json:"id"`
	// Top, Left, Rows and Cols are the whole grid, or on an unbounded one the part in use.
	Top       int  `json:"top"`
	Left      int  `json:"left"`
	Rows      int  `json:"rows"`
	Cols      int  `json:"cols"`
	Unbounded bool `json:"unbounded,omitempty"`
	// CountsXY says that users know a cell as (x, y), from (0, 0) at the bottom left.
	CountsXY bool `json:"countsXY,omitempty"`

	// Background, if set, is the "#rrggbb" of plain ground, which then has no lines.
	Background string `json:"background,omitempty"`

	Terrain  *Terrain  `json:"terrain,omitempty"` // nil is plain ground with grid lines
	Shadings []Shading `json:"shadings,omitempty"`
	Pieces   []Piece   `json:"pieces"` // a later one lies over an earlier one
	Marks    []Mark    `json:"marks,omitempty"`
	Focus    *Cell     `json:"focus,omitempty"` // a cell to keep in sight
}

// Appearance is how a piece or a tile is drawn.
type Appearance struct {
	Name string `json:"name"` // for a tooltip and a screen reader: "Jumper", "locked door"
	// Look names a sprite. A view draws Sign instead where it has no sprite of that name.
	Look  string `json:"look"`
	Sign  string `json:"sign"`  // one character, for views made of text
	Color string `json:"color"` // "#rrggbb"
	// Label is a short line of text on a piece. On the look "square" it takes the place of Sign.
	Label string `json:"label,omitempty"`
	// Picture, if set, is drawn in place of Look's sprite.
	Picture *Picture `json:"picture,omitempty"`
}

// IsPlate reports whether the piece is only a ground for its label, as a numbered tile is.
func (a Appearance) IsPlate() bool { return a.Label != "" && a.Look == "square" }

// RGB reads a scene's "#rrggbb". Anything else gives black, and false.
func RGB(hex string) (color.NRGBA, bool) {
	value, err := strconv.ParseUint(strings.TrimPrefix(hex, "#"), 16, 24)
	if err != nil || len(hex) != len("#rrggbb") {
		return color.NRGBA{A: 255}, false
	}
	return color.NRGBA{R: uint8(value >> 16), G: uint8(value >> 8), B: uint8(value), A: 255}, true
}

// Piece is something that stands on a cell and may move.
type Piece struct {
	ID int `json:"id"` // the same from scene to scene, so that a view can animate a move
	Cell
	Appearance
	Direction int  `json:"direction"`       // degrees clockwise from up
	Faces     bool `json:"faces,omitempty"` // whether text views show the direction
}

// Terrain gives every cell of a bounded board a tile.
type Terrain struct {
	Tiles []Appearance `json:"tiles"` // a tile whose Sign is a space is bare darkness
	Cells []byte       `json:"cells"` // an index into Tiles for each cell, row by row from the top
	// Light is each cell's brightness from 0 (black) to 255, in the same order; nil is all bright.
	Light []byte `json:"light,omitempty"`
}

// Mark highlights a cell, such as one step of a monster's path.
type Mark struct {
	Cell
	Color string `json:"color"`
}
