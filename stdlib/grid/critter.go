package grid

func (r Rules) actAsCritter(critter *Actor) error {
	if critter.world == nil {
		return nil
	}
	if err := r.processActors(critter, r.getActors(critter)); err != nil || critter.world == nil {
		return err
	}
	to := r.selectMoveLocation(critter, r.getMoveLocations(critter))
	if critter.overrides(MakeMove) {
		r.Scripts.Call(critter, MakeMove, to)
		return nil
	}
	return r.MakeMove(critter, to)
}

// GetActors returns a critter's neighbours.
func (r Rules) GetActors(critter *Actor) []*Actor {
	if critter.world == nil {
		return nil
	}
	return critter.world.Neighbors(critter.location)
}

// ProcessActors eats every actor that is neither a rock nor a critter.
func (r Rules) ProcessActors(actors []*Actor) error {
	for _, actor := range actors {
		if kind := actor.class.Kind; kind != Rock && kind != Critter {
			if err := r.remove(actor); err != nil {
				return err
			}
		}
	}
	return nil
}

// GetMoveLocations returns the empty cells around a critter.
func (r Rules) GetMoveLocations(critter *Actor) []Location {
	if critter.world == nil {
		return nil
	}
	return critter.world.EmptyAdjacent(critter.location)
}

// SelectMoveLocation picks a choice with one draw, or the critter's own cell with none.
func (r Rules) SelectMoveLocation(critter *Actor, choices []Location) *Location {
	switch {
	case critter.world == nil:
		return nil
	case len(choices) == 0:
		return new(critter.location)
	}
	return &choices[int(r.Scripts.Draw(critter.world)*float64(len(choices)))]
}

// MakeMove moves a critter without turning it. Given no cell, the critter leaves the world.
func (r Rules) MakeMove(critter *Actor, to *Location) error {
	if to == nil {
		return r.remove(critter)
	}
	return r.moveTo(critter, *to)
}

func (r Rules) getActors(critter *Actor) []*Actor {
	if critter.overrides(GetActors) {
		return r.Scripts.GetActors(critter)
	}
	return r.GetActors(critter)
}

func (r Rules) processActors(critter *Actor, actors []*Actor) error {
	if critter.overrides(ProcessActors) {
		r.Scripts.Call(critter, ProcessActors, actors)
		return nil
	}
	return r.ProcessActors(actors)
}

func (r Rules) getMoveLocations(critter *Actor) []Location {
	if critter.overrides(GetMoveLocations) {
		return r.Scripts.GetMoveLocations(critter)
	}
	return r.GetMoveLocations(critter)
}

func (r Rules) selectMoveLocation(critter *Actor, choices []Location) *Location {
	if critter.overrides(SelectMoveLocation) {
		return r.Scripts.SelectMoveLocation(critter, choices)
	}
	return r.SelectMoveLocation(critter, choices)
}
