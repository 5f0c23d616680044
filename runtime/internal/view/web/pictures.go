package web

import "terrarium/runtime/internal/view/scene"

// sentPicture is a scene.Picture on its way to page/board/pictures.js.
type sentPicture struct {
	ID     string `json:"id"`
	Width  int    `json:"width"`
	Turns  bool   `json:"turns"`
	Pixels []byte `json:"pixels"`
}

// newPictures returns those of the pieces' pictures that the tab has not been sent.
func (t *tab) newPictures(appearances []scene.Appearance) (unsent []sentPicture) {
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
