package grid

import (
	"cmp"
	"fmt"
	"slices"

	"terrarium/bindings"
	"terrarium/internal/readout"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/grid/board"
	"terrarium/stdlib/grid"
)

// margin is the empty cells shown around the actors of an unbounded world.
const margin = 2

// Scene describes the world.
func (s *subject) Scene() scene.Scene {
	present := s.now()
	s.showCharts(&present, s.reached)
	if s.world.Interrupted() {
		present.Status = append(present.Status, "the next step is unfinished")
	}
	present.Inspector = s.inspector()
	s.followPlayer(present.Board)
	return present
}

// Film returns the steps that led to the present, or the latest of them if they are too many.
func (s *subject) Film() []scene.Scene {
	var film []scene.Scene
	pieces, now := 0, s.world.Steps()
	s.visit(now-picture.MaxFrames+1, func() bool {
		if s.world.Steps() < now {
			film = append(film, s.frame())
			pieces += film[len(film)-1].Weight()
			if speed := s.Speed(); speed > 0 {
				film[len(film)-1].StepMillis = 1000 / speed
			}
		}
		for pieces > min(live.MostFilmPieces, 4*s.mostDrawn()) {
			pieces -= film[0].Weight()
			film = slices.Delete(film, 0, 1)
		}
		return true
	})
	return append(film, s.frame())
}

// frame is the present as part of a film, which shows nothing of what lies ahead.
func (s *subject) frame() scene.Scene {
	present := s.now()
	s.showCharts(&present, readout.Set{})
	return present
}

// mostDrawn bounds the actors of a scene, which on its way to a view takes up to 1 KiB for each.
func (s *subject) mostDrawn() int {
	return 1000 * cmp.Or(s.Scripts.Config.Limits.MemoryMiB, sandbox.DefaultLimits.MemoryMiB)
}

// now draws the present, or says why not.
func (s *subject) now() scene.Scene {
	if s.world.Count() <= s.mostDrawn() {
		present := s.still(s.world.Sketch(), s.world.Steps())
		s.dress(present.Board.Pieces)
		present.Listing = s.robotListing()
		return present
	}
	rows, cols := s.world.Size()
	present := s.still(grid.Sketch{Rows: rows, Cols: cols}, s.world.Steps())
	present.Status[1] = words.Count(s.world.Count(), "actor")
	present.Message = []scene.Line{{Tone: scene.Warning, Text: fmt.Sprintf(
		"The actors are not drawn, because there are more than %s. To draw more, raise --max-memory.", sandbox.Grouped(int64(s.mostDrawn())))}}
	return present
}

func (s *subject) still(sketch grid.Sketch, step int) scene.Scene {
	present := scene.Scene{Title: s.Title, Board: board.Of(sketch, margin), Status: []string{fmt.Sprintf("step %d", step), words.Count(len(sketch.Figures), "actor")}}
	present.Board.Background = bindings.Background(s.world)
	for _, name := range board.Shade(present.Board, bindings.Layers(s.world), margin) {
		present.Message = append(present.Message, scene.Line{Tone: scene.Warning, Text: fmt.Sprintf(
			"Only the top %s cells of the layer %q are drawn.", sandbox.Grouped(board.MostListedCells), name)})
	}
	if s.world.Count() == 0 && len(present.Board.Shadings) > 0 { // a model of layers alone
		present.Status = present.Status[:1]
	}
	for _, fact := range bindings.Readouts(s.world).Facts {
		present.Facts = append(present.Facts, scene.Field{Name: fact.Name, Value: fact.Text})
	}
	s.showSliders(&present)
	if s.Finished() {
		present.Ending = bindings.Ending(s.world)
	}
	return present
}
