package dungeon

import (
	"fmt"
	"strings"
)

const maxDisplaced = 20

// Redraw starts afresh on a map that edited scripts have made of the game's seed. A game with
// turns in it is not lost: undo returns to it, and the spare slot may keep it.
func (s *Session) Redraw(m *Map) error {
	s.Settle()
	old := s.Game
	game, err := newGame(m, old.Name)
	if err != nil {
		return err
	}
	if old.Hero.Turns > 0 {
		if err := s.spare(old); err != nil {
			return err
		}
		s.displaced = append(s.displaced[max(0, len(s.displaced)+1-maxDisplaced):], old)
	}
	game.SeeAll, game.ShowPaths = old.SeeAll, old.ShowPaths
	s.Game, s.unsaved, s.Helping, s.News = game, false, false, nil
	s.tell(Good, "Seed %d was drawn again.", m.Recipe.Seed)
	if len(s.displaced) > 0 {
		s.tell(Neutral, "U returns to your game at turn %d.", s.displaced[len(s.displaced)-1].Hero.Turns)
	}
	s.warnOfProblems()
	return nil
}

// spare keeps the longest of this session's abandoned games, so that a few steps round a redrawn
// level do not replace the game that mattered.
func (s *Session) spare(game *Game) error {
	if game.Hero.Turns < s.spared {
		return nil
	}
	if err := s.Saves.Store(SpareSlot, game); err != nil {
		return err
	}
	s.spared = game.Hero.Turns
	return nil
}

// Leave closes the session, however the player left, and keeps an unsaved game.
func (s *Session) Leave() error {
	if s.Screen = Closed; s.Unsaved() {
		if err := s.spare(s.Game); err != nil {
			return err
		}
		s.unsaved = false
	}
	if s.spared > 0 {
		kept := fmt.Sprintf("The spare slot holds your unsaved game at turn %d: in the menu, press %d and then L.", s.spared, SpareSlot)
		s.Farewell = strings.TrimSpace(s.Farewell + " " + kept)
	}
	return nil
}

// Unsaved reports whether leaving now would lose turns of a game that is not over.
func (s *Session) Unsaved() bool { return s.unsaved && !s.Game.Over() && s.Game.Hero.Turns > 0 }
