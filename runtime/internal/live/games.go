package live

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Play puts a game in the views, in place of the world.
func (s *Session) Play(name string, game Game) (err error) {
	s.do(func() { err = s.play(name, game) })
	return err
}

// PlayNamed is Play for one of the session's own games. It reports a failure, and returns false.
func (s *Session) PlayNamed(name string) (ok bool) {
	s.do(func() { ok = s.playNamed(name) })
	return ok
}

func (s *Session) playNamed(name string) bool {
	game := s.games[strings.ToLower(name)]
	if game == nil {
		return s.report(fmt.Errorf("say which game: :play %s", strings.Join(s.gameNames(), " or :play ")))
	}
	return s.report(s.play(strings.ToLower(name), game))
}

func (s *Session) play(name string, game Game) error {
	s.pause()
	s.leaveGame()
	return Try(s.scripts, func(L *lua.LState) error {
		activity, err := game(L, s.scripts, s.say)
		if err == nil {
			s.game, s.gameName = activity, name
		}
		return err
	})
}

func (s *Session) gameNames() []string { return slices.Sorted(maps.Keys(s.games)) }

func gamesOf(worlds []World) map[string]Game {
	games := map[string]Game{}
	for _, world := range worlds {
		if world.Play != nil {
			games[world.Name] = world.Play
		}
	}
	return games
}
