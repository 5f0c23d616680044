package grid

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
	world := selfWorld(c)
	c.Charge(100 * world.Count())
	c.Reserve(400 * int64(world.Count()))
	for _, layer := range Layers(world) {
		payToDraw(c, layer)
	}
	text := world.Sketch().DrawOver(Layers(world), grid.Pen{Side: drawnSide})
	c.Charge(2 * len(text))
	return c.Give(lua.LString(text))
}

func drawLayer(c call) int {
	_, layer := selfLayer(c)
	payToDraw(c, layer)
	text := layer.Draw(grid.Pen{Side: drawnSide})
	c.Charge(2 * len(text))
	return c.Give(lua.LString(text))
}

func payToDraw(c call, layer *grid.Layer) {
	chargePatches(c, layer, layer.Patches(), 2*readCost)
	cells := layer.Len()
	c.Charge(50 * cells)
	c.Reserve(400 * int64(cells))
}

func parseWorld(c call) int {
	if c.Get(1) == c.GetGlobal("World") {
		c.Fail("call it with a dot: World.parse(text)")
	}
	layout := readMap(c, c.Get(1))
	world := makeWorld(c, layout.Rows, layout.Cols, layout.Rows < 0, c.Env.Host.Random().Uint64())
	place(c, world.core, layout.Placements)
	return c.Give(world.self)
}

func readMap(c call, value lua.LValue) grid.Layout {
	text := c.Text(value, "the map")
	if len(text) > longestMap {
		c.Fail("the map is %d bytes long; the most is %d", len(text), longestMap)
	}
	c.Charge(10 * len(text))
	c.Reserve(100 * int64(len(text)))
	layout, err := grid.Parse(text)
	c.Check(err)
	return layout
}

func place(c call, world *grid.World, placements []grid.Placement) {
	for _, placement := range placements {
		if err := rulesFor(c).Add(world, makeActor(c, placement), placement.Location); err != nil {
			c.Fail("line %d of the map: %s", placement.Line, err)
		}
	}
}

func makeActor(c call, placement grid.Placement) *grid.Actor {
	k := findClass(c, placement.Class)
	if k == nil {
		c.Fail("line %d of the map: there is no class %s", placement.Line, placement.Class)
	} else if k.ofWorlds {
		c.Fail("line %d of the map: %s is a class of worlds, and a cell can only hold an actor", placement.Line, placement.Class)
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
