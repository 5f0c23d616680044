package grid

import "terrarium/stdlib/grid"

// warnOfTrampling speaks up once for each class, when an actor is about to remove another of that
// class by moving onto it: the crowd dwindles with no other sign. Plain worlds are GridWorld's, in
// which that is the rule of the course.
func warnOfTrampling(c call, mover *grid.Actor, to grid.Location) {
	world := mover.World()
	if world == nil || worldObjectOf(world).class == nil {
		return
	}
	other := world.At(to)
	if other == nil || other == mover || other.Class() != mover.Class() || classOf(mover).warnedOfTrampling {
		return
	}
	classOf(mover).warnedOfTrampling = true
	c.Caution(func() {
		c.Fail("this removes the %v, because another %s moves onto it and a cell holds one actor. Move only if world:get(place) == nil; "+
			"to move a whole row, start with the one in front. If you mean it, call :remove() on the other first", other, mover.Class().Name)
	})
}
