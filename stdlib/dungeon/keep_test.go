package dungeon

import (
	"testing"

	"pgregory.net/rapid"
)

type roomy struct{ Memory }

func (r roomy) Keep(game *Game) (int, error) {
	slot := LastSlot + 1 + len(r.Memory)
	return slot, r.Store(slot, game)
}

// reachable lists every position that loading a slot and undoing turns leads to.
func reachable(t *rapid.T, saves Memory) map[string]bool {
	found := map[string]bool{}
	for slot := range saves {
		game, err := saves.Load(slot)
		if err != nil {
			t.Fatal(err)
		}
		for more := true; more; more = game.undo() {
			found[asJSON(facts(game))] = true
		}
	}
	return found
}

func TestNoKeysLoseAGame(t *testing.T) {
	moves := rapid.SampledFrom([]string{"D", "W", "Z", "U", ":Q", "MQ", "ML", "M0L", "M0C", "M1C", "M2C", "MN1S", "MN2S", "redraw"})
	rapid.Check(t, func(t *rapid.T) {
		scripts, saves := goScripts{act: restless}, roomy{Memory{}}
		var wanted []string
		var s *Session
		for _, move := range rapid.SliceOfN(moves, 5, 30).Draw(t, "moves") {
			if s == nil || s.Screen == Closed {
				s = press(t, newSession(saves), scripts, "N1SZ")
			}
			game, position := s.Game, asJSON(facts(s.Game))
			if move == "redraw" {
				if err := s.Redraw(scripts.Generate(game.Map.Recipe)); err != nil {
					t.Fatal(err)
				}
				continue
			}
			if press(t, s, scripts, move); s.Screen == Closed {
				if err := s.Leave(); err != nil {
					t.Fatal(err)
				}
			} else if s.Screen == Menu {
				press(t, s, scripts, "C")
			}
			if left := s.Screen == Closed || s.Game != game && move != "U"; move == ":Q" || left && game.Hero.Turns > 0 {
				wanted = append(wanted, position)
			}
		}
		found := reachable(t, saves.Memory)
		for _, position := range wanted {
			if !found[position] {
				t.Fatalf("no save leads back to %s", position)
			}
		}
	})
}
