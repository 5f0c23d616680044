package grid

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

// Progress is how far a robot has got with its program.
type Progress struct {
	// Run is the function that it began; nil before its first step.
	Run *lua.LFunction
	// Task is where that is paused, as the Host's Tasks gave it; nil before the start and after the end.
	Task any
	// Waiting is the steps that are left of a wait.
	Waiting          int
	Finished, Failed bool
}

// program is the part that a robot gains at its first step.
type program struct {
	Progress
	class *class
}

func (p *program) Save(_ any, hold func(any)) (saved any, bytes int) {
	hold(p.Task)
	return p.Progress, 64
}

func (p *program) Restore(saved any) { p.Progress = saved.(Progress) }

func (p *program) savedCalls(*lua.LState) []SavedCall {
	return []SavedCall{{LeftOut: fmt.Sprintf("how far %s had got with its program, which starts again from the top", p.class.core.Name)}}
}

func progressOf(robot *actorObject) Progress {
	if p := findPart[program](&robot.object); p != nil {
		return p.Progress
	}
	return Progress{}
}

// RobotProgress returns an actor's progress, if it is a robot.
func RobotProgress(actor *grid.Actor) (Progress, bool) {
	if actor.Class().Overridden&grid.Act == 0 || !classOf(actor).isRobot() {
		return Progress{}, false
	}
	return progressOf(objectOf(actor)), true
}

const neverActs = "A robot's step ends only at move, turn_left, turn_right or wait, and this program reached none. " +
	"Put one inside the loop. To let the others act first, use self:wait()."

func actAsRobot(c call) int {
	robot, shared := selfObject(c), robotsState.Of(c.Env)
	tasks, canRun := c.Env.Host.(core.Tasks)
	switch {
	case !canRun:
		c.Fail("this host cannot pause a script, so it cannot run robots")
	case !classOf(robot.core).isRobot():
		c.Fail("a %s is not a Robot", robot.core.Class().Name)
	case slices.Contains(shared.running, robot):
		c.Fail("a robot's program cannot call its own act. To let a step pass, use self:wait()")
	case progressOf(robot).Run == nil && !startProgram(c, robot, tasks):
		return 0
	}
	p := needPart[program](&robot.object)
	noteProgram(robot, p.Run)
	switch {
	case p.Failed:
		c.RaiseError("the program of the %v has stopped at an error, and cannot go on. Start the world again", robot.core)
	case p.Finished:
	case p.Waiting > 0:
		p.Waiting--
	default:
		shared.running, p.Failed = append(shared.running, robot), true
		defer func() { shared.running = slices.Delete(shared.running, len(shared.running)-1, len(shared.running)) }()
		p.Task = tasks.Continue(c.LState, p.Task, neverActs)
		p.Finished, p.Failed = p.Task == nil, false
	}
	return 0
}

// startProgram returns false for a plain Robot that has been given no program.
func startProgram(c call, robot *actorObject, tasks core.Tasks) bool {
	k, given := classOf(robot.core), FieldOf(robot.core, "run")
	run, ok := given.(*lua.LFunction)
	switch {
	case given == lua.LNil && k.builtin:
		return false
	case given == lua.LNil:
		c.RaiseError("%s has no program. Write one in a method called run, with a small r:  function %[1]s:run()", k.core.Name)
	case !ok:
		c.Wrong(given, k.core.Name+".run", "a function")
	}
	*needPart[program](&robot.object) = program{Progress{Run: run, Task: tasks.NewTask(c.LState, run, robot.self)}, k}
	return true
}

// StartedProgram is a program that some robot of a world has begun.
type StartedProgram struct {
	// Lineage is that of the robot's class, and Source names the script that holds its run.
	Lineage []string
	Source  string
}

// startedPrograms is a world's part. It remembers the robots that have left too, since their
// programs have shaped the run.
type startedPrograms struct{ plain[*startedProgram] }

type startedProgram struct {
	class   *class
	source  string
	earlier *startedProgram
}

func noteProgram(robot *actorObject, run *lua.LFunction) {
	world, k := robot.core.World(), classOf(robot.core)
	if world == nil || run.IsG {
		return
	}
	const mostNoted = 1000
	started, count := needPart[startedPrograms](&worldObjectOf(world).object), 0
	for known := started.value; known != nil; known = known.earlier {
		if count++; known.class == k && known.source == run.Proto.SourceName || count == mostNoted {
			return
		}
	}
	started.value = &startedProgram{k, run.Proto.SourceName, started.value}
}

// StartedPrograms lists the programs that have run in a world so far, the latest first.
func StartedPrograms(world *grid.World) (programs []StartedProgram) {
	if started := findPart[startedPrograms](&worldObjectOf(world).object); started != nil {
		for known := started.value; known != nil; known = known.earlier {
			programs = append(programs, StartedProgram{known.class.lineage(), known.source})
		}
	}
	return programs
}
