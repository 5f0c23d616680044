package dungeon

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"pgregory.net/rapid"

	"terrarium/stdlib/random"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // a flag on the command line still wins
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var rat = Breed{Appearance: Appearance{"rat", "r", "monster", "#ff0000"}, Health: 2, Attack: 3}

// drawn makes a map from the signs of the built-in tiles, with "r" for a rat.
func drawn(text string) *Map {
	m, err := Parse(text, func(m *Map, p Point, sign rune) error {
		if sign == 'r' {
			_, err := m.AddMonster(rat, p)
			return err
		}
		for _, tile := range builtinTiles {
			if tile.Sign == string(sign) {
				m.Set(p, builtin(m, tile.Name))
				return nil
			}
		}
		return fmt.Errorf("no sign %q", sign)
	})
	if err != nil {
		panic(err)
	}
	return m
}

func builtin(m *Map, name string) TileID {
	if id, ok := m.TileNamed(name); ok {
		return id
	}
	tile, _ := BuiltinTile(name)
	id, _ := m.UseTile(tile)
	if tile.Becomes != "" {
		builtin(m, tile.Becomes)
	}
	return id
}

// noise is a map of floor scattered over unused ground.
func noise(t *rapid.T) *Map {
	m, _ := New(rapid.IntRange(3, 24).Draw(t, "width"), rapid.IntRange(3, 16).Draw(t, "height"))
	rng := random.New(rapid.Uint64().Draw(t, "seed"))
	m.Scatter(&rng, float64(rapid.IntRange(30, 95).Draw(t, "percent"))/100, Floor)
	return m
}

func cellOn(t *rapid.T, m *Map) Point {
	return m.point(rapid.IntRange(0, len(m.cells)-1).Draw(t, "cell"))
}

// goScripts stands in for Lua. With no drawing it generates a cave crowded with every kind of thing.
type goScripts struct {
	drawing string
	act     func(*Turn, *random.Source)
}

func (s goScripts) Generate(recipe Recipe) *Map {
	if s.drawing != "" {
		return drawn(s.drawing)
	}
	m, _ := New(recipe.Width, recipe.Height)
	m.Recipe = recipe
	rng := recipe.Random("test")
	m.Scatter(&rng, 0.7, Floor)
	m.Connect()
	m.AddWalls()
	m.PlaceAvatar()
	for _, tile := range builtinTiles[Floor+1:] {
		if p, ok := m.RandomSpot(&rng, 0); ok {
			m.Set(p, builtin(m, tile.Name))
		}
	}
	for range 3 {
		if p, ok := m.RandomSpot(&rng, 3); ok {
			m.AddMonster(rat, p)
		}
	}
	return m
}

func (s goScripts) Act(turn *Turn, rng *random.Source) {
	if s.act != nil {
		s.act(turn, rng)
		return
	}
	turn.Chase()
}

// restless uses everything that a monster's script can change.
func restless(turn *Turn, rng *random.Source) {
	m := turn.Map
	here := m.monsters[turn.Monster].Place
	switch rng.Below(12) {
	case 0:
		m.SetField(turn.Monster, "mood", rng.Float())
	case 1:
		m.SetField(turn.Monster, "says", "吱")
	case 2:
		m.Set(here, builtin(m, "coin"))
	case 3:
		m.AddMonster(rat, here.plus(sides[rng.Below(4)]))
	default:
		turn.Chase()
	}
}

func newSession(saves Saves) *Session {
	recipe := Recipe{Generator: "test", Width: 14, Height: 10}
	return &Session{Recipe: recipe, Saves: saves, Slot: 1, Name: DefaultName, PickSeed: func() uint64 { return 7 }}
}

func press(t rapid.TB, s *Session, scripts Scripts, keys string) *Session {
	t.Helper()
	for _, key := range keys {
		if err := s.Press(scripts, key); err != nil {
			t.Fatalf("pressing %q of %q: %v", key, keys, err)
		}
	}
	return s
}
