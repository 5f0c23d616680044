package grid

// Stage is a part of a step.
type Stage uint8

// The parts of a step, in order. Opening and Closing are each one turn, the world's own.
const (
	Opening Stage = iota
	Acting
	Closing
)

// Stages is what Scripts may also offer, to give a world turns of its own.
type Stages interface {
	// HasTurn is asked as a step begins.
	HasTurn(*World, Stage) bool
	TakeTurn(*World, Stage)
}

// opener and closer stand for the world among the turns of a step.
var opener, closer = &Actor{class: new(Class)}, &Actor{class: new(Class)}

func stageOf(turn *Actor) Stage {
	switch turn {
	case opener:
		return Opening
	case closer:
		return Closing
	}
	return Acting
}

// Stage returns the part that an unfinished step has reached. Between steps it is Closing.
func (w *World) Stage() Stage {
	if !w.Interrupted() {
		return Closing
	}
	return stageOf(w.turns[w.nextTurn])
}

// lineUp settles the turns of a new step.
func (r Rules) lineUp(w *World) {
	stages, _ := r.Scripts.(Stages)
	w.turns, w.nextTurn = emptied(w.turns, w.count+2), 0
	if stages != nil && stages.HasTurn(w, Opening) {
		w.turns = append(w.turns, opener)
	}
	first := len(w.turns)
	if w.turns = append(w.turns, w.Actors()...); w.shuffled {
		for actors := w.turns[first:]; len(actors) > 1; actors = actors[1:] {
			other := w.placement.Below(len(actors))
			actors[0], actors[other] = actors[other], actors[0]
		}
	}
	if stages != nil && stages.HasTurn(w, Closing) {
		w.turns = append(w.turns, closer)
	}
}

// shuffledBatch is how many actors of a shuffled step are read ahead at once.
const shuffledBatch = 32

// readShuffledAhead is readAhead for actors that lie all over the memory. Scripts that offer a method
// ReadAhead do the same for their half of each.
func (r Rules) readShuffledAhead(turns []*Actor) {
	turns = turns[:min(len(turns), shuffledBatch)]
	readAhead(turns)
	if scripts, ok := r.Scripts.(interface{ ReadAhead([]*Actor) }); ok {
		scripts.ReadAhead(turns)
	}
}
