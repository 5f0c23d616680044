package grid

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

var _ live.Programmed = (*subject)(nil)

// ChangedProgram names a robot's class whose program has run here, and has now been saved.
func (s *subject) ChangedProgram(outcome loader.Outcome) string {
	for _, started := range bindings.StartedPrograms(s.world) {
		files := s.Scripts.Definitions.DrawsOn(started.Lineage, started.Source)
		if slices.ContainsFunc(outcome.Loaded, func(saved string) bool { return slices.Contains(files, saved) }) {
			return started.Lineage[0]
		}
	}
	return ""
}

// shownRobot returns the selected robot, or else the one that entered the world first, or nil.
func (s *subject) shownRobot() (shown *grid.Actor) {
	for _, actor := range s.world.Actors() {
		if _, isRobot := bindings.ProgressOf(actor); !isRobot {
			continue
		}
		if s.actor != nil && actor.ID() == s.actor.ID() {
			return actor
		}
		if shown == nil || actor.ID() < shown.ID() {
			shown = actor
		}
	}
	return shown
}

// robotListing shows a robot's program, with the line of its last action.
func (s *subject) robotListing() *scene.Listing {
	robot := s.shownRobot()
	if robot == nil {
		return nil
	}
	progress, _ := bindings.ProgressOf(robot)
	// A finished program may have begun before any number of saves, so its text is taken afresh.
	function, _ := bindings.FieldOf(robot, "run").(*lua.LFunction)
	listing := &scene.Listing{Live: true, Outcome: scene.Line{Text: robotState(robot, progress)}}
	if task, ok := progress.Task.(*vm.Task); ok && task.Function != nil {
		function, listing.Current = task.Function, task.Line
		describeCalls(listing, task)
	}
	if function == nil || function.IsG {
		return nil
	}
	source, main := s.Scripts.Origin(function.Proto)
	if main == nil {
		return nil
	}
	listing.File = source.Name
	listing.Lines = scene.SourceLines(trace.Lines(&source), max(listing.Current, function.Proto.LineDefined))
	return listing
}

func robotState(robot *grid.Actor, progress bindings.RobotProgress) string {
	switch name := robot.Class().Name; {
	case progress.Failed:
		return name + " has stopped at an error."
	case progress.Finished:
		return name + " has finished its program."
	case progress.Run == nil:
		return name + " starts at the next step."
	case progress.Waiting > 0:
		return fmt.Sprintf("%s waits for %s.", name, words.Count(progress.Waiting, "more step"))
	default:
		return fmt.Sprintf("%v did this line.", robot)
	}
}

// describeCalls adds the lines that wait for the present one, and the variables of them all.
func describeCalls(listing *scene.Listing, task *vm.Task) {
	const mostCalls, mostVariables = 5, 20
	frames := task.Frames()
	for i, frame := range frames[:min(len(frames), mostCalls+1)] {
		if i > 0 || frame.Function != task.Function {
			listing.Calls = slices.Insert(listing.Calls, 0, trace.Place{File: frame.Source, Line: frame.Line}.String())
		}
		for _, v := range frame.Variables() {
			isHidden := slices.ContainsFunc(listing.Variables, func(inner scene.Field) bool { return inner.Name == v.Name })
			isDull := v.Name == "self" || v.Name == "_" || v.Name == "arg" || v.Value.Type() == lua.LTFunction
			if !isHidden && !isDull && len(listing.Variables) < mostVariables {
				listing.Variables = append(listing.Variables, scene.Field{Name: v.Name, Value: inspect.Brief(v.Value)})
			}
		}
	}
}

// idleRemark says why a robot ran no line in its turn, or returns "".
func idleRemark(actor *grid.Actor) string {
	if actor == nil {
		return ""
	}
	progress, _ := bindings.ProgressOf(actor)
	if task, ok := progress.Task.(*vm.Task); ok && progress.Waiting > 0 && task.Function != nil {
		return fmt.Sprintf("It was still waiting, as %v told it to.", trace.Place{File: task.Function.Proto.SourceName, Line: task.Line})
	} else if progress.Finished {
		return "Its program had finished, so it did nothing."
	}
	return ""
}

// takesAStep reports whether a method is one that only a robot's own program may call.
func takesAStep(actor *grid.Actor, method string) bool {
	_, isRobot := bindings.ProgressOf(actor)
	return isRobot && slices.Contains([]string{"run", "move", "turn_left", "turn_right", "wait"}, method)
}
