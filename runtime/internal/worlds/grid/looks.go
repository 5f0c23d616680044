package grid

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/wardrobe"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

// dress gives the pieces, which are the world's actors in row order, their labels and pictures.
func (s *subject) dress(pieces []scene.Piece) {
	type worn struct{ own, shown string }
	found := map[worn]*wardrobe.Look{}
	for i, actor := range s.world.Actors()[:len(pieces)] {
		piece := &pieces[i]
		label, name := bindings.LooksOf(actor)
		if piece.Label = label; name == "" && actor.Class().Look == "" {
			continue
		}
		piece.Look = cmp.Or(name, piece.Look)
		look, known := found[worn{name, piece.Look}]
		if !known {
			find := s.Scripts.Looks.Find
			if name == "" {
				find = s.Scripts.Looks.OfClass
			}
			look, _ = find(piece.Look) // one that is missing shows its sign, and has been reported
			found[worn{name, piece.Look}] = look
		}
		if look == nil {
			continue
		}
		// A plain Actor turns right round at every step, which would stand its picture on its head.
		if piece.Picture, piece.Color = look.Picture, look.Color; actor.Class().Kind == grid.PlainActor && actor.Class().Overridden&grid.Act == 0 {
			piece.Picture = look.Upright
		}
		piece.Faces = piece.Faces && piece.Picture.Turns
	}
}

// LoadLooks loads the files that draw the looks of the actors' classes.
func (s *subject) LoadLooks(L *lua.LState) {
	seen := map[*grid.Class]bool{}
	var names []string
	for _, actor := range s.world.Actors() {
		if _, own := bindings.LooksOf(actor); own != "" {
			names = append(names, own)
		}
		if class := actor.Class(); !seen[class] && class.Look != "" {
			seen[class], names = true, append(names, class.Look)
		}
	}
	for _, name := range names {
		s.Scripts.Definitions.Find(L, bindings.KindSprite, name)
	}
}

// followPlayer keeps the one actor that takes keys in sight.
func (s *subject) followPlayer(board *scene.Board) {
	var players []*grid.Actor
	bindings.EachListener(s.world, func(actor *grid.Actor, _ *lua.LFunction) {
		if actor != nil {
			players = append(players, actor)
		}
	})
	if len(players) == 1 && board.Focus == nil {
		board.Focus = new(scene.Cell(players[0].Location()))
	}
}
