package web

import "terrarium/runtime/internal/view/scene"

// sentPicture is a scene.Picture on its way to page/board/pictures.js.
type sentPicture struct {
	ID     string `json:"id"`
	Width  int    `json:"width"`
	Turns  bool   `json:"turns"`
	Pixels []byte `json:"pixels"`
}

// newPictures returns those of an update's pictures that the tab has not been sent.
func (t *tab) newPictures(u update) (unsent []sentPicture) {
	var appearances []scene.Appearance
	if u.Pieces != nil {
		appearances = append(appearances, u.Pieces.Appearances...)
	}
	if u.Scene != nil {
		appearances = append(appearances, u.Scene.Legend...)
		if board := u.Scene.Board; board != nil && board.Terrain != nil {
			appearances = append(appearances, board.Terrain.Tiles...)
		}
	}
	for _, appearance := range appearances {
		if p := appearance.Picture; p != nil && !t.pictures[p.ID] {
			if t.pictures == nil {
				t.pictures = map[string]bool{}
			}
			t.pictures[p.ID] = true
			unsent = append(unsent, sentPicture{p.ID, p.Pixels.Rect.Dx(), p.Turns, p.Pixels.Pix})
		}
	}
	return unsent
}
