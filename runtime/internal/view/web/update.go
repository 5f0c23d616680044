package web

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"terrarium/runtime/internal/view/scene"
)

// update is the parts of a frame that a tab lacks. The bulky parts of a board travel apart from the
// scene, so that a step in a big dungeon does not send its map again. page/updates.js reads it.
type update struct {
	Scene  *scene.Scene     `json:"scene,omitempty"`
	Pieces *packedPieces    `json:"pieces,omitempty"`
	Cells  *[]byte          `json:"cells,omitempty"`
	Light  *[]byte          `json:"light,omitempty"`
	Log    []scene.LogEntry `json:"log,omitempty"`

	Pictures []sentPicture `json:"pictures,omitempty"`
}

// packedPieces is about a fifth the size of the pieces as JSON objects.
type packedPieces struct {
	Appearances []scene.Appearance `json:"appearances"`
	// Numbers has five for each piece: ID, row, column, direction and an index into Appearances.
	Numbers []int `json:"numbers"`
}

// parts is a scene split up as it travels.
type parts struct {
	outline      *scene.Scene
	pieces       []scene.Piece
	cells, light []byte
}

// tab is what one browser tab has been sent.
type tab struct {
	has     parts
	nextLog int

	pictures map[string]bool // by ID
}

// catchUp returns the JSON that brings the tab to this frame, or nil if it is there already.
func (t *tab) catchUp(frame scene.Frame) ([]byte, error) {
	now := split(frame.Scene)
	var u update
	if !reflect.DeepEqual(now.outline, t.has.outline) {
		u.Scene = now.outline
	}
	if !slices.Equal(now.pieces, t.has.pieces) {
		u.Pieces = pack(now.pieces)
	}
	u.Pictures = t.newPictures(u)
	if !bytes.Equal(now.cells, t.has.cells) {
		u.Cells = &now.cells
	}
	if !bytes.Equal(now.light, t.has.light) {
		u.Light = &now.light
	}
	for _, entry := range frame.Log {
		if entry.Number >= t.nextLog {
			u.Log = append(u.Log, entry)
			t.nextLog = entry.Number + 1
		}
	}
	t.has = now
	if reflect.ValueOf(u).IsZero() {
		return nil, nil
	}
	return json.Marshal(u)
}

// split copies what it changes, since other views are reading the same scene.
func split(s scene.Scene) parts {
	p := parts{outline: &s}
	if s.Board == nil {
		return p
	}
	board := *s.Board
	s.Board = &board
	p.pieces, board.Pieces = board.Pieces, nil
	if terrain := board.Terrain; terrain != nil {
		p.cells, p.light = terrain.Cells, terrain.Light
		board.Terrain = &scene.Terrain{Tiles: terrain.Tiles}
	}
	return p
}

func pack(pieces []scene.Piece) *packedPieces {
	packed := &packedPieces{Appearances: []scene.Appearance{}, Numbers: make([]int, 0, 5*len(pieces))}
	indexes := map[scene.Appearance]int{}
	for _, piece := range pieces {
		index, known := indexes[piece.Appearance]
		if !known {
			index = len(packed.Appearances)
			indexes[piece.Appearance] = index
			packed.Appearances = append(packed.Appearances, piece.Appearance)
		}
		packed.Numbers = append(packed.Numbers, piece.ID, piece.Row, piece.Col, piece.Direction, index)
	}
	return packed
}
