package dungeon

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// restore checks everything that play relies on, since anyone can write a save and its checksum.
func (s *savedGame) restore() (*Game, error) {
	if err := CheckName(s.Name); err != nil {
		return nil, err
	}
	if len(s.Past) > maxPast || len(s.Floors) == 0 || len(s.Floors) > maxFloorsAbove+1 {
		return nil, errors.New("it holds too many turns, or the wrong number of floors")
	}
	var floors []floor
	for i := range s.Floors {
		f, err := s.Floors[i].restore()
		if err != nil {
			return nil, err
		}
		floors = append(floors, f)
	}
	last := len(floors) - 1
	level := last
	for _, c := range slices.Backward(append(slices.Clip(s.Past), change{Hero: s.Hero, Avatar: s.Avatar})) {
		if level += c.Floors; level < 0 || c.Floors != 0 && (c.Floors != -1 || c.Seen != nil) {
			return nil, fmt.Errorf("turn %d leads to a floor that it does not hold", c.Hero.Turns)
		}
		if err := c.check(floors[level].m); err != nil {
			return nil, fmt.Errorf("at turn %d, %w", c.Hero.Turns, err)
		}
	}
	g := &Game{Hero: s.Hero, Name: s.Name, SeeAll: s.SeeAll, ShowPaths: s.ShowPaths, rng: s.Random, past: s.Past, above: floors[level:last]}
	g.standOn(floors[last])
	g.Map.avatar = s.Avatar
	return g, nil
}

func (s *savedFloor) restore() (floor, error) {
	if err := errors.Join(s.Recipe.Check(), s.checkKinds()); err != nil {
		return floor{}, err
	}
	m, err := New(s.Recipe.Width, s.Recipe.Height)
	if err != nil {
		return floor{}, err
	}
	m.Recipe, m.tiles, m.rooms, m.breeds, m.monsters = s.Recipe, s.Tiles, s.Rooms, s.Breeds, s.Monsters
	m.SetAvatar(Point{}) // the game or one of its turns says where
	if err := s.readRows(m); err != nil {
		return floor{}, err
	}
	switch {
	case len(s.Seen) != (len(m.cells)+7)/8:
		return floor{}, errors.New("the seen cells do not fit the map")
	case len(s.Rooms) > maxRooms || slices.ContainsFunc(s.Rooms, func(room Rect) bool { return !m.Bounds().Covers(room) }):
		return floor{}, errors.New("a room is off the map")
	case len(s.Monsters) > maxMonsters:
		return floor{}, errors.New("it holds too many monsters")
	}
	return floor{m, s.Seen}, change{Monsters: maps.Collect(slices.All(s.Monsters))}.check(m)
}

func (s *savedFloor) checkKinds() error {
	if len(s.Tiles) <= int(Floor) || len(s.Tiles) > maxTiles || len(s.Codes) != len(s.Tiles) || len(s.Breeds) > maxBreeds {
		return errors.New("it has the wrong number of tiles or kinds of monster")
	}
	// Unused ground also stands for all that is beyond the map, so it must do nothing.
	if unused := s.Tiles[Unused]; unused != (Tile{Appearance: unused.Appearance, Solid: true, Opaque: true}) || unused.Sign != " " {
		return errors.New("its first tile is not unused ground")
	}
	for _, tile := range s.Tiles[Wall:] {
		if err := tile.Check(); err != nil {
			return fmt.Errorf("in a tile, %w", err)
		}
	}
	for _, breed := range s.Breeds {
		if err := breed.Check(); err != nil {
			return fmt.Errorf("in a monster, %w", err)
		}
	}
	return nil
}

func (s *savedFloor) readRows(m *Map) error {
	if len(s.Rows) != m.height {
		return fmt.Errorf("it has %d rows, not %d", len(s.Rows), m.height)
	}
	for i, row := range s.Rows {
		if len(row) != m.width {
			return fmt.Errorf("row %d has %d cells, not %d", i+1, len(row), m.width)
		}
		for x := range m.width {
			tile := strings.IndexByte(s.Codes, row[x])
			if tile < 0 {
				return fmt.Errorf("row %d holds %q, which is no tile", i+1, row[x])
			}
			m.Set(Point{x, m.height - 1 - i}, TileID(tile))
		}
	}
	return nil
}

func (c change) check(m *Map) error {
	isCell := func(i int) bool { return i >= 0 && i < len(m.cells) }
	switch hero := c.Hero; {
	case !m.Has(c.Avatar):
		return errors.New("the avatar is off the map")
	case hero.Health < 0 || hero.Health > FullHealth || hero.Attack < 0 || hero.Attack > maxAmount || hero.Turns < 0:
		return errors.New("the avatar's health, attack or turns are out of range")
	case slices.ContainsFunc(c.Seen, func(i int) bool { return !isCell(i) }):
		return errors.New("a seen cell is off the map")
	}
	for _, cell := range c.Cells {
		if !isCell(cell[0]) || cell[1] < 0 || cell[1] >= len(m.tiles) {
			return errors.New("a changed cell is off the map or has no tile")
		}
	}
	for i, monster := range c.Monsters {
		known := i >= 0 && i < len(m.monsters) && monster.Breed >= 0 && monster.Breed < len(m.breeds)
		planned := len(monster.Plan) <= maxPlan && strings.Trim(monster.Plan, moveKeys) == ""
		if !known || !planned || !m.Has(monster.Place) || monster.Health < 0 || checkFields(monster.Fields) != nil {
			return errors.New("a monster makes no sense")
		}
	}
	return nil
}
