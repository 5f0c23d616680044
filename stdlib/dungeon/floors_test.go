package dungeon

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"terrarium/stdlib/random"
)

var runeTile = Tile{Appearance: Appearance{"rune", "?", "", "#ffffff"}, Scripted: true, WayOut: true}

// runeScripts strews every floor with a tile whose script is enter.
type runeScripts struct {
	goScripts
	enter func(runeScripts, *Visit, *random.Source)
}

func (s runeScripts) Generate(recipe Recipe) *Map {
	m := s.goScripts.Generate(recipe)
	m.Recipe.Descents = recipe.Descents
	id, _ := m.UseTile(runeTile)
	for i, p := range m.Find(Floor) {
		if i%2 == 0 || s.drawing != "" {
			m.Set(p, id)
		}
	}
	return m
}

func (runeScripts) TileScript(name string) (defined, scripted bool) {
	return true, name == runeTile.Name
}

func (s runeScripts) Enter(v *Visit, rng *random.Source) { s.enter(s, v, rng) }

func goDown(s runeScripts, v *Visit, _ *random.Source) {
	recipe := v.Game.Map.Recipe
	recipe.Descents++
	recipe.Width = 12 + recipe.Descents%3
	if err := v.Descend(s.Generate(recipe)); err != nil {
		panic(err)
	}
}

// doAnything uses everything that a tile's script can change, in any order, and sometimes fails.
func doAnything(s runeScripts, v *Visit, rng *random.Source) {
	for range 3 {
		m := v.Game.Map
		spot, found := m.RandomSpot(rng, 0)
		switch choice := rng.Below(20); {
		case choice < 3:
			goDown(s, v, rng)
		case choice < 6:
			v.Give("gem", 2)
		case choice < 8:
			v.Take("gem", 3)
		case choice < 11:
			v.Heal(rng.Below(7) - 2)
		case choice == 11:
			panic("a Lua error")
		case !found:
		case choice < 15:
			m.Set(spot, builtin(m, "coin"))
		case choice < 17:
			m.AddMonster(rat, spot)
		default:
			m.SetAvatar(spot)
		}
	}
}

// pressFailing presses a key whose script may fail.
func pressFailing(s *Session, scripts Scripts, key rune) {
	defer func() {
		if failure := recover(); failure != nil && failure != "a Lua error" {
			panic(failure)
		}
	}()
	s.Press(scripts, key)
}

func TestUndoReplayAndSavesCrossFloors(t *testing.T) {
	deepest := 0
	rapid.Check(t, func(t *rapid.T) {
		scripts, saves := runeScripts{goScripts{act: restless}, doAnything}, Memory{}
		s := press(t, newSession(saves), scripts, "N"+rapid.StringMatching(`[0-9]{3}`).Draw(t, "seed")+"S")
		look := func() []any {
			return []any{s.Game.Map.String(), asJSON(s.Game.Hero), s.Game.rng, string(s.Game.seen), s.Game.Depth()}
		}
		turns := [][]any{look()}
		for _, key := range rapid.SliceOfN(rapid.SampledFrom([]rune("WASDWASDWASDZU??!")), 25, 25).Draw(t, "keys") {
			switch {
			case key == '!':
				press(t, s, scripts, ":Q")
				s = press(t, newSession(saves), nil, "L")
			case key == '?' && s.Game.CanPlayAgain():
				func() {
					defer func() { recover() }()
					s.Game.PlayAgain(scripts)
				}()
			default:
				pressFailing(s, scripts, key)
			}
			if turn := s.Game.Hero.Turns; turn == len(turns) {
				turns = append(turns, look())
			} else if turns = turns[:turn+1]; !cmp.Equal(turns[turn], look()) {
				t.Fatalf("after %q: %s", key, cmp.Diff(turns[turn], look()))
			}
			deepest = max(deepest, s.Game.Depth())
		}
		press(t, s, scripts, ":Q")
		s = press(t, newSession(saves), nil, "R")
		for _, want := range turns {
			if diff := cmp.Diff(want, look()); diff != "" {
				t.Fatal("replay:", diff)
			}
			s.Advance(nil)
		}
		if s.Game.Encode() != saves[1] {
			t.Fatal("a replay changed the game")
		}
		for i := len(turns) - 1; i >= 0; i-- {
			if diff := cmp.Diff(turns[i], look()); diff != "" {
				t.Fatal("undo:", diff)
			}
			press(t, s, nil, "U")
		}
	})
	if deepest < 4 {
		t.Errorf("no game went below depth %d", deepest)
	}
}

func TestOnlySoManyFloorsAreKept(t *testing.T) {
	scripts := runeScripts{goScripts{drawing: "@..."}, goDown}
	s := press(t, newSession(Memory{}), scripts, "N1S"+strings.Repeat("D", 150))
	if depth, kept := s.Game.Depth(), len(s.Game.Maps()); depth != 151 || kept != maxFloorsAbove+1 {
		t.Errorf("at depth %d, %d floors are kept", depth, kept)
	}
	if press(t, s, nil, strings.Repeat("U", 150)); s.Game.Depth() != 51 {
		t.Errorf("undo reached depth %d", s.Game.Depth())
	}
}
