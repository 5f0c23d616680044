package grid

import (
	"slices"

	"terrarium/stdlib/grid"
)

// duty is something that a world does before its actors act, or after. All the duties of a stage
// make one turn: if one fails, that turn is undone whole, and the step resumes with it.
type duty struct {
	// wanted is asked as the step begins, and spares the world a turn in which it does nothing.
	wanted func(*worldObject) bool
	// do is called whenever the stage has a turn, even if that was for another duty.
	do func(call, *worldObject)
}

// duties lists what a world does in a stage, in order.
func duties(stage grid.Stage) []duty {
	if stage == grid.Opening {
		return []duty{{(*worldObject).hasKeys, deliverKeys}}
	}
	return []duty{
		{(*worldObject).hasAct, actAsWorld},
	}
}

func (o overrides) HasTurn(world *grid.World, stage grid.Stage) bool {
	return slices.ContainsFunc(duties(stage), func(d duty) bool { return d.wanted(worldObjectOf(world)) })
}

func (o overrides) TakeTurn(world *grid.World, stage grid.Stage) {
	for _, d := range duties(stage) {
		d.do(o.call, worldObjectOf(world))
	}
}
