package grid

import "slices"

// Snapshot is a world at one moment, with which it can be put back exactly.
type Snapshot struct {
	world   *World
	inside  []actorState
	outside []actorState
	// turns and nextTurn are those of an unfinished step.
	turns    []*Actor
	nextTurn int
	progress
}

type actorState struct {
	actor     *Actor
	location  Location
	direction int16
	color     Color
}

func stateOf(a *Actor) actorState { return actorState{a, a.location, a.direction, a.color} }

// Snapshot records the world, and with it those of the given actors that are in no world.
func (w *World) Snapshot(others []*Actor) *Snapshot {
	s := &Snapshot{world: w, inside: make([]actorState, w.count), progress: w.progress}
	if w.Interrupted() {
		s.turns, s.nextTurn = slices.Clone(w.turns), w.nextTurn
	}
	for i, a := range w.Actors() {
		s.inside[i] = stateOf(a)
	}
	for _, a := range others {
		if a.world == nil {
			s.outside = append(s.outside, stateOf(a))
		}
	}
	return s
}

// Steps returns the number of steps that the world had finished.
func (s *Snapshot) Steps() int { return s.steps }

// Bytes returns about how much memory the snapshot holds.
func (s *Snapshot) Bytes() int { return 160 + 32*(len(s.inside)+len(s.outside)) + 8*len(s.turns) }

// Bytes returns about how much memory the world holds, with its actors.
func (w *World) Bytes() int {
	return 500 + 8*len(w.cells.dense) + 200*len(w.cells.blocks) + 160*w.count
}

// Restore puts the world back. The same actors return, so references to them stay good.
func (s *Snapshot) Restore() {
	lastID := s.world.lastID // actors from the undone future keep their numbers, and may be added again
	s.Rewind()
	s.world.lastID = max(lastID, s.lastID)
}

// Rewind is Restore, but new actors then get the numbers that they got the first time.
func (s *Snapshot) Rewind() {
	w := s.world
	w.empty(s.form)
	w.turns, w.nextTurn, w.progress = slices.Clone(s.turns), s.nextTurn, s.progress
	for _, state := range slices.Concat(s.inside, s.outside) {
		if a := state.actor; a.world != nil {
			a.world.lift(a)
		}
		state.actor.direction, state.actor.color = state.direction, state.color
	}
	for _, state := range s.inside {
		w.put(state.actor, state.location)
	}
}

// IsPresent reports whether the world is as the snapshot has it.
func (s *Snapshot) IsPresent() bool {
	w := s.world
	return s.progress == w.progress && (len(s.turns) > 0) == w.Interrupted() && (!w.Interrupted() || s.nextTurn == w.nextTurn) &&
		slices.EqualFunc(s.inside, w.Actors(), func(state actorState, a *Actor) bool { return state == stateOf(a) })
}

// SameButChance reports whether two snapshots of a world differ at most in its random generators.
func (s *Snapshot) SameButChance(other *Snapshot) bool {
	return s.form == other.form && s.steps == other.steps && s.lastID == other.lastID && s.nextTurn == other.nextTurn && slices.Equal(s.inside, other.inside)
}

// Outsider is an actor that is in no world, at one moment. Equal ones are of the same state.
type Outsider struct {
	actor     *Actor
	id        int32
	direction int16
	color     Color
}

// AsOutsider records an actor that is in no world.
func (a *Actor) AsOutsider() Outsider { return Outsider{a, a.id, a.direction, a.color} }

// Restore takes the actor out of any world that it has entered since, and puts it back as it was.
func (o Outsider) Restore() {
	a := o.actor
	if a.world != nil {
		a.world.lift(a)
	}
	a.id, a.direction, a.color = o.id, o.direction, o.color
}

// Sketch returns the world's looks at the snapshot's moment.
func (s *Snapshot) Sketch() Sketch { return sketch(s.rows, s.cols, s.inside) }

// Actors lists the actors that were in the world, in the order of the sketch's figures.
func (s *Snapshot) Actors() []*Actor {
	actors := make([]*Actor, len(s.inside))
	for i, state := range s.inside {
		actors[i] = state.actor
	}
	return actors
}
