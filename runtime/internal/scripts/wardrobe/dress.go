package wardrobe

import "terrarium/runtime/internal/view/scene"

// DressUpright gives the user's own pictures to the tiles, pieces and legend of a scene that is
// being made, and in which nothing turns.
func (w *Wardrobe) DressUpright(view *scene.Scene) {
	found := map[string]*Look{}
	dress := func(a *scene.Appearance) {
		look, known := found[a.Look]
		if !known {
			look, _ = w.OfClass(a.Look) // one that is missing shows its sign, and has been reported
			found[a.Look] = look
		}
		if look != nil {
			a.Picture = look.Upright
		}
	}
	for i := range view.Legend {
		dress(&view.Legend[i])
	}
	if board := view.Board; board != nil && board.Terrain != nil {
		for i := range board.Terrain.Tiles {
			dress(&board.Terrain.Tiles[i])
		}
		for i := range board.Pieces {
			dress(&board.Pieces[i].Appearance)
		}
	}
}
