package dungeon

import (
	"cmp"
	"strings"
)

const maxDisplaced = 20

// Redraw starts afresh on a map that edited scripts have made of the game's seed, with the hero
// as it came to this floor. A game with turns in it is not lost: undo returns to it, and the spare
// slot may keep it.
func (s *Session) Redraw(m *Map) error {
	s.Settle()
	old := s.Game
	game, err := old.afresh(m)
	if err != nil {
		return err
	}
	if old.Hero.Turns != old.redrawnAt {
		// A few steps round each new drawing must not push the game that mattered out of the spare slot.
		if old.Hero.Turns >= s.redrawnTurns {
			where, err := s.spare(old)
			if err != nil {
				return err
			}
			s.redrawnTurns, s.redrawnWhere = old.Hero.Turns, where
		}
		s.displaced = append(s.displaced[max(0, len(s.displaced)+1-maxDisplaced):], old)
	}
	game.SeeAll, game.ShowPaths = old.SeeAll, old.ShowPaths
	s.Game, s.unsaved, s.Helping, s.News = game, false, false, nil
	if game.Depth() > 1 {
		s.tell(Good, "Depth %d was drawn again.", game.Depth())
	} else {
		s.tell(Good, "Seed %d was drawn again.", m.Recipe.Seed)
	}
	if len(s.displaced) > 0 {
		s.tell(Neutral, "U returns to your game at turn %d.", s.displaced[len(s.displaced)-1].Hero.Turns)
	}
	s.News = append(s.News, m.warning()...)
	return nil
}

// Leave closes the session, however the player left, and keeps an unsaved game.
func (s *Session) Leave() error {
	s.Settle()
	s.Screen = Closed
	where, err := s.spareUnsaved()
	if err == nil {
		s.Farewell = strings.TrimSpace(s.Farewell + " " + cmp.Or(where, s.redrawnWhere))
		s.redrawnWhere = ""
	}
	return err
}

// Unsaved reports whether leaving now would lose turns of a game that is not over.
func (s *Session) Unsaved() bool { return s.unsaved && !s.Game.Over() && s.Game.Hero.Turns > 0 }
