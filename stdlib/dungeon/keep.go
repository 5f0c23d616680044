package dungeon

import (
	"fmt"
	"slices"
)

// Keeper is Saves with room for any number of games, in the slots after LastSlot. With a Keeper, a
// session never writes over a game that could not be got back by undoing turns.
type Keeper interface {
	Saves
	// Keep stores a game in a slot of its own, and returns the slot.
	Keep(game *Game) (slot int, err error)
}

// store writes a slot, and returns a sentence about the game that had to make way, if one did.
func (s *Session) store(slot int, game *Game) (moved string, err error) {
	if keeper, ok := s.Saves.(Keeper); ok {
		// A save that cannot be opened is for Store to put aside.
		if old, err := keeper.Load(slot); err == nil && !game.continues(old) {
			kept, err := keeper.Keep(old)
			if err != nil {
				return "", err
			}
			moved = fmt.Sprintf(" The game that was in slot %d (%s, seed %d, turn %d) is kept in slot %d.", slot, old.Name, old.Map.Recipe.Seed, old.Hero.Turns, kept)
		}
	}
	return moved, s.Saves.Store(slot, game)
}

// continues reports whether undoing turns of this game leads to the old one.
func (g *Game) continues(old *Game) bool {
	var undone []change
	for g.Hero.Turns > old.Hero.Turns && g.shift(&g.past, &undone) {
	}
	same := g.Name == old.Name && g.Hero.Turns == old.Hero.Turns && g.Hero.Health == old.Hero.Health && g.rng == old.rng &&
		g.Map.avatar == old.Map.avatar && slices.Equal(g.Map.cells, old.Map.cells) && slices.Equal(g.seen, old.seen) &&
		asJSON(g.Map.Recipe) == asJSON(old.Map.Recipe)
	for g.shift(&undone, &g.past) {
	}
	return same
}

// spare stores a game that the player did not save, and returns a sentence that says where. It goes
// in the spare slot, unless the player has saved a game there on purpose.
func (s *Session) spare(game *Game) (where string, err error) {
	game.abandoned = true
	defer func() { game.abandoned = false }()
	slot, moved := SpareSlot, ""
	keeper, hasRoom := s.Saves.(Keeper)
	if old, unreadable := s.Saves.Load(SpareSlot); hasRoom && unreadable == nil && !old.abandoned {
		slot, err = keeper.Keep(game)
	} else {
		moved, err = s.store(SpareSlot, game)
	}
	if slot != SpareSlot {
		return fmt.Sprintf("Your unsaved game at turn %d is kept in slot %d: choose that slot in the menu, and press L.", game.Hero.Turns, slot), err
	}
	return fmt.Sprintf("The spare slot holds your unsaved game at turn %d: in the menu, press %d and then L.%s", game.Hero.Turns, slot, moved), err
}

// spareUnsaved keeps the game in progress, if it has turns that no save holds.
func (s *Session) spareUnsaved() (where string, err error) {
	if !s.unsaved || s.Game.Hero.Turns == 0 {
		return "", nil
	}
	s.unsaved = false
	return s.spare(s.Game)
}

// switchTo plays another game. If the one in progress cannot be kept it refuses, but only once, so
// that a full disk does not stop all play.
func (s *Session) switchTo(game *Game) error {
	where, err := s.spareUnsaved()
	if err != nil {
		return fmt.Errorf("%w. Try again to go on without it", err)
	}
	game.abandoned, s.Kept = false, where
	if s.Screen, s.Game, s.displaced, s.unsaved = Playing, game, nil, false; where != "" {
		s.tell(Neutral, "%s", where)
	}
	return nil
}
