package grid

import "slices"

// Snapshot is a world at one moment, with which it can be put back exactly.
type Snapshot struct {
	world   *World
	inside  []actorState
	outside []actorState
	waiting []*Actor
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
	s := &Snapshot{world: w, inside: make([]actorState, w.count), waiting: slices.Clone(w.turns[w.nextTurn:]), progress: w.progress}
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
func (s *Snapshot) Bytes() int { return 160 + 32*(len(s.inside)+len(s.outside)) + 8*len(s.waiting) }

// Restore puts the world back. The same actors return, so references to them stay good.
func (s *Snapshot) Restore() {
	w := s.world
	for _, a := range w.Actors() {
		w.lift(a)
	}
	for _, state := range slices.Concat(s.inside, s.outside) {
		if a := state.actor; a.world != nil {
			a.world.lift(a)
		}
		state.actor.direction, state.actor.color = state.direction, state.color
	}
	for _, state := range s.inside {
		w.put(state.actor, state.location)
	}
	lastID := w.lastID // actors from the undone future keep their numbers, and may be added again
	w.turns, w.nextTurn, w.progress = slices.Clone(s.waiting), 0, s.progress
	w.lastID = lastID
}

// Sketch returns the world's looks at the snapshot's moment.
func (s *Snapshot) Sketch() Sketch { return sketch(s.world.rows, s.world.cols, s.inside) }

// Actors lists the actors that were in the world, in the order of the sketch's figures.
func (s *Snapshot) Actors() []*Actor {
	actors := make([]*Actor, len(s.inside))
	for i, state := range s.inside {
		actors[i] = state.actor
	}
	return actors
}
