package grid

import "terrarium/stdlib/random"

// Generators returns the state of the actors' generator, and of the one that picks empty cells.
func (w *World) Generators() (draws, placement random.Source) { return w.draws, w.placement }

// Resume makes the world go on as another would that had these steps and generators.
func (w *World) Resume(steps int, draws, placement random.Source) {
	w.steps, w.draws, w.placement = steps, draws, placement
}
