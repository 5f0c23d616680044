package grid

import (
	"errors"
	"fmt"
	"sync/atomic"

	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

// mostTargets is how many earlier selections an open form can still act on.
const mostTargets = 200

// targetCount numbers the selected actors of all worlds, so that a form never acts on another world's.
var targetCount atomic.Int64

// selection is the cell that a view has pointed at. It keeps to the first actor that it finds there.
type selection struct {
	cell  *grid.Location
	actor *grid.Actor
	// targets holds the actors selected lately, the present one last. An action's ID names its own.
	targets []target
}

type target struct {
	name  string
	actor *grid.Actor
}

func (s *subject) selectCell(cell *scene.Cell) {
	if s.cell, s.actor = nil, nil; cell != nil && s.world.IsValid(grid.Location(*cell)) {
		s.cell = new(s.world.Wrap(grid.Location(*cell)))
		s.selected()
	}
}

// selected returns the selected cell and actor. The actor is nil if it has left.
func (s *subject) selected() (grid.Location, *grid.Actor) {
	if s.actor == nil && s.world.At(*s.cell) != nil {
		s.actor = s.world.At(*s.cell)
		if len(s.targets) == 0 || s.targets[len(s.targets)-1].actor != s.actor {
			s.targets = append(s.targets[max(0, len(s.targets)-mostTargets):], target{fmt.Sprint(targetCount.Add(1)), s.actor})
		}
	}
	actor := s.inWorld(s.actor)
	if actor != nil {
		*s.cell = actor.Location()
	}
	return *s.cell, actor
}

// inWorld returns the actor, or nil if it has left. Running past steps again may have made it anew.
func (s *subject) inWorld(actor *grid.Actor) *grid.Actor {
	if actor == nil || actor.World() == s.world {
		return actor
	}
	for _, other := range s.world.Actors() {
		if other.ID() == actor.ID() && other.Class() == actor.Class() {
			return other
		}
	}
	return nil
}

func (s *subject) inspector() *scene.Inspector {
	if s.cell == nil {
		return nil
	}
	at, actor := s.selected()
	shown := &scene.Inspector{Cell: scene.Cell(at), Title: "Empty cell " + at.String()}
	if actor != nil {
		shown.Title, shown.Fields = actor.String(), append(fieldsOf(actor), s.layersAt(at)...)
		shown.Actions = aimedAt(s.targets[len(s.targets)-1].name, methodActions(actor))
		return shown
	}
	if s.actor != nil {
		shown.Title = "The " + s.actor.Class().Name + " is gone"
		shown.Fields = []scene.Field{{Name: at.String(), Value: "is empty"}}
	}
	if other := s.world.At(at); other != nil {
		shown.Fields[0].Value = "holds another actor: " + other.Class().Name + ". Choose the cell again to see it."
	} else {
		shown.Actions = aimedAt(fmt.Sprintf("%d,%d", at.Row, at.Col), s.placeActions())
	}
	shown.Fields = append(shown.Fields, s.layersAt(at)...)
	return shown
}

func aimedAt(target string, actions []scene.Action) []scene.Action {
	for i := range actions {
		actions[i].ID += "@" + target
	}
	return actions
}

// placeOf returns where an action is to happen: at its own cell or actor, whatever has been
// selected or has moved since its form was opened. With no target it is the selection.
func (s *subject) placeOf(name string, placing bool) (at grid.Location, err error) {
	if name == "" && s.cell == nil {
		return at, errors.New("choose a cell first")
	}
	var actor *grid.Actor
	if name == "" {
		at, actor = s.selected()
	} else if placing {
		if _, err := fmt.Sscanf(name, "%d,%d", &at.Row, &at.Col); err != nil {
			return at, errors.New("choose a cell first")
		}
	}
	if placing {
		if other := s.world.At(at); other != nil {
			return at, fmt.Errorf("nothing was placed, because that cell is taken by the %v", other)
		}
		if s.cell != nil && *s.cell == at {
			s.actor = nil // the selection takes up the new actor
		}
		return at, nil
	}
	for _, earlier := range s.targets {
		if earlier.name == name {
			actor = earlier.actor
		}
	}
	if actor = s.inWorld(actor); actor == nil {
		return at, errors.New("nothing was called, because that actor has left the world")
	}
	return actor.Location(), nil
}
