package dungeon

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxMonsters = 1000
	maxBreeds   = 100
	maxFields   = 32
	maxPlan     = 200 // steps of a path that are kept to be shown
)

// Breed is a kind of monster.
type Breed struct {
	Appearance
	Health int `json:"health"`
	Attack int `json:"attack"`
}

// Check says what is wrong with a breed that a script defines.
func (b Breed) Check() error {
	switch {
	case b.Health < 1 || b.Health > maxAmount || b.Attack < 0 || b.Attack > maxAmount:
		return fmt.Errorf("health should be from 1 to %d, and attack from 0 to %[1]d", maxAmount)
	case b.Sign == "#" || b.Sign == ".":
		return fmt.Errorf("the sign %q would hide the monster; choose a letter", b.Sign)
	}
	return b.Appearance.check()
}

// Monster is one monster. A beaten one stays in its map's list, so a position there names it for good.
type Monster struct {
	Breed  int    `json:"breed"` // a position in Breeds
	Place  Point  `json:"place"`
	Health int    `json:"health"`
	Plan   string `json:"plan,omitempty"` // the path it means to take, as the keys W, A, S and D
	// Fields are its script's: numbers, texts and booleans. The map is replaced, never changed,
	// so that copies of a Monster can share it.
	Fields map[string]any `json:"fields,omitempty"`
}

// Alive reports whether the monster is still on the map.
func (m Monster) Alive() bool { return m.Health > 0 }

// Path lists the cells of the monster's plan.
func (m Monster) Path() []Point {
	path, here := make([]Point, len(m.Plan)), m.Place
	for i := range path {
		here = here.plus(sides[strings.IndexByte(moveKeys, m.Plan[i])])
		path[i] = here
	}
	return path
}

func (m Monster) equal(other Monster) bool {
	return m.Place == other.Place && m.Health == other.Health && m.Plan == other.Plan && maps.Equal(m.Fields, other.Fields)
}

// Breeds lists the kinds of monster on the map. The caller must not change the list.
func (m *Map) Breeds() []Breed { return m.breeds }

// Monsters lists the monsters, beaten ones too. The caller must not change the list.
func (m *Map) Monsters() []Monster { return m.monsters }

// UseBreed adds a breed to the map, or replaces the one of that name, and returns its position.
func (m *Map) UseBreed(breed Breed) (int, error) {
	if i := slices.IndexFunc(m.breeds, func(b Breed) bool { return b.Name == breed.Name }); i >= 0 {
		m.breeds[i] = breed
		return i, nil
	}
	if len(m.breeds) == maxBreeds {
		return 0, fmt.Errorf("a map holds at most %d kinds of monster", maxBreeds)
	}
	m.breeds = append(m.breeds, breed)
	return len(m.breeds) - 1, nil
}

// AddMonster puts a new monster on free floor, and returns its position in Monsters.
func (m *Map) AddMonster(breed Breed, p Point) (int, error) {
	switch {
	case len(m.monsters) == maxMonsters:
		return 0, fmt.Errorf("a map holds at most %d monsters", maxMonsters)
	case !m.Walkable(p):
		return 0, fmt.Errorf("a monster cannot stand on the %s at %s", m.tileAt(p).Name, p)
	case m.MonsterAt(p) >= 0 || m.hasAvatar && p == m.avatar:
		return 0, fmt.Errorf("someone already stands at %s", p)
	}
	position, err := m.UseBreed(breed)
	if err != nil {
		return 0, err
	}
	m.diary.noteChange()
	m.monsters = append(m.monsters, Monster{Breed: position, Place: p, Health: breed.Health})
	return len(m.monsters) - 1, nil
}

// MonsterAt returns the position in Monsters of the living monster at p, or -1.
func (m *Map) MonsterAt(p Point) int {
	m.effort += len(m.monsters) / 8
	for i := range m.monsters {
		if m.monsters[i].Place == p && m.monsters[i].Health > 0 {
			return i
		}
	}
	return -1
}

// SetField gives a monster a field: a float64, a string or a bool. nil removes it.
func (m *Map) SetField(monster int, name string, value any) error {
	fields := map[string]any{}
	maps.Copy(fields, m.monsters[monster].Fields)
	m.effort += 40 + 25*len(fields)
	if fields[name] = value; value == nil {
		delete(fields, name)
	}
	if err := checkFields(fields); err != nil {
		return err
	}
	m.monsters[monster].Fields = fields
	return nil
}

func checkFields(fields map[string]any) error {
	if len(fields) > maxFields {
		return fmt.Errorf("a monster keeps at most %d fields", maxFields)
	}
	for name, value := range fields {
		ok := false
		switch v := value.(type) {
		case bool:
			ok = true
		case float64:
			ok = !math.IsNaN(v) && !math.IsInf(v, 0)
		case string:
			ok = len(v) <= maxText && utf8.ValidString(v)
		}
		if !ok || !isLine(name, maxName) {
			return errors.New("a monster's fields go into saves, so each needs a short name, and a finite number, a short text, true or false")
		}
	}
	return nil
}
