package dungeon

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// String draws the map's rows, top first, each as wide as the map.
func (m *Map) String() string {
	text := make([]byte, (m.width+1)*m.height)
	at := func(p Point) int { return (m.height-1-p.Y)*(m.width+1) + p.X }
	for y := range m.height {
		row := text[at(Point{0, y}):]
		for x, cell := range m.cells[y*m.width : (y+1)*m.width] {
			row[x] = m.tiles[cell].Sign[0]
		}
		row[m.width] = '\n'
	}
	for _, monster := range m.monsters {
		if monster.Alive() {
			text[at(monster.Place)] = m.breeds[monster.Breed].Sign[0]
		}
	}
	if m.hasAvatar {
		text[at(m.avatar)] = '@'
	}
	m.effort += len(text) / 4
	return string(text[:len(text)-1])
}

// Parse reads a map as String draws it. It knows " ", "#", "." and "@". For any other sign it lays
// floor and calls place, which puts a tile or a monster there.
func Parse(text string, place func(m *Map, p Point, sign rune) error) (*Map, error) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	text = strings.Trim(text, "\n")
	width := 0
	for row := range strings.SplitSeq(text, "\n") {
		width = max(width, utf8.RuneCountInString(row))
	}
	m, err := New(width, strings.Count(text, "\n")+1)
	if err != nil {
		return nil, err
	}
	for i, row := range strings.Split(text, "\n") {
		for x, sign := range []rune(row) {
			if err := m.parseSign(Point{x, m.height - 1 - i}, sign, place); err != nil {
				return nil, fmt.Errorf("row %d from the top, column %d: %w", i+1, x+1, err)
			}
		}
	}
	m.effort += 2 * len(m.cells)
	return m, nil
}

func (m *Map) parseSign(p Point, sign rune, place func(*Map, Point, rune) error) error {
	switch sign {
	case ' ':
	case '#':
		m.Set(p, Wall)
	case '.':
		m.Set(p, Floor)
	case '@':
		if m.hasAvatar {
			return fmt.Errorf("there is already an avatar at %s", m.avatar)
		}
		m.Set(p, Floor)
		m.SetAvatar(p)
	default:
		m.Set(p, Floor)
		return place(m, p, sign)
	}
	return nil
}
