package grid

import (
	"runtime"

	"terrarium/stdlib/grid"
)

// These bring actors into the processor's cache. In a loop this short the reads overlap, whereas
// the code that then uses the actors would wait for each in turn.

// ReadAhead reads what an act needs.
func (overrides) ReadAhead(actors []*grid.Actor) {
	sum := 0
	for _, actor := range actors {
		if o, ok := actor.Script.(*actorObject); ok {
			place, _ := o.place.(location)
			sum += oneIf(o.IsUnused()) + oneIf(o.Methods == nil) + place.Row
		}
	}
	runtime.KeepAlive(sum)
}

// readFieldsAhead reads the first field of the first few hundred.
func readFieldsAhead(actors []*grid.Actor) {
	sum := 0
	for _, actor := range actors[:min(len(actors), 256)] {
		if o, ok := actor.Script.(*actorObject); ok {
			sum += oneIf(o.IsUnused())
		}
	}
	runtime.KeepAlive(sum)
}
