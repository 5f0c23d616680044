package dungeon

import "strings"

// command handles a key during play.
func (s *Session) command(scripts Scripts, key rune) {
	g := s.Game
	helping := s.Helping
	s.Helping = false
	switch side := strings.IndexRune(moveKeys, key); {
	case side >= 0:
		s.takeTurn(scripts, sides[side])
	case key == 'Z':
		s.takeTurn(scripts, Point{})
	case key == 'U':
		s.undo()
	case key == 'V':
		g.SeeAll = !g.SeeAll
	case key == 'P':
		g.ShowPaths = !g.ShowPaths
	case key == '?':
		s.Helping = !helping
	case key == 'M':
		s.Screen = Menu
	case key == 'N' && g.Over():
		s.Screen, s.Typed = TypingSeed, ""
	}
}

func (s *Session) takeTurn(scripts Scripts, step Point) {
	g := s.Game
	turns := g.Hero.Turns
	g.play(scripts, step)
	s.News, s.Missing, g.news, g.missing = g.news, g.missing, nil, ""
	s.unsaved = s.unsaved || g.Hero.Turns != turns
}

func (s *Session) undo() {
	switch {
	case (len(s.displaced) == 0 || s.Game.Hero.Turns > s.Game.redrawnAt) && s.Game.undo():
		s.unsaved = true
	case len(s.displaced) > 0:
		last := len(s.displaced) - 1
		s.Game, s.displaced, s.unsaved = s.displaced[last], s.displaced[:last], true
		s.tell(Good, "You are back in the game that you were playing.")
	default:
		s.tell(Neutral, "There is nothing to undo.")
	}
}

// WalkTo sets off for a cell. Each Advance then takes one step, just as its key would.
func (s *Session) WalkTo(p Point) {
	s.Settle()
	if s.Screen != Playing || s.Game.Over() {
		return
	}
	route, ok := s.Game.route(p)
	if s.walk, s.News, s.Colon, s.Helping = route, nil, false, false; !ok {
		s.tell(Neutral, "You know of no safe way there.")
	}
}

// Moving reports whether a replay or a walk is waiting for Advance.
func (s *Session) Moving() bool { return s.Screen == Replaying || len(s.walk) > 0 }

// Advance shows the next turn of a replay, or takes the next step of a walk. A walk ends early when
// the avatar is hurt or blocked, a tile's script runs, or another monster comes into view.
func (s *Session) Advance(scripts Scripts) {
	g := s.Game
	if s.Screen == Replaying {
		if g.redo(); len(g.future) == 0 {
			s.Screen = Playing
			s.tell(Neutral, "That is where you left off. Play on!")
		}
		return
	}
	if len(s.walk) == 0 {
		return
	}
	next, rest := s.walk[0], s.walk[1:]
	s.walk = nil // so that it also ends if a script fails
	health, monsters, earlier := g.Hero.Health, g.monstersInView(), s.News
	m, scripted := g.Map, g.Map.tileAt(next).Scripted
	s.takeTurn(scripts, Point{next.X - g.Map.avatar.X, next.Y - g.Map.avatar.Y})
	if len(s.News) == 0 {
		s.News = earlier // a step passes too quickly to read
	}
	if g.Map == m && m.avatar == next && !scripted && g.Hero.Health >= health && !g.Over() && g.monstersInView() <= monsters {
		s.walk = rest
	}
}

// Settle skips to the end of a replay, and stops a walk.
func (s *Session) Settle() {
	for s.walk = nil; s.Screen == Replaying; {
		s.Advance(nil)
	}
}
