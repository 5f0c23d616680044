package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/random"
)

func rngModule() module {
	return module{entries: []Entry{
		{
			Name: "Rng", Type: "class",
			Doc:     "Random numbers for a generator, a rule or a monster. A seed gives the same draws on every computer.",
			Example: `print(dungeon.rng(1):int(1, 6) == dungeon.rng(1):int(1, 6))`,
		},
		{
			Name: "Rng:int", Params: "low: integer, high: integer", Returns: "integer", run: rngInt,
			Doc: "A whole number from low to high, both included.", Example: `print(dungeon.rng(1):int(1, 6))`,
		},
		{
			Name: "Rng:float", Returns: "number", run: func(c call) int { return c.give(lua.LNumber(c.selfRng().Float())) },
			Doc: "A number that is at least 0 and less than 1.", Example: `print(dungeon.rng(1):float())`,
		},
		{
			Name: "Rng:chance", Params: "chance: number", Returns: "boolean", run: rngChance,
			Doc: "True with this chance: 0.25 is one time in four.", Example: `print(dungeon.rng(1):chance(0.25))`,
		},
		{
			Name: "Rng:pick", Params: "list: any[]", Returns: "any", run: rngPick,
			Doc: "One item of a list, or nil if the list is empty.", Example: `print(dungeon.rng(1):pick({ "coin", "potion" }))`,
		},
		{
			Name: "Rng:shuffle", Params: "list: any[]", Returns: "any[]", run: rngShuffle,
			Doc: "Puts a list in a random order, and returns it.", Example: `print(unpack(dungeon.rng(1):shuffle({ 1, 2, 3 })))`,
		},
	}}
}

// rng is a type of its own, so that only these methods accept it.
type rng struct{ *random.Source }

func (c call) rngValue(source *random.Source) lua.LValue {
	return &lua.LUserData{Value: rng{source}, Metatable: c.env.metatable(c.LState, "Rng")}
}

func (c call) selfRng() *random.Source { return receiver[rng](c, "rng").Source }

func (c call) rngArgument(value lua.LValue) *random.Source {
	source, ok := unwrap[rng](value)
	if !ok {
		c.wrong(value, "the first argument", "the rng that your function was given")
	}
	return source.Source
}

func (c call) chance(value lua.LValue) float64 {
	chance := c.number(value, "the chance")
	if !(chance >= 0 && chance <= 1) {
		c.wrong(value, "the chance", "from 0 to 1, such as 0.25 for 25%")
	}
	return chance
}

func rngInt(c call) int {
	source, low, high := c.selfRng(), c.whole(c.Get(2), "low"), c.whole(c.Get(3), "high")
	if low > high {
		c.fail("there is no whole number from %d up to %d", low, high)
	}
	return c.give(lua.LNumber(low + source.Below(high-low+1)))
}

func rngChance(c call) int {
	source, chance := c.selfRng(), c.chance(c.Get(2))
	return c.give(lua.LBool(source.Float() < chance))
}

func rngPick(c call) int {
	source, list := c.selfRng(), c.table(c.Get(2), "the list")
	length := list.Len()
	if length == 0 {
		return c.give(lua.LNil)
	}
	return c.give(list.RawGetInt(1 + source.Below(length)))
}

func rngShuffle(c call) int {
	source, list := c.selfRng(), c.table(c.Get(2), "the list")
	c.charge(3 * list.Len())
	for i := list.Len(); i > 1; i-- {
		j := 1 + source.Below(i)
		a, b := list.RawGetInt(i), list.RawGetInt(j)
		list.RawSetInt(i, b)
		list.RawSetInt(j, a)
	}
	return c.give(list)
}
