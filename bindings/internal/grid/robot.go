package grid

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

func robotModule() core.Module {
	example := func(program string) string {
		return "local Rosie = Robot:extend(\"Rosie\")\n\nfunction Rosie:run()\n" + program + "end\n\n" +
			"world = World()\nlocal rosie = world:add(Rosie(), 4, 2)\nworld:step(3)\nprint(rosie:location(), rosie:direction())"
	}
	return core.Module{Open: openRobot, Entries: []core.Entry{
		{Name: "Robot", Parent: "Actor", Params: "color?: string", Returns: "Robot",
			Doc: "An actor that follows a program from top to bottom. Give your class a method called run. " +
				"Each move, turn or wait in it takes one step. A save that changes the program plays the world again, up to the same step.",
			Example: example("  self:move()\n  self:turn_right()\n  self:move()\n")},
		{Name: "Robot:move", Run: moveRobot,
			Doc:     "Moves one cell ahead, and picks up a flower that is there. It takes a step. It is an error if the way is blocked.",
			Example: example("  for _ = 1, 3 do\n    self:move()\n  end\n")},
		{Name: "Robot:turn_left", Run: turnRobot(-quarterTurn),
			Doc: "Turns 90 degrees to the left. It takes a step.", Example: example("  self:turn_left()\n")},
		{Name: "Robot:turn_right", Run: turnRobot(quarterTurn),
			Doc: "Turns 90 degrees to the right. It takes a step.", Example: example("  self:turn_right()\n")},
		{Name: "Robot:wait", Params: "steps?: integer", Run: waitRobot,
			Doc: "Does nothing for one step, or for that many.", Example: example("  self:wait(2)\n  self:move()\n")},
		{Name: "Robot:can_move", Returns: "boolean", Run: robotCanMove,
			Doc:     "Whether the cell ahead is on the grid, and is empty or holds a Flower. It takes no step.",
			Example: example("  while self:can_move() do\n    self:move()\n  end\n")},
		{Name: "Robot:is_finished", Returns: "boolean", Run: func(c call) int { return c.Give(lua.LBool(progressOf(selfObject(c)).Finished)) },
			Doc:     "Whether its program has reached the end. That happens in the step after its last action.",
			Example: example("  self:move()\n") + "\nprint(rosie:is_finished())"},
		{Name: "Robot:act", Run: actAsRobot,
			Doc:     "Goes on with the program, up to and including its next action. Write run, and leave act as it is.",
			Example: example("  self:wait(3)\n  self:move()\n") + "\nrosie:act()\nprint(rosie:location())"},
	}}
}

const quarterTurn = 90

// robots is what the robots of one Lua state share.
type robots struct {
	class *class
	// running lists those whose programs are running, outermost first.
	running []*actorObject
}

var robotsState = core.NewState[robots]()

// openRobot makes the class. To the core a robot is a plain actor whose act is overridden.
func openRobot(env *core.Env, L *lua.LState) {
	k, actor := newClass(env, L, "Robot", false), state.Of(env).classes.builtin[grid.PlainActor]
	own := map[string]lua.LValue{"look": lua.LString("robot")}
	env.Methods(L, "Robot").ForEach(func(name, method lua.LValue) { own[name.String()] = method })
	k.builtin, k.native = true, actor.native
	k.redefine(definition{actor, own})
	robotsState.Of(env).class = k
	L.SetGlobal("Robot", k.self)
}

// isRobot does not go by the name, since a script may have a class called Robot of its own.
func (k *class) isRobot() bool {
	for k != nil && !k.builtin {
		k = k.parent
	}
	return k != nil && k.core.Name == "Robot"
}

// refuseActBesideRun stops a robot's class from having both an act that would never run its
// program, and a program.
func (k *class) refuseActBesideRun(c call, name string, value lua.LValue) {
	if name != "act" && name != "run" || !k.isRobot() {
		return
	}
	members := map[string]lua.LValue{"act": k.members.RawGetString("act"), "run": k.members.RawGetString("run")}
	members[name] = value
	act, _ := members["act"].(*lua.LFunction)
	if act != nil && !act.IsG && members["run"] != lua.LNil && !mayPassOn(act.Proto) {
		c.RaiseError("%s has both act and run, and act would keep run from ever starting. A robot needs only run, so move those lines into run. "+
			"To do something more in every step, keep act and call Robot.act(self) in it", k.core.Name)
	}
}

// mayPassOn reports whether an act could call its parent's, by name or through a variable.
func mayPassOn(act *lua.FunctionProto) bool {
	return slices.Contains(act.Constants, lua.LValue(lua.LString("act"))) ||
		slices.ContainsFunc(act.DbgUpvalues, func(name string) bool { return strings.Contains(name, "act") })
}

func robotCanMove(c call) int {
	robot := selfActor(c)
	if c.Has(2) {
		c.Fail("it looks only straight ahead, so put nothing in its brackets. To look another way, turn first")
	}
	return c.Give(lua.LBool(rulesFor(c).CanMove(robot)))
}

func moveRobot(c call) int {
	robot, tasks := beginAction(c, "To put it somewhere from here, use move_to(row, col)")
	if c.Has(2) {
		c.Fail("a robot moves one cell at a time, so put nothing in the brackets. For three cells write  for i = 1, 3 do self:move() end")
	}
	actor, rules := robot.core, rulesFor(c)
	if actor.World() == nil {
		c.Fail("this %s is in no world, so it cannot move", actor.Class().Name)
	}
	ahead := actor.World().Wrap(actor.Location().Adjacent(actor.Direction()))
	if !rules.CanMove(actor) {
		obstacle := "it is facing the edge of the world"
		if blocker := actor.World().At(ahead); blocker != nil {
			obstacle = "the " + blocker.String() + " is in the way"
		}
		c.RaiseError("the %v cannot move: %s. Turn first, or ask  if self:can_move() then", actor, obstacle)
	}
	if c.Charge(10); actor.Class().Overridden&grid.MoveTo != 0 {
		rules.Scripts.Call(actor, grid.MoveTo, &ahead)
	} else {
		c.Check(rules.MoveTo(actor, ahead))
	}
	return tasks.Pause(c.LState)
}

func turnRobot(degrees int) func(call) int {
	return func(c call) int {
		robot, tasks := beginAction(c, "To turn it from here, use set_direction(degrees)")
		if c.Has(2) {
			c.Fail("a robot always turns 90 degrees, so put nothing in the brackets. To turn right round, call it twice")
		}
		if actor := robot.core; actor.Class().Overridden&grid.SetDirection != 0 {
			overrides{c}.Call(actor, grid.SetDirection, actor.Direction()+degrees)
		} else {
			actor.SetDirection(actor.Direction() + degrees)
		}
		return tasks.Pause(c.LState)
	}
}

func waitRobot(c call) int {
	robot, tasks := beginAction(c, "To let time pass from here, step the world")
	steps := c.Amount(c.Get(2), "the number of steps", 1, 0, luaarg.LargestWhole)
	if steps == 0 {
		return 0
	}
	needPart[program](&robot.object).Waiting = steps - 1
	return tasks.Pause(c.LState)
}

// beginAction refuses an action that could not end the robot's step. instead is advice for a caller
// that is outside any program.
func beginAction(c call, instead string) (*actorObject, core.Tasks) {
	robot, running := selfObject(c), robotsState.Of(c.Env).running
	name := robot.core.Class().Name
	switch {
	case !classOf(robot.core).isRobot():
		c.Fail("a %s is not a Robot", name)
	case len(running) == 0 && FieldOf(robot.core, "run") == lua.LNil:
		c.Fail("a robot's actions belong in a method called run, and %s has none. Write  function %[1]s:run()  with the whole program in it, and no act", name)
	case len(running) == 0:
		c.Fail("this takes a step, so it works only inside %s:run, while the world steps. Do not call run yourself: world:step() or :step does that. %s", name, instead)
	case running[len(running)-1] != robot:
		c.Fail("a robot's program can steer only that robot, and this is the program of the %v. Write self:%s()", running[len(running)-1].core, c.Method())
	}
	tasks := c.Env.Host.(core.Tasks)
	if !tasks.CanPause(c.LState) {
		c.Fail("a robot cannot stop for a step here: this code was called by a coroutine, a metamethod, an iterator, or a built-in function " +
			"such as string.gsub or move_to. Call it from run, or from a function that run calls")
	}
	return robot, tasks
}
