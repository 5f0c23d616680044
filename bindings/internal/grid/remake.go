package grid

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
	"terrarium/stdlib/random"
)

// remakeEntries are the names that the files of :save use. Such files are stored work, so what
// these do with their arguments must never change.
func remakeEntries() []core.Entry {
	return []core.Entry{
		{Name: "World.remake", Params: "class: any, settings?: table", Returns: "any", Run: remake,
			Doc: "Makes an actor whose fields you are about to set, as the files of :save do. Its init runs with no arguments, " +
				"and an error in it is passed over. The settings are its direction and color. " +
				"Given a class of worlds and the settings of World, it makes an empty world in the same way.",
			Example: "print(World.remake(Bug, { direction = 90, color = \"green\" }):direction())"},
		{Name: "World.resume", Params: "world: World, steps: integer, chance?: string", Run: resume,
			Doc:     "Sets a world's count of steps, and the state of the random numbers as :save wrote it, so that a saved world goes on as it would have.",
			Example: "local world = World()\nWorld.resume(world, 12)\nprint(world:steps())"},
	}
}

// remakeWorld runs init for the sake of the fields that cannot be saved, and then takes away all else that it made.
func remakeWorld(c call, k *class) int {
	settings := readWorldSettings(c, c.Get(2))
	world := k.blankWorld(c)
	_ = c.Env.Host.Try(c.LState, func(L *lua.LState) {
		L.Push(k.members.RawGetString("init"))
		L.Push(world.self)
		L.Call(1, 0)
	})
	world.isNew, world.parts, settings.random = false, nil, cmp.Or(settings.random, world.random)
	world.startOver(c, settings)
	return c.Give(world.self)
}

func remake(c call) int {
	if k := classIn(c, c.Get(1)); k != nil && k.ofWorlds {
		return remakeWorld(c, k)
	}
	k, looks := readClass(c, c.Get(1)), c.Settings(c.Get(2), "direction", "color")
	c.Charge(20)
	actor := grid.NewActor(&k.core)
	// The arguments that init was once given are not known. The saved fields stand for them.
	_ = c.Env.Host.Try(c.LState, func(L *lua.LState) {
		L.Push(k.members.RawGetString("init"))
		L.Push(ActorValue(actor))
		L.Call(1, 0)
	})
	actor.SetDirection(c.WholeSetting(looks, "direction", actor.Direction()))
	if color := looks.RawGetString("color"); color != lua.LNil {
		actor.SetColor(readColor(c, color))
	}
	return c.Give(ActorValue(actor))
}

const chanceFormat = "%x %x %x"

func resume(c call) int {
	world := WorldOf(c.Get(1))
	if world == nil {
		c.Wrong(c.Get(1), "the first argument", "a World")
	}
	steps := c.Amount(c.Get(2), "steps", 0, 0, luaarg.LargestWhole)
	draws, placement := world.Generators()
	if c.Has(3) {
		var shared random.Source
		if _, err := fmt.Sscanf(fmt.Sprintf("%.100s", c.Text(c.Get(3), "chance")), chanceFormat, &draws, &placement, &shared); err != nil {
			c.Wrong(c.Get(3), "chance", "the text that :save wrote, or be left out")
		}
		*c.Env.Host.Random() = shared
	}
	world.Resume(steps, draws, placement)
	return 0
}

// Chance returns the state of the random numbers as World.resume takes it. It is not exact for a
// world that draws from a function of its own.
func (s Scripts) Chance(world *grid.World) (state string, exact bool) {
	draws, placement := world.Generators()
	return fmt.Sprintf(chanceFormat, draws, placement, *s.env.Host.Random()), world.Script.(*worldObject).random == nil
}
