package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

const (
	// drawnSide is the most rows and columns that tostring(world) draws as a board.
	drawnSide = 200
	// longestMap is the most bytes that World.parse reads.
	longestMap = 8 << 20
)

func drawWorld(c call) int {
	world := c.selfWorld()
	c.charge(100 * world.Count())
	c.env.host.Reserve(c.LState, 400*int64(world.Count()))
	text := world.Sketch().Draw(grid.Pen{Side: drawnSide})
	c.charge(2 * len(text))
	return c.give(lua.LString(text))
}

func parseWorld(c call) int {
	if c.Get(1) == c.GetGlobal("World") {
		c.fail("call it with a dot: World.parse(text)")
	}
	text := c.text(c.Get(1), "the map")
	if len(text) > longestMap {
		c.fail("the map is %d bytes long; the most is %d", len(text), longestMap)
	}
	c.charge(10 * len(text))
	c.env.host.Reserve(c.LState, 100*int64(len(text)))
	layout, err := grid.Parse(text)
	c.check(err)
	world := c.makeWorld(layout.Rows, layout.Cols, layout.Rows < 0, c.env.host.Random().Uint64())
	for _, placement := range layout.Placements {
		if err := c.rules().Add(world.core, c.makeActor(placement), placement.Location); err != nil {
			c.fail("line %d of the map: %s", placement.Line, err)
		}
	}
	return c.give(world.self)
}

func (c call) makeActor(placement grid.Placement) *grid.Actor {
	k := c.findClass(placement.Class)
	if k == nil {
		c.fail("line %d of the map: there is no class %s", placement.Line, placement.Class)
	}
	c.Push(k.self)
	c.Call(0, 1)
	actor := ActorOf(c.Get(-1))
	c.Pop(1)
	if placement.Direction != nil {
		actor.SetDirection(*placement.Direction)
	}
	if placement.Color != nil {
		actor.SetColor(*placement.Color)
	}
	return actor
}
