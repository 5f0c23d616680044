package puzzle

import (
	"math"
	"slices"

	"terrarium/bindings"
	"terrarium/runtime/internal/view/scene"
)

const expandedColor, frontierColor, pathColor, walkerColor = "#7fb2e5", "#f6c945", "#ee7b55", "#d6336c"

// places is where on its picture a search went, for a puzzle whose states are somewhere, as in a maze.
type places struct {
	cells []visit
	path  []pathCell
}

// visit says at which steps a cell first had a state that was found, and one that was expanded.
type visit struct {
	scene.Cell
	found, expanded int
}

type pathCell struct {
	scene.Cell
	move int
}

func placesOf(puzzles bindings.Puzzles, search *bindings.Search, on bindings.StateDrawing) *places {
	p, index := &places{}, map[scene.Cell]int{}
	for _, node := range search.Record.Nodes {
		at, ok := puzzles.Place(search, node.State, on)
		if !ok {
			continue
		}
		cell := scene.Cell(at)
		if _, known := index[cell]; !known {
			index[cell], p.cells = len(p.cells), append(p.cells, visit{cell, node.Found, math.MaxInt})
		}
		if first := &p.cells[index[cell]].expanded; node.Expanded > 0 {
			*first = min(*first, node.Expanded)
		}
	}
	for move, state := range search.Path {
		if at, ok := puzzles.Place(search, state, on); ok {
			p.path = append(p.path, pathCell{scene.Cell(at), move})
		}
	}
	return p
}

// shade tints the cells as they were at a step. recorded is the last step that is an expansion.
func (p *places) shade(b *scene.Board, step, recorded int) {
	if len(p.cells) == 0 {
		return
	}
	var expanded, frontier, path []scene.Cell
	for _, cell := range p.cells {
		if cell.expanded <= step {
			expanded = append(expanded, cell.Cell)
		} else if cell.found <= step {
			frontier = append(frontier, cell.Cell)
		}
	}
	for _, cell := range p.path {
		if recorded+1+cell.move <= step {
			path = append(path, cell.Cell)
		}
	}
	if b.Unbounded { // it keeps one size for the whole search
		for _, cell := range p.cells {
			include(b, cell.Cell)
		}
		for _, cell := range p.path {
			include(b, cell.Cell)
		}
	}
	b.Shadings = append(b.Shadings, shading(b, "expanded", expandedColor, expanded), shading(b, "frontier", frontierColor, frontier), shading(b, "path", pathColor, path))
}

func include(b *scene.Board, cell scene.Cell) {
	bottom, right := max(b.Top+b.Rows, cell.Row+1), max(b.Left+b.Cols, cell.Col+1)
	b.Top, b.Left = min(b.Top, cell.Row), min(b.Left, cell.Col)
	b.Rows, b.Cols = bottom-b.Top, right-b.Left
}

func has(b *scene.Board, cell scene.Cell) bool {
	return cell.Row >= b.Top && cell.Row < b.Top+b.Rows && cell.Col >= b.Left && cell.Col < b.Left+b.Cols
}

// denseCells is how many levels a shading of the whole board has; 0 where it should list its cells.
func denseCells(b *scene.Board) int {
	const longestSide = 500
	if b.Unbounded || max(b.Rows, b.Cols) > longestSide {
		return 0
	}
	return b.Rows * b.Cols
}

func shading(b *scene.Board, name, color string, cells []scene.Cell) scene.Shading {
	cells = slices.DeleteFunc(cells, func(cell scene.Cell) bool { return !has(b, cell) })
	s := scene.Shading{Name: name, Color: color, Levels: make([]byte, denseCells(b))}
	if len(s.Levels) == 0 {
		s.Cells, s.Levels = cells, slices.Repeat([]byte{math.MaxUint8}, len(cells))
		return s
	}
	for _, cell := range cells {
		s.Levels[cell.Row*b.Cols+cell.Col] = math.MaxUint8
	}
	return s
}

// standAt shows where the present state is: with a ball, unless the picture has something there.
func standAt(b *scene.Board, cell scene.Cell) {
	const walkerID = math.MaxInt32
	const followedSide = 120 // the page closes in on a map that has a focus, and a smaller one is better seen whole
	if !has(b, cell) {
		return
	}
	if b.Terrain == nil || max(b.Rows, b.Cols) > followedSide {
		b.Focus = &cell
	}
	if slices.ContainsFunc(b.Pieces, func(p scene.Piece) bool { return p.Cell == cell }) {
		b.Marks = append(b.Marks, scene.Mark{Cell: cell, Color: walkerColor})
		return
	}
	b.Pieces = append(b.Pieces, scene.Piece{ID: walkerID, Cell: cell, Appearance: scene.Appearance{Name: "this state", Look: "ball", Sign: "o", Color: walkerColor}})
}
