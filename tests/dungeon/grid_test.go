package dungeon_test

import (
	"image"
	"strings"
)

// grid is a printed map. The tests judge it with no help from the product. Y counts from the top.
type grid []string

var moves = []struct {
	key  string
	step image.Point
}{{"W", image.Pt(0, -1)}, {"A", image.Pt(-1, 0)}, {"S", image.Pt(0, 1)}, {"D", image.Pt(1, 0)}}

func parseGrid(text string) grid { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

func (g grid) at(p image.Point) byte {
	if p.Y < 0 || p.Y >= len(g) || p.X < 0 || p.X >= len(g[p.Y]) {
		return ' '
	}
	return g[p.Y][p.X]
}

func (g grid) isFloor(p image.Point) bool { return g.at(p) != ' ' && g.at(p) != '#' }

func (g grid) cells(test func(image.Point) bool) (found []image.Point) {
	for y, row := range g {
		for x := range row {
			if test(image.Pt(x, y)) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func (g grid) find(sign byte) []image.Point {
	return g.cells(func(p image.Point) bool { return g.at(p) == sign })
}

// walks gives the keys of a shortest walk to each cell. A walk may end on one of the signs in
// blocking, but not pass it.
func (g grid) walks(from image.Point, blocking string) map[image.Point]string {
	keys := map[image.Point]string{from: ""}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, move := range moves {
			next := queue[0].Add(move.step)
			if _, met := keys[next]; !met && g.isFloor(next) {
				if keys[next] = keys[queue[0]] + move.key; !strings.Contains(blocking, string(g.at(next))) {
					queue = append(queue, next)
				}
			}
		}
	}
	return keys
}

// winningKeys fetches the key and goes to the exit, on a map with no monsters.
func (g grid) winningKeys() (keys string, exit image.Point, ok bool) {
	const blocking = "*oX"
	avatar, key, exits := g.find('@'), g.find('k'), g.find('X')
	if len(avatar) != 1 || len(key) != 1 || len(exits) != 1 {
		return "", exit, false
	}
	toKey, toExit := g.walks(avatar[0], blocking)[key[0]], g.walks(key[0], blocking)[exits[0]]
	return toKey + toExit, exits[0], toKey != "" && toExit != ""
}
