package grid

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

const (
	longestEnding = 1000 // bytes
	highestSpeed  = 240
)

func paceEntries() []core.Entry {
	return []core.Entry{
		{Name: "World:finish", Params: "message?: string|number", Run: finish,
			Doc: "Ends the run when this step is over, and shows the message. Steps then do nothing, until you go back or reset. " +
				"If it is called twice, the first message stays.",
			Example: "local world = World()\nworld:finish(\"You win!\")\nworld:step(5)\nprint(world:steps())"},
		{Name: "World:is_finished", Returns: "boolean", Run: isFinished,
			Doc: "Whether finish has been called.", Example: "local world = World()\nworld:finish()\nprint(world:is_finished())"},
		{Name: "World:set_speed", Params: "steps_a_second: number", Run: setSpeed,
			Doc: "Sets how fast the views run this world, from 1 to 240 steps a second. A key then starts the world running. " +
				"With no speed, or 0, a game waits for the player, and each key takes one step.",
			Example: "local world = World()\nworld:set_speed(8)"},
	}
}

// ending holds the message of a finished run, and before that "".
type ending struct{ plain[string] }

func (e *ending) savedCalls(*lua.LState) []SavedCall {
	if e.value == "" {
		return nil
	}
	return []SavedCall{{Function: "World.finish", Arguments: []lua.LValue{lua.LString(e.value)}}}
}

// Ending returns the message that finish was given, or "" if it has not been called.
func Ending(world *grid.World) string {
	if e := findPart[ending](&worldObjectOf(world).object); e != nil {
		return e.value
	}
	return ""
}

// Finished reports whether the run has ended, and its last step is over.
func Finished(world *grid.World) bool { return Ending(world) != "" && !world.Interrupted() }

func finish(c call) int {
	world, message := selfWorldObject(c), ""
	if c.Has(2) {
		message = readCaption(c, c.Get(2), "the message")
	}
	if len(message) > longestEnding {
		c.Fail("the message may be %d bytes long at most, and this one has %d", longestEnding, len(message))
	}
	if strings.TrimSpace(message) == "" {
		message = "Finished."
	}
	if c.Charge(10); Ending(world.core) == "" {
		needPart[ending](&world.object).value = message
	}
	return 0
}

func isFinished(c call) int { return c.Give(lua.LBool(Ending(selfWorld(c)) != "")) }

// speed is steps in a second, or 0.
type speed struct{ plain[int] }

func (s *speed) savedCalls(*lua.LState) []SavedCall {
	return []SavedCall{{Function: "World.set_speed", Arguments: []lua.LValue{integer(s.value)}}}
}

// Speed returns what set_speed was given, or 0.
func Speed(world *grid.World) int {
	if s := findPart[speed](&worldObjectOf(world).object); s != nil {
		return s.value
	}
	return 0
}

func setSpeed(c call) int {
	world, steps := selfWorldObject(c), c.Number(c.Get(2), "the speed")
	if steps != 0 && !(steps >= 1 && steps <= highestSpeed) {
		c.Wrong(c.Get(2), "the speed", "from 1 to 240 steps a second, or 0 for one step at each key")
	}
	needPart[speed](&world.object).value = int(math.Round(steps))
	return 0
}
