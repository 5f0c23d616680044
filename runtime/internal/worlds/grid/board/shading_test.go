package board

import (
	"fmt"
	"testing"

	"terrarium/stdlib/grid"
)

// BenchmarkShade draws a full layer, beside a board that has an actor in each cell instead.
func BenchmarkShade(b *testing.B) {
	for _, side := range []int{100, 1000} {
		world, _ := grid.NewWorld(side, side, 1)
		layer := world.NewLayer("heat", grid.Color{R: 255})
		layer.Update(func(at grid.Location, _ float64) float64 { return float64(1 + at.Row + at.Col) })
		b.Run(fmt.Sprint("layer/", side), func(b *testing.B) {
			for b.Loop() {
				Shade(Of(world.Sketch(), 0), []*grid.Layer{layer}, 0)
			}
		})
		crowded := grid.Sketch{Rows: side, Cols: side, Figures: make([]grid.Figure, side*side)}
		b.Run(fmt.Sprint("actors/", side), func(b *testing.B) {
			for b.Loop() {
				Of(crowded, 0)
			}
		})
	}
}
