package dungeon

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/random"
)

func rngModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{
			Name: "Rng", Type: "class",
			Doc:     "Random numbers for a generator, a rule or a monster. A seed gives the same draws on every computer.",
			Example: `print(dungeon.rng(1):int(1, 6) == dungeon.rng(1):int(1, 6))`,
		},
		{
			Name: "Rng:int", Params: "low: integer, high: integer", Returns: "integer", Run: rngInt,
			Doc: "A whole number from low to high, both included.", Example: `print(dungeon.rng(1):int(1, 6))`,
		},
		{
			Name: "Rng:float", Returns: "number", Run: func(c call) int { return c.Give(lua.LNumber(selfRng(c).Float())) },
			Doc: "A number that is at least 0 and less than 1.", Example: `print(dungeon.rng(1):float())`,
		},
		{
			Name: "Rng:chance", Params: "chance: number", Returns: "boolean", Run: rngChance,
			Doc: "True with this chance: 0.25 is one time in four.", Example: `print(dungeon.rng(1):chance(0.25))`,
		},
		{
			Name: "Rng:pick", Params: "list: any[]", Returns: "any", Run: rngPick,
			Doc: "One item of a list, or nil if the list is empty.", Example: `print(dungeon.rng(1):pick({ "coin", "potion" }))`,
		},
		{
			Name: "Rng:shuffle", Params: "list: any[]", Returns: "any[]", Run: rngShuffle,
			Doc: "Puts a list in a random order, and returns it.", Example: `print(unpack(dungeon.rng(1):shuffle({ 1, 2, 3 })))`,
		},
	}}
}

// rng is a type of its own, so that only these methods accept it.
type rng struct{ *random.Source }

// These let a generator be rewound.
func (r rng) Save(any, func(any)) (saved any, bytes int) { return *r.Source, 8 }
func (r rng) Restore(saved any)                          { *r.Source = saved.(random.Source) }
func (r rng) OnlyChance(_, _ any) bool                   { return true }

func rngValue(c call, source *random.Source) lua.LValue {
	return &lua.LUserData{Value: rng{source}, Metatable: c.Env.Metatable(c.LState, "Rng")}
}

func selfRng(c call) *random.Source { return core.Self[rng](c, "rng").Source }

func readRng(c call, value lua.LValue) *random.Source {
	source, ok := luaarg.Unwrap[rng](value)
	if !ok {
		c.Wrong(value, "the first argument", "the rng that your function was given")
	}
	return source.Source
}

func readChance(c call, value lua.LValue) float64 {
	chance := c.Number(value, "the chance")
	if !(chance >= 0 && chance <= 1) {
		c.Wrong(value, "the chance", "from 0 to 1, such as 0.25 for 25%")
	}
	return chance
}

func rngInt(c call) int {
	source, low, high := selfRng(c), c.Whole(c.Get(2), "low"), c.Whole(c.Get(3), "high")
	if low > high {
		c.Fail("there is no whole number from %d up to %d", low, high)
	}
	return c.Give(lua.LNumber(low + source.Below(high-low+1)))
}

func rngChance(c call) int {
	source, chance := selfRng(c), readChance(c, c.Get(2))
	return c.Give(lua.LBool(source.Float() < chance))
}

func rngPick(c call) int {
	source, list := selfRng(c), c.Table(c.Get(2), "the list")
	length := list.Len()
	if length == 0 {
		return c.Give(lua.LNil)
	}
	return c.Give(list.RawGetInt(1 + source.Below(length)))
}

func rngShuffle(c call) int {
	source, list := selfRng(c), c.Table(c.Get(2), "the list")
	if list.Len() >= lua.MaxArrayIndex {
		c.Fail("the list may have at most %d items", lua.MaxArrayIndex-1)
	}
	c.Charge(3 * list.Len())
	for i := list.Len(); i > 1; i-- {
		j := 1 + source.Below(i)
		a, b := list.RawGetInt(i), list.RawGetInt(j)
		list.RawSetInt(i, b)
		list.RawSetInt(j, a)
	}
	return c.Give(list)
}
