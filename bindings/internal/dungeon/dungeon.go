package dungeon

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/cause"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/random"
)

func dungeonModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{
			Name: "dungeon", Type: "table",
			Doc:     "Makes maps from generators and rules, finds their faults, and plays the game on them. (0, 0) is the bottom left of a map.",
			Example: `print(dungeon.generate({ seed = 7 }))`,
		},
		{
			Name: "dungeon.generate", Params: "settings?: table", Returns: "Map", Run: generateMap,
			Doc: `Makes a map. The settings are seed (a number, or its digits in quotes), generator ("rooms"), ` +
				`rules (a list of names, or "all"), width (80), height (30) and depth (1). The same settings always give the same map.`,
			Example: `world = dungeon.generate({ seed = 7, width = 40, height = 16, rules = "all" })
print(world)`,
		},
		{
			Name: "dungeon.problems", Params: "map: Map", Returns: "string[]", Run: listProblems,
			Doc: "Lists what is wrong with a map, each with its place: floor that is cut off, on the edge or not walled in, or an exit that cannot be reached.",
			Example: `local map = dungeon.empty(10, 10)
map:set(4, 4, "floor")
print(dungeon.problems(map)[1])`,
		},
		{
			Name: "dungeon.play", Params: "keys: string, settings?: table", Returns: "Map?, string?", Run: playKeys,
			Doc: "Plays the game with these keys and returns the map at the end, or nil and the reason if no game began. " +
				":Q saves to memory, never to a file, and L loads from there. The settings are those of dungeon.generate.",
			Example: `dungeon.play("N999SDDD:Q")
print(dungeon.play("LWWW"))`,
		},
		{
			Name: "dungeon.empty", Params: "width: integer, height: integer", Returns: "Map", Run: emptyMap,
			Doc: "Makes a map of unused ground, to draw on by hand.",
			Example: `local map = dungeon.empty(9, 5)
map:add_room(1, 1, 7, 3)
map:add_walls()
print(map)`,
		},
		{
			Name: "dungeon.parse", Params: "text: string, seed?: integer", Returns: "Map", Run: parseMap,
			Doc: "Makes a map from a drawing, in the signs that print shows. The seed is for rules that you apply to it.",
			Example: `local map = dungeon.parse([[
#######
#@.k.X#
#######]])
print(map:get(3, 1))`,
		},
		{
			Name: "dungeon.turn", Params: "map: Map", Returns: "integer", Run: monstersTurn,
			Doc: "Lets each monster on a map act once, to try monsters out without playing. Returns how many attacked the avatar.",
			Example: `monster("rat", { sign = "r" })
local map = dungeon.parse("@...r")
dungeon.turn(map)
print(map)`,
		},
		{
			Name: "dungeon.rng", Params: "seed: integer", Returns: "Rng", Run: newRng,
			Doc:     "Makes random numbers of your own, like the rng that a generator is given.",
			Example: `print(dungeon.rng(42):int(1, 6))`,
		},
	}}
}

func generateMap(c call) int {
	recipe, seeded := readRecipe(c, c.Get(1), dungeon.DefaultRecipe())
	if !seeded {
		recipe.Seed = pickSeed(c)
	}
	return c.Give(mapValue(c, Dungeons{c}.Generate(recipe)))
}

// pickSeed draws a seed that is short enough to note down.
func pickSeed(c call) uint64 { return uint64(c.Env.Host.Random().Below(1_000_000)) }

// readRecipe changes a recipe by a table of settings, and reports whether a seed was among them.
func readRecipe(c call, settings lua.LValue, recipe dungeon.Recipe) (_ dungeon.Recipe, seeded bool) {
	options := c.Settings(settings, "seed", "generator", "rules", "width", "height", "depth")
	if seed := options.RawGetString("seed"); seed != lua.LNil {
		recipe.Seed, seeded = readSeed(c, seed), true
	}
	recipe.Generator = textSetting(c, options, "generator", recipe.Generator)
	recipe.Width = c.WholeSetting(options, "width", recipe.Width)
	recipe.Height = c.WholeSetting(options, "height", recipe.Height)
	recipe.Descents = c.WholeSetting(options, "depth", recipe.Depth()) - 1
	switch rules := options.RawGetString("rules").(type) {
	case *lua.LNilType:
	case *lua.LTable:
		recipe.Rules, recipe.AllRules = readRules(c, rules), false
	default:
		if recipe.Rules, recipe.AllRules = nil, rules == lua.LString("all"); !recipe.AllRules {
			c.Wrong(rules, "rules", `a list such as { "doors", "lights" }, or "all"`)
		}
	}
	c.Check(recipe.Check())
	return recipe, seeded
}

func readRules(c call, list *lua.LTable) (rules []string) {
	c.Charge(list.Len())
	for i := 1; i <= list.Len(); i++ {
		rules = append(rules, c.Text(list.RawGetInt(i), "the name of a rule"))
	}
	if key, _ := list.Next(lua.LNil); key != lua.LNil && list.Len() == 0 {
		c.Fail(`rules should be a list of names, such as { "doors", "lights" }`)
	}
	return rules
}

func readSeed(c call, value lua.LValue) uint64 {
	var digits string
	switch v := value.(type) {
	case lua.LString:
		digits = string(v)
		c.Charge(len(digits) / 4)
	case lua.LNumber:
		if v > luaarg.LargestWhole {
			c.Fail(`a Lua number this large has lost its last digits; put the seed in quotes, as in seed = "9223372036854775807"`)
		}
		digits = strconv.FormatFloat(float64(v)+0, 'f', -1, 64)
	default:
		c.WrongKind(cause.WholeNumber, value, "the seed", "a whole number, or its digits in quotes")
	}
	seed, err := dungeon.ParseSeed(digits)
	c.Check(err)
	return seed
}

func readMap(c call, position int) *dungeon.Map {
	m, ok := MapOf(c.Get(position))
	if !ok {
		c.Wrong(c.Get(position), "the argument", "a map, such as dungeon.generate gives")
	}
	return m
}

func listProblems(c call) int {
	m := readMap(c, 1)
	list := c.NewTable()
	for _, problem := range m.Problems() {
		list.Append(lua.LString(problem.Text))
	}
	c.Charge(m.TakeEffort())
	return c.Give(list)
}

func emptyMap(c call) int {
	m, err := dungeon.New(c.Whole(c.Get(1), "the width"), c.Whole(c.Get(2), "the height"))
	c.Check(err)
	chargeForMap(c, m)
	return c.Give(mapValue(c, m))
}

func chargeForMap(c call, m *dungeon.Map) {
	cells := m.Bounds().Width * m.Bounds().Height
	c.Reserve(int64(cells))
	c.Charge(200 + cells/16 + 2*len(m.Rooms()) + 4*len(m.Monsters()) + m.TakeEffort())
}

func parseMap(c call) int {
	text := c.Text(c.Get(1), "the drawing")
	c.Charge(len(text) / 4)
	m, err := dungeon.Parse(text, signReader(c))
	c.Check(err)
	if c.Has(2) {
		m.Recipe.Seed = readSeed(c, c.Get(2))
	}
	chargeForMap(c, m)
	return c.Give(mapValue(c, m))
}

func monstersTurn(c call) int {
	m := readMap(c, 1)
	refuseDuringTurn(c, m)
	attackers := m.MoveMonsters(func(turn *dungeon.Turn) { Dungeons{c}.Act(turn, c.Env.Host.Random()) })
	c.Charge(len(m.Monsters()))
	return c.Give(lua.LNumber(len(attackers)))
}

func newRng(c call) int {
	source := random.New(readSeed(c, c.Get(1)))
	return c.Give(rngValue(c, &source))
}
