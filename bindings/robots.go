package bindings

import (
	luagrid "terrarium/bindings/internal/grid"
	"terrarium/stdlib/grid"
)

type (
	// RobotProgress is how far a robot has got with its program.
	RobotProgress = luagrid.Progress
	// StartedProgram is a program that some robot of a world has begun.
	StartedProgram = luagrid.StartedProgram
)

// ProgressOf returns an actor's progress, if it is a robot.
func ProgressOf(actor *grid.Actor) (RobotProgress, bool) { return luagrid.RobotProgress(actor) }

// StartedPrograms lists the robots' programs that have run in a world so far.
func StartedPrograms(world *grid.World) []StartedProgram { return luagrid.StartedPrograms(world) }
