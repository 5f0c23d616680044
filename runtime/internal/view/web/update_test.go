package web

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"terrarium/runtime/internal/view/scene"
)

// follower reads updates as page/updates.js does.
type follower struct {
	outline      scene.Scene
	pieces       []scene.Piece
	cells, light []byte
	log          []scene.LogEntry
}

func (f *follower) apply(t *rapid.T, data []byte) scene.Frame {
	// A part that is absent stays, and one that is null is emptied.
	u := struct {
		Scene        *scene.Scene
		Pieces       *packedPieces
		Cells, Light []byte
		Log          []scene.LogEntry
	}{Cells: f.cells, Light: f.light}
	if data != nil {
		if err := json.Unmarshal(data, &u); err != nil {
			t.Fatal(err)
		}
	}
	f.cells, f.light, f.log = u.Cells, u.Light, append(f.log, u.Log...)
	if u.Scene != nil {
		f.outline = *u.Scene
	}
	if u.Pieces != nil {
		f.pieces = nil
		for n := u.Pieces.Numbers; len(n) > 0; n = n[5:] {
			f.pieces = append(f.pieces, scene.Piece{
				ID: n[0], Cell: scene.Cell{Row: n[1], Col: n[2]}, Direction: n[3], Appearance: u.Pieces.Appearances[n[4]],
			})
		}
	}
	if board := f.outline.Board; board != nil {
		board.Pieces = f.pieces
		if board.Terrain != nil {
			board.Terrain.Cells, board.Terrain.Light = f.cells, f.light
		}
	}
	return scene.Frame{Scene: f.outline, Log: f.log}
}

// drawScene chooses among few values, so that parts often stay the same from scene to scene.
func drawScene(t *rapid.T) scene.Scene {
	small := rapid.IntRange(-1, 1)
	word := rapid.SampledFrom([]string{"", "a\n\ndata: <b>"})
	bytes := rapid.SampledFrom([][]byte{nil, {0, 1}, {255, 1}})
	s := scene.Scene{Title: word.Draw(t, "title")}
	if rapid.Bool().Draw(t, "has a board") {
		s.Board = &scene.Board{}
		for id := range rapid.IntRange(0, 3).Draw(t, "pieces") {
			s.Board.Pieces = append(s.Board.Pieces, scene.Piece{
				ID:         id,
				Cell:       scene.Cell{Row: small.Draw(t, "row"), Col: small.Draw(t, "col")},
				Direction:  45 * id,
				Appearance: scene.Appearance{Name: word.Draw(t, "name")},
			})
		}
		if rapid.Bool().Draw(t, "has terrain") {
			s.Board.Terrain = &scene.Terrain{Cells: bytes.Draw(t, "cells"), Light: bytes.Draw(t, "light")}
		}
	}
	return s
}

func TestUpdatesRebuildEveryFrameAndRepeatNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sent tab
		var page follower
		var frame scene.Frame
		for range 8 {
			frame.Scene = drawScene(t)
			for range rapid.IntRange(0, 2).Draw(t, "prints") {
				frame.Log = append(frame.Log, scene.LogEntry{Number: len(frame.Log)})
			}
			data, err := sent.catchUp(frame)
			if err != nil {
				t.Fatal(err)
			}
			if difference := cmp.Diff(frame, page.apply(t, data), cmpopts.EquateEmpty()); difference != "" {
				t.Fatalf("the page has another frame (-world +page):\n%s", difference)
			}
			if again, _ := sent.catchUp(frame); again != nil {
				t.Fatalf("an unchanged frame cost %s", again)
			}
		}
	})
}

func TestAStepDoesNotSendTheMapAgain(t *testing.T) {
	var sent tab
	var last []byte
	for col := range 2 {
		last, _ = sent.catchUp(scene.Frame{Scene: scene.Scene{Board: &scene.Board{
			Rows: 500, Cols: 500,
			Terrain: &scene.Terrain{Cells: make([]byte, 500*500)},
			Pieces:  []scene.Piece{{Cell: scene.Cell{Col: col}}},
		}}})
	}
	if len(last) == 0 || len(last) > 200 {
		t.Errorf("the step cost %d bytes", len(last))
	}
}
