package puzzle

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/runtime/internal/worlds/grid"
)

const numberColor, wallColor = "#e3b25f", "#5c6470"

var tileColors = []string{"#e06c5a", "#5aa0e0", "#6dbf67", "#b07cd8", "#e08fbd", "#4fbfb4", "#e3933f"}

// boardOf returns a drawing's picture, or nil if it is only words.
func boardOf(L *lua.LState, scripts *engine.Engine, d bindings.StateDrawing) *scene.Board {
	switch {
	case d.World != nil:
		return live.Still(L, grid.World().Adopt(bindings.WorldValue(d.World), live.Host{Scripts: scripts})).Board
	case d.Map != nil:
		return drawing.WholeBoard(d.Map, "avatar")
	case d.Rows != nil:
		return tiles(d.Rows)
	}
	return nil
}

// tiles gives a tile the same ID wherever it lies, so that a view slides it.
func tiles(rows [][]string) *scene.Board {
	b, copies := &scene.Board{Rows: len(rows), Pieces: []scene.Piece{}}, map[string]int{}
	for row, labels := range rows {
		b.Cols = max(b.Cols, len(labels))
		for col, label := range labels {
			if label = words.OneLine(label); label == "" || label == "." || label == "_" {
				continue
			}
			copies[label]++
			id := crc32.ChecksumIEEE(fmt.Append(nil, label, " ", copies[label]))
			b.Pieces = append(b.Pieces, scene.Piece{ID: int(id >> 1), Cell: scene.Cell{Row: row, Col: col}, Appearance: tile(label)})
		}
	}
	return b
}

func tile(label string) scene.Appearance {
	if label == "#" {
		return scene.Appearance{Name: "wall", Look: "square", Sign: label, Color: wallColor}
	}
	color := numberColor
	if _, err := strconv.ParseFloat(label, 64); err != nil {
		color = tileColors[crc32.ChecksumIEEE([]byte(label))%uint32(len(tileColors))]
	}
	return scene.Appearance{Name: "tile", Look: "square", Sign: strings.SplitN(label, "", 2)[0], Color: color, Label: label}
}
