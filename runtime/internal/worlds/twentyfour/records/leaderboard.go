package records

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"terrarium/stdlib/twentyfour"
)

// Standing is one player's line on the leaderboard.
type Standing struct {
	Player      string
	Won, Rounds int
	// Timed counts the wins whose time says something: dealt cards, no pause and no hint.
	Timed       int
	Best, Total time.Duration
}

// Average is the mean time of the timed wins.
func (s Standing) Average() time.Duration { return s.Total / time.Duration(max(1, s.Timed)) }

// Leaderboard ranks players by wins, then by fewer rounds, then by average time. Names that differ
// only in letter case are one player, spelled as in the latest round.
func (s *Store) Leaderboard(filter Filter) ([]Standing, error) {
	players := map[string]Standing{}
	err := s.each(filter, func(r Record) bool {
		key := strings.ToLower(r.Player)
		players[key] = players[key].with(r)
		return true
	})
	pace := func(s Standing) time.Duration {
		if s.Timed == 0 {
			return twentyfour.RoundLength
		}
		return s.Average()
	}
	return slices.SortedFunc(maps.Values(players), func(a, b Standing) int {
		return cmp.Or(b.Won-a.Won, a.Rounds-b.Rounds, cmp.Compare(pace(a), pace(b)), cmp.Compare(a.Player, b.Player))
	}), err
}

func (s Standing) with(r Record) Standing {
	s.Player = cmp.Or(s.Player, r.Player)
	s.Rounds++
	if r.Result != twentyfour.Won {
		return s
	}
	s.Won++
	if !r.Entered && !r.Paused && r.Hints == 0 {
		if s.Timed == 0 || r.Duration < s.Best {
			s.Best = r.Duration
		}
		s.Timed++
		s.Total += r.Duration
	}
	return s
}
