package board

import (
	"math"

	"terrarium/internal/readout"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

// MostListedCells bounds the cells of one shading on a board too large to be shaded whole.
const MostListedCells = 100_000

// Shade draws layers on a board, which grows to hold them if it is unbounded. Numbers below 0 get a
// shading of their own. It returns the names of the layers that have too many cells to draw them all.
func Shade(board *scene.Board, layers []*grid.Layer, margin int) (cutShort []string) {
	for _, layer := range layers {
		low, high := layer.Range()
		add := func(most float64, color grid.Color) {
			shading, whole := shadingOf(board, layer, most)
			shading.Color = visible(color).String()
			if board.Shadings = append(board.Shadings, shading); !whole {
				cutShort = append(cutShort, layer.Name())
			}
		}
		if high > 0 || low == 0 {
			add(fullValue(high), layer.Color())
		}
		if low < 0 {
			add(-fullValue(-low), contrasting(layer.Color()))
		}
	}
	if used := board.Shaded(); board.Unbounded && !used.Empty() {
		used = used.Inset(-margin)
		if len(board.Pieces) > 0 {
			used = used.Union(board.Cells())
		}
		board.Top, board.Left, board.Rows, board.Cols = used.Min.Y, used.Min.X, used.Dy(), used.Dx()
	}
	return cutShort
}

// fullValue is the number that gets the full colour. A round one keeps the picture steady from step to step.
func fullValue(largest float64) float64 {
	const fewStates = 12
	if largest == math.Trunc(largest) && largest <= fewStates {
		return max(1, largest)
	}
	return readout.RoundUp(largest)
}

// visible darkens white, which pale ground would hide.
func visible(c grid.Color) grid.Color {
	const palest, by = 215, 55
	if min(c.R, c.G, c.B) > palest {
		return grid.Color{R: c.R - by, G: c.G - by, B: c.B - by/2}
	}
	return c
}

func contrasting(c grid.Color) grid.Color {
	if c.B > c.R {
		return grid.Color{R: 0xd9, G: 0x48, B: 0x1c}
	}
	return grid.Color{R: 0x1f, G: 0x5f, B: 0xd0}
}

// shadingOf shades the cells whose numbers have the sign of most.
func shadingOf(board *scene.Board, layer *grid.Layer, most float64) (shading scene.Shading, whole bool) {
	const alwaysCovered = 256 * 256 // cells
	shading = scene.Shading{Name: layer.Name(), Levels: []byte{}}
	covered := layer.FullPatches() > 0 && (board.Rows*board.Cols <= alwaysCovered || 16*layer.Patches() > layer.FullPatches())
	if covered {
		shading.Levels = make([]byte, board.Rows*board.Cols)
	}
	for at, value := range layer.All() {
		if shading.Most == "" && value != 1 { // a layer of 0 and 1 needs no scale
			shading.Most = readout.Exact(most)
		}
		share := value / most
		level := byte(math.Round(max(0, share) * 255))
		if share > 0 && math.Abs(value) >= 1 { // one of something stays in sight beside a thousand
			level = max(level, 1)
		}
		switch {
		case covered:
			shading.Levels[at.Row*board.Cols+at.Col] = level
		case level == 0:
		case len(shading.Cells) == MostListedCells:
			return shading, false
		default:
			shading.Levels, shading.Cells = append(shading.Levels, level), append(shading.Cells, scene.Cell(at))
		}
	}
	return shading, true
}
