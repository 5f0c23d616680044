package bindings

import (
	luagrid "terrarium/bindings/internal/grid"
	"terrarium/internal/readout"
	"terrarium/stdlib/grid"
)

// Slider is a control for a field of a class. Env.Sliders lists them.
type Slider = luagrid.Slider

// Readouts returns a copy of a world's facts and series.
func Readouts(world *grid.World) readout.Set { return luagrid.Readouts(world) }
