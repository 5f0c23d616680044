package grid

func (r Rules) actAsBug(bug *Actor) error {
	var free bool
	if bug.overrides(CanMove) {
		free = r.Scripts.CanMove(bug)
	} else {
		free = r.CanMove(bug)
	}
	switch {
	case free && bug.overrides(Move):
		r.Scripts.Call(bug, Move, nil)
	case free:
		return r.Move(bug)
	case bug.overrides(Turn):
		r.Scripts.Call(bug, Turn, nil)
	default:
		r.Turn(bug)
	}
	return nil
}

// CanMove reports whether the cell ahead of a bug is valid, and empty or a flower.
func (r Rules) CanMove(bug *Actor) bool {
	ahead := bug.location.Adjacent(bug.Direction())
	if bug.world == nil || !bug.world.IsValid(ahead) {
		return false
	}
	occupant := bug.world.At(ahead)
	return occupant == nil || occupant.class.Kind == Flower
}

// Move takes a bug one cell ahead and drops a flower behind it. As in the original it checks
// nothing: it destroys what is ahead, and at an edge the bug leaves the world.
func (r Rules) Move(bug *Actor) error {
	w, from := bug.world, bug.location
	if w == nil {
		return nil
	}
	var err error
	if ahead := w.Wrap(from.Adjacent(bug.Direction())); ahead == from {
		return nil // round a world one cell wide, and its flower would take its place
	} else if w.IsValid(ahead) {
		err = r.moveTo(bug, ahead)
	} else {
		err = r.remove(bug)
	}
	if err != nil {
		return err
	}
	return r.Add(w, &Actor{class: r.Scripts.FlowerClass(), color: bug.color}, from)
}

// Turn turns a bug 45 degrees to the right.
func (r Rules) Turn(bug *Actor) { r.setDirection(bug, bug.Direction()+halfRight) }
