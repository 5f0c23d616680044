package grid

import (
	"errors"
	"fmt"
	"math"
)

// Method is a set of the built-in methods that a script can override.
type Method uint16

// The methods that built-in code calls through an actor's class.
const (
	Act Method = 1 << iota
	SetDirection
	SetColor
	MoveTo
	Remove
	CanMove
	Move
	Turn
	GetActors
	ProcessActors
	GetMoveLocations
	SelectMoveLocation
	MakeMove
)

// Scripts is what the rules need from the scripting layer. Its methods report a script's failure
// by panicking; a world stays whole when they do.
type Scripts interface {
	// Call runs an overridden method that returns nothing. argument is nil, a direction, a Color,
	// a *Location or a []*Actor.
	Call(actor *Actor, method Method, argument any)
	CanMove(bug *Actor) bool
	GetActors(critter *Actor) []*Actor
	GetMoveLocations(critter *Actor) []Location
	SelectMoveLocation(critter *Actor, choices []Location) *Location
	// Draw returns the next number in [0, 1) for an actor of the world.
	Draw(*World) float64
	// FlowerClass returns the class of the flowers that bugs drop.
	FlowerClass() *Class
}

// Rules holds the built-in methods. The exported ones are the built-in bodies; they call one
// another through the actor's class, so that a script's override changes them all.
type Rules struct{ Scripts Scripts }

func (a *Actor) overrides(method Method) bool { return a.class.Overridden&method != 0 }

// Step lets each actor act once, in row order or shuffled. After a failure the next call goes on with the
// actor that failed, so that nobody acts twice. It returns how many of each kind took a turn.
func (r Rules) Step(w *World) (acted [Critter + 1]int, err error) { return r.StepTo(w, AllTurns) }

// AllTurns is the number of turns with which StepTo finishes a step.
const AllTurns = math.MaxInt

// StepTo is Step, but leaves the step unfinished once it has had that many turns and has more to come.
func (r Rules) StepTo(w *World, turns int) (acted [Critter + 1]int, err error) {
	if w.stepping {
		return acted, errors.New("this world is in the middle of a step. An actor cannot step its own world: act is already called once in each step")
	}
	w.stepping = true
	defer func() { w.stepping = false }()
	if !w.Interrupted() {
		r.lineUp(w)
	}
	for ; w.nextTurn < len(w.turns); w.nextTurn++ {
		if w.nextTurn >= turns {
			w.announce(nil)
			return acted, nil
		}
		if w.nextTurn%batch == 0 && w.count > cachedActors {
			w.readCellsAhead(w.turns[w.nextTurn:])
		}
		if w.shuffled && w.nextTurn%shuffledBatch == 0 {
			r.readShuffledAhead(w.turns[w.nextTurn:])
		}
		actor := w.turns[w.nextTurn]
		if actor.world == w {
			w.announce(actor)
		} else if stage := stageOf(actor); stage != Acting {
			if w.OnOwnTurn != nil {
				w.OnOwnTurn(stage)
			}
			r.Scripts.(Stages).TakeTurn(w, stage)
			continue
		}
		switch acted[actor.class.Kind]++; {
		case actor.world != w:
		case actor.class.Overridden == 0 && actor.class.Kind == Flower: // by far the commonest
			actor.color = actor.color.Darker()
		case actor.overrides(Act):
			r.Scripts.Call(actor, Act, nil)
		default:
			if err := r.ActAs(actor.class.Kind, actor); err != nil {
				return acted, fmt.Errorf("the %v could not act: %w", actor, err)
			}
		}
	}
	w.announce(nil)
	w.steps++
	return acted, nil
}

func (w *World) announce(actor *Actor) {
	if w.OnTurn != nil {
		w.OnTurn(actor)
	}
}

// ActAs runs the act of a built-in class.
func (r Rules) ActAs(kind Kind, actor *Actor) error {
	switch kind {
	case PlainActor:
		r.setDirection(actor, actor.Direction()+halfCircle)
	case Flower:
		r.setColor(actor, actor.color.Darker())
	case Bug:
		return r.actAsBug(actor)
	case Critter:
		return r.actAsCritter(actor)
	}
	return nil
}

// Add puts an actor into a world, and removes whoever held the cell.
func (r Rules) Add(w *World, actor *Actor, at Location) error {
	if err := w.Check(at); err != nil {
		return err
	}
	if at = w.Wrap(at); actor.world == nil {
		r.vacate(w, at, actor)
	}
	if actor.world != nil {
		return fmt.Errorf("this %s is already in a world, at %v. Move it with move_to, or make a new one with %s()", actor.class.Name, actor.location, actor.class.Name)
	}
	w.put(actor, at)
	return nil
}

// MoveTo moves an actor to any cell of its world, and removes whoever held the cell.
func (r Rules) MoveTo(actor *Actor, to Location) error {
	w := actor.world
	if w == nil {
		return fmt.Errorf("this %s is in no world, so it cannot move. Add it first with world:add", actor.class.Name)
	}
	to = w.Wrap(to)
	if err := w.Check(to); err != nil || to == actor.location {
		return err
	}
	r.vacate(w, to, actor)
	if actor.world == w { // the occupant's own remove may have removed the mover too
		w.lift(actor)
		w.put(actor, to)
	}
	return nil
}

// Remove takes an actor out of its world.
func (r Rules) Remove(actor *Actor) error {
	if actor.world == nil {
		return fmt.Errorf("this %s is in no world, so it cannot be removed. It was removed already, or never added", actor.class.Name)
	}
	actor.world.lift(actor)
	return nil
}

// Take removes and returns the occupant of a cell, if it has one.
func (r Rules) Take(w *World, at Location) (*Actor, error) {
	occupant := w.At(at)
	if occupant == nil {
		return nil, w.Check(at)
	}
	return occupant, r.remove(occupant)
}

// vacate empties a cell for a newcomer, even if the occupant's own remove does not leave.
func (r Rules) vacate(w *World, at Location, newcomer *Actor) {
	occupant := w.cells.get(at)
	if occupant != nil && occupant.overrides(Remove) {
		r.Scripts.Call(occupant, Remove, nil)
		occupant = w.cells.get(at)
	}
	if occupant != nil && occupant != newcomer {
		w.lift(occupant)
	}
}

func (r Rules) setDirection(actor *Actor, direction int) {
	if actor.overrides(SetDirection) {
		r.Scripts.Call(actor, SetDirection, direction)
		return
	}
	actor.SetDirection(direction)
}

func (r Rules) setColor(actor *Actor, color Color) {
	if actor.overrides(SetColor) {
		r.Scripts.Call(actor, SetColor, color)
		return
	}
	actor.color = color
}

func (r Rules) moveTo(actor *Actor, to Location) error {
	if actor.overrides(MoveTo) {
		r.Scripts.Call(actor, MoveTo, new(to))
		return nil
	}
	return r.MoveTo(actor, to)
}

func (r Rules) remove(actor *Actor) error {
	if actor.overrides(Remove) {
		r.Scripts.Call(actor, Remove, nil)
		return nil
	}
	return r.Remove(actor)
}
