package checks

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

const mostLayersDrawn = 3

// shownLayer is a layer as all the boards of one failure draw it.
type shownLayer struct {
	name, color string
	most        float64
}

func layersIn(frames []frame) (shown []shownLayer) {
	for _, f := range frames {
		for _, layer := range f.world.Layers {
			at := slices.IndexFunc(shown, func(s shownLayer) bool { return s.name == layer.Name })
			if at < 0 {
				at, shown = len(shown), append(shown, shownLayer{name: layer.Name, color: layer.Color})
			}
			for _, cell := range layer.Cells {
				shown[at].most = max(shown[at].most, math.Abs(cell.Value))
			}
		}
	}
	return shown[:min(len(shown), mostLayersDrawn)]
}

// text writes the numbers as a grid. Those of a large world are listed in part.
func (s shownLayer) text(world trial.World) string {
	cells := world.Layer(s.name).Cells
	short := func(cell trial.Cell) string { return strconv.FormatFloat(cell.Value, 'g', 4, 64) }
	var rows [][]string
	if world.Rows < 0 || max(world.Rows, world.Cols) > longestSideDrawn {
		for _, cell := range cells[:min(len(cells), mostListed)] {
			rows = append(rows, []string{cell.Place().String(), short(cell)})
		}
		return fmt.Sprintf("%s, in %s:\n%s", s.name, words.Count(len(cells), "cell"), words.Table(rows, 2))
	}
	rows = [][]string{{""}}
	for col := range world.Cols {
		rows[0] = append(rows[0], strconv.Itoa(col))
	}
	for row := range world.Rows {
		rows = append(rows, append([]string{strconv.Itoa(row)}, slices.Repeat([]string{"."}, world.Cols)...))
	}
	for _, cell := range cells {
		rows[cell.Row+1][cell.Col+1] = short(cell)
	}
	return s.name + ":\n" + words.Table(rows, 2)
}

func (s shownLayer) shading(world trial.World) scene.Shading {
	shading, cells := scene.Shading{Name: s.name, Color: s.color}, world.Layer(s.name).Cells
	for _, cell := range cells[:min(len(cells), mostPieces)] {
		shading.Cells = append(shading.Cells, scene.Cell(cell.Place()))
		shading.Levels = append(shading.Levels, byte(max(1, math.Round(math.Abs(cell.Value)/s.most*255))))
	}
	return shading
}
