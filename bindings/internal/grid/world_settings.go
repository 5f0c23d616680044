package grid

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// usualSide is the rows, and the columns, of a world that is given no size.
const usualSide = 10

// worldSettings is what World and World.init take.
type worldSettings struct {
	grid.Settings
	seed       *uint64
	random     *lua.LFunction
	placements []grid.Placement
}

func readWorldSettings(c call, value lua.LValue) (s worldSettings) {
	if _, ok := value.(lua.LNumber); ok && c.Name == "World" {
		c.Fail("give the size by name, in braces: World({ rows = 10, cols = 10 })")
	} else if ok {
		c.Fail("give the size by name, in braces: World.init(self, { rows = 10, cols = 10 })")
	}
	if table, ok := value.(*lua.LTable); ok && table.RawGetString("background") != lua.LNil {
		c.Fail(`there is no setting "background". After this line, call the world's set_background, as in world:set_background("black")`)
	}
	given := c.Settings(value, "rows", "cols", "unbounded", "wrap", "order", "map", "seed", "random")
	has := func(name string) bool { return given.RawGetString(name) != lua.LNil }
	switch sized, unbounded := has("rows") || has("cols"), lua.LVAsBool(given.RawGetString("unbounded")); {
	case has("map") && (sized || unbounded):
		c.Fail("a map has its own size; leave out rows, cols and unbounded")
	case has("map"):
		layout := readMap(c, given.RawGetString("map"))
		s.Rows, s.Cols, s.placements = layout.Rows, layout.Cols, layout.Placements
	case unbounded && sized:
		c.Fail("an unbounded world has no rows or cols; leave them out")
	case unbounded:
		s.Rows, s.Cols = -1, -1
	default:
		s.Rows, s.Cols = c.WholeSetting(given, "rows", usualSide), c.WholeSetting(given, "cols", usualSide)
		c.Check(grid.CheckSize(s.Rows, s.Cols))
	}
	s.Wraps = c.FlagSetting(given, "wrap", false)
	switch order := given.RawGetString("order"); order {
	case lua.LNil, lua.LString("rows"):
	case lua.LString("random"):
		s.Shuffled = true
	default:
		c.Wrong(order, "order", `"random" or "rows"`)
	}
	if has("seed") {
		s.seed = new(uint64(c.WholeSetting(given, "seed", 0)))
	}
	if has("random") {
		s.random = c.Callback(given.RawGetString("random"), "random")
	}
	return s
}

func newWorld(c call) int {
	settings := readWorldSettings(c, c.Get(1))
	if settings.seed == nil {
		settings.seed = new(c.Env.Host.Random().Uint64())
	}
	world := makeWorld(c, usualSide, usualSide, false, 0)
	world.startOver(c, settings)
	return c.Give(world.self)
}

// startOver empties a world and gives it new settings.
func (o *worldObject) startOver(c call, settings worldSettings) {
	c.Charge(10 * o.core.Count())
	c.Check(o.core.StartOver(settings.Settings))
	o.emptyLayers(c)
	if o.random = settings.random; settings.seed != nil {
		o.core.Seed(*settings.seed)
	}
	place(c, o.core, settings.placements)
}
