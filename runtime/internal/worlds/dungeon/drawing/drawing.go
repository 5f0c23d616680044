// Package drawing turns dungeon maps into the boards of scenes.
package drawing

import (
	"fmt"
	"hash/crc32"
	"slices"

	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/dungeon"
)

const (
	avatarColor  = "#ffe9a8"
	problemColor = "#ff4040"

	// How bright a cell with no light on it is drawn.
	inView     = 175
	remembered = 105
)

// CellOf is the cell of a board that shows a place on its map.
func CellOf(m *dungeon.Map, p dungeon.Point) scene.Cell {
	return scene.Cell{Row: m.Bounds().Height - 1 - p.Y, Col: p.X}
}

// PointOf is the place on a map of a cell of its board.
func PointOf(m *dungeon.Map, cell scene.Cell) dungeon.Point {
	return dungeon.Point{X: cell.Col, Y: m.Bounds().Height - 1 - cell.Row}
}

// EachCell visits the map in the order of a scene's terrain.
func EachCell(m *dungeon.Map, visit func(i int, p dungeon.Point)) {
	size := m.Bounds()
	for row := range size.Height {
		for x := range size.Width {
			visit(row*size.Width+x, dungeon.Point{X: x, Y: size.Height - 1 - row})
		}
	}
}

func appearance(a dungeon.Appearance) scene.Appearance {
	return scene.Appearance{Name: a.Name, Look: a.Look, Sign: a.Sign, Color: a.Color}
}

func avatarAppearance(name string) scene.Appearance {
	return scene.Appearance{Name: name, Look: "hero", Sign: "@", Color: avatarColor}
}

func brightness(light uint8) byte {
	return byte(inView + int(light)*(255-inView)/dungeon.FullLight)
}

// WholeBoard shows all of a map, with its lamplight if it has lamps.
func WholeBoard(m *dungeon.Map, avatarName string) *scene.Board {
	board := boardOf(m, avatarName, func(dungeon.Point) bool { return true })
	if slices.ContainsFunc(m.Tiles(), func(tile dungeon.Tile) bool { return tile.Light > 0 }) {
		lighting := m.Lighting()
		light := make([]byte, len(lighting))
		EachCell(m, func(i int, p dungeon.Point) { light[i] = brightness(lighting[p.Y*board.Cols+p.X]) })
		board.Terrain.Light = light
	}
	return board
}

// boardOf shows every tile, the avatar, and the monsters whose places pass a test.
func boardOf(m *dungeon.Map, avatarName string, shown func(dungeon.Point) bool) *scene.Board {
	size := m.Bounds()
	terrain := &scene.Terrain{Cells: make([]byte, size.Width*size.Height)}
	for _, tile := range m.Tiles() {
		terrain.Tiles = append(terrain.Tiles, appearance(tile.Appearance))
	}
	terrain.Tiles[dungeon.Unused].Name = "nothing"
	EachCell(m, func(i int, p dungeon.Point) { terrain.Cells[i] = byte(m.At(p)) })

	// A redrawn map keeps its ID, so that the view stays where the user has scrolled it.
	id := crc32.ChecksumIEEE(fmt.Append(nil, m.Recipe.Seed, size))
	board := &scene.Board{ID: int(id >> 1), Rows: size.Height, Cols: size.Width, CountsXY: true, Terrain: terrain, Pieces: []scene.Piece{}}
	for i, monster := range m.Monsters() {
		if monster.Alive() && shown(monster.Place) {
			look := appearance(m.Breeds()[monster.Breed].Appearance)
			look.Name = fmt.Sprintf("%s (health %d)", look.Name, monster.Health)
			board.Pieces = append(board.Pieces, scene.Piece{ID: i + 2, Cell: CellOf(m, monster.Place), Appearance: look})
		}
	}
	if avatar, ok := m.Avatar(); ok {
		board.Pieces = append(board.Pieces, scene.Piece{ID: 1, Cell: CellOf(m, avatar), Appearance: avatarAppearance(avatarName)})
	}
	return board
}

// GameBoard shows what the player knows. What was never seen is left out, not just dark, so that
// pointing at it gives nothing away.
func GameBoard(g *dungeon.Game) *scene.Board {
	m, view := g.Map, g.View()
	known := func(p dungeon.Point) bool { return m.Has(p) && (g.SeeAll || g.Seen(p)) }
	board := boardOf(m, g.Name, func(p dungeon.Point) bool { return g.SeeAll || view[p] > 0 })
	light := make([]byte, len(board.Terrain.Cells))
	var lighting []uint8
	if g.SeeAll {
		lighting = m.Lighting()
	}
	EachCell(m, func(i int, p dungeon.Point) {
		switch {
		case g.SeeAll:
			light[i] = brightness(lighting[p.Y*board.Cols+p.X])
		case known(p):
			light[i] = remembered
		default:
			board.Terrain.Cells[i] = byte(dungeon.Unused)
		}
	})
	for p, lit := range view {
		cell := CellOf(m, p)
		light[cell.Row*board.Cols+cell.Col] = brightness(lit)
	}
	board.Terrain.Light = light
	avatar, _ := m.Avatar()
	board.Focus = new(CellOf(m, avatar))

	for _, monster := range m.Monsters() {
		for _, p := range monster.Path() {
			if g.ShowPaths && monster.Alive() && p != avatar && known(p) {
				board.Marks = append(board.Marks, scene.Mark{Cell: CellOf(m, p), Color: m.Breeds()[monster.Breed].Color})
			}
		}
	}
	return board
}

// Picture shows a whole map, with its problems marked.
func Picture(m *dungeon.Map, title string) scene.Scene {
	board := WholeBoard(m, "avatar")
	MarkProblems(board, m, m.Problems())
	return scene.Scene{Title: title, Board: board}
}

// MarkProblems marks the place of each problem.
func MarkProblems(board *scene.Board, m *dungeon.Map, problems []dungeon.Problem) {
	for _, problem := range problems {
		board.Marks = append(board.Marks, scene.Mark{Cell: CellOf(m, problem.Place), Color: problemColor})
	}
}

// Legend lists the avatar, and the things and monsters that a map can have.
func Legend(m *dungeon.Map) []scene.Appearance {
	entries := []scene.Appearance{avatarAppearance("you")}
	for _, tile := range m.Tiles()[dungeon.Floor+1:] {
		entries = append(entries, appearance(tile.Appearance))
	}
	for _, breed := range m.Breeds() {
		entries = append(entries, appearance(breed.Appearance))
	}
	return entries
}
