package dungeon

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/random"
)

// Dungeons runs scripts' generators, rules, tiles and monsters for Go. Its methods raise Lua errors, so
// use it only while its Lua state is running.
type Dungeons struct{ c call }

// Scripts returns the dungeon scripts of a running state.
func Scripts(env *core.Env, L *lua.LState) Dungeons { return Dungeons{env.NewCall(L, "dungeon")} }

// MapOf returns the map that a Lua value holds.
func MapOf(value lua.LValue) (*dungeon.Map, bool) { return luaarg.Unwrap[*dungeon.Map](value) }

// Value gives a map to Lua.
func (d Dungeons) Value(m *dungeon.Map) lua.LValue { return mapValue(d.c, m) }

// Generate runs a recipe's generator and then its rules, each with an allowance of its own.
func (d Dungeons) Generate(recipe dungeon.Recipe) *dungeon.Map {
	c := d.c
	c.Check(recipe.Check())
	m, err := dungeon.New(recipe.Width, recipe.Height)
	c.Check(err)
	chargeForMap(c, m)
	m.Recipe = recipe
	making := &generation{m: m}
	if recipe.AllRules {
		making.allRules = c.Names(KindRule)
	}
	m.Build(func() {
		d.runGenerator(making)
		rules := recipe.Rules
		if recipe.AllRules {
			rules = slices.Concat(making.allRules, rules)
		}
		for _, rule := range rules {
			d.run(KindRule, rule, m)
		}
	})
	return m
}

// generation is a generator at work on a map.
type generation struct {
	m        *dungeon.Map
	allRules []string // what "all" stands for
}

func (d Dungeons) runGenerator(making *generation) {
	scripts := state.Of(d.c.Env)
	defer func(outer *generation) { scripts.generating = outer }(scripts.generating)
	scripts.generating = making
	d.run(KindGenerator, making.m.Recipe.Generator, making.m)
}

func mapUseRules(c *mapCall) int {
	making := state.Of(c.Env).generating
	if making == nil || making.m != c.m {
		c.Fail("only a generator can choose the rules for its map; map:apply(name) runs a rule at once")
	}
	rules := readRules(c.call, luaarg.As[*lua.LTable](c.Reader, c.next(), "the rules", `a list such as { "doors", "lights" }`))
	for _, rule := range rules {
		findDefinition(c.call, KindRule, rule)
	}
	making.allRules = rules
	return 0
}

// CanGenerate reports whether scripts still define the generator and the rules of a recipe.
func (d Dungeons) CanGenerate(recipe dungeon.Recipe) bool {
	missing := func(kind core.Kind, name string) bool { return d.c.Find(kind, name) == lua.LNil }
	return recipe.Generator != "" && !missing(KindGenerator, recipe.Generator) &&
		!slices.ContainsFunc(recipe.Rules, func(rule string) bool { return missing(KindRule, rule) })
}

// Apply runs a rule on a map. Its draws depend on the rule's name and the seed of the map's recipe.
// On a map that is as its recipe made it, the rule joins the recipe.
func (d Dungeons) Apply(rule string, m *dungeon.Map) {
	if !m.FromRecipe() {
		d.run(KindRule, rule, m)
		return
	}
	m.Build(func() { d.run(KindRule, rule, m) })
	m.Recipe.Rules = append(slices.Clip(m.Recipe.Rules), rule)
	d.c.Charge(len(m.Recipe.Rules))
}

func (d Dungeons) run(kind core.Kind, name string, m *dungeon.Map) {
	c := d.c
	script := findDefinition(c, kind, name)
	m.Caption(string(kind) + " " + name)
	rng := m.Recipe.Random(string(kind) + " " + name)
	d.call(building{kind, name, m.Recipe.Seed}, &rng, script, mapValue(c, m))
}

// call gives a script its arguments and then an rng. For the length of the call that is also the
// generator behind math.random, so that a script is repeatable whichever it uses.
func (d Dungeons) call(doing fmt.Stringer, rng *random.Source, script lua.LValue, arguments ...lua.LValue) {
	c := d.c
	shared := c.Env.Host.Random()
	if rng != shared {
		*shared, *rng = *rng, *shared
		defer func() { *shared, *rng = *rng, *shared }()
	}
	c.Charge(60)
	c.Push(script)
	for _, argument := range arguments {
		c.Push(argument)
	}
	c.Push(rngValue(c, shared))
	c.Env.Host.Call(c.LState, doing, len(arguments)+1, 0)
}

type building struct {
	kind core.Kind
	name string
	seed uint64
}

func (b building) String() string {
	return fmt.Sprintf("running the %s %q for seed %d", b.kind, b.name, b.seed)
}

type monsterActing struct {
	name  string
	place dungeon.Point
}

func (a monsterActing) String() string {
	return fmt.Sprintf("the %s at %s was taking its turn", a.name, a.place)
}

// Act runs the act function of a monster's script. A monster that has none, or whose script is gone,
// chases the avatar on sight.
func (d Dungeons) Act(turn *dungeon.Turn, rng *random.Source) {
	c, m := d.c, turn.Map
	monster := m.Monsters()[turn.Monster]
	name := m.Breeds()[monster.Breed].Name
	act := monsterScript(c, name, "act")
	if act == lua.LNil {
		turn.Chase()
		c.Charge(20 + m.TakeEffort())
		return
	}
	outer := state.Of(c.Env).turn
	state.Of(c.Env).turn = turn
	defer func() { state.Of(c.Env).turn = outer }()
	d.call(monsterActing{name, monster.Place}, rng, c.Callback(act, "a monster's act"), monsterValue(c, m, turn.Monster), mapValue(c, m))
}

// Refresh brings a map's tiles and kinds of monster up to date with their scripts. Those whose
// scripts are gone stay as they are.
func (d Dungeons) Refresh(m *dungeon.Map) {
	c := d.c
	for _, old := range m.Tiles() {
		if settings, ok := c.Find(KindTile, old.Name).(*lua.LTable); ok {
			useTile(c, m, readTile(c, old.Name, settings))
		}
	}
	for _, old := range m.Breeds() {
		if settings, ok := c.Find(KindMonster, old.Name).(*lua.LTable); ok {
			_, err := m.UseBreed(readBreed(c, old.Name, settings))
			c.Check(err)
		}
	}
}

func findDefinition(c call, kind core.Kind, name string, builtIn ...string) lua.LValue {
	found := c.Find(kind, name)
	if found != lua.LNil {
		return found
	}
	names := append(builtIn, c.Names(kind)...)
	if len(names) == 0 {
		c.Fail("there is no %s %s; define one with %[1]s(%[2]s, ...)", kind, luaarg.Describe(lua.LString(name)))
	}
	c.Fail("there is no %s %s; the %[1]ss are %[3]s", kind, luaarg.Describe(lua.LString(name)), strings.Join(names, ", "))
	return nil
}

// refuseDuringTurn guards what undo could not take back.
func refuseDuringTurn(c call, m *dungeon.Map) {
	refuseMonsters(c, m)
	if visit := state.Of(c.Env).visit; visit != nil && visit.Concerns(m) {
		c.Fail("this cannot be done in on_enter, as undo could not take it back; map:set, map:fill and map:add_monster can")
	}
}

func refuseMonsters(c call, m *dungeon.Map) {
	if turn := state.Of(c.Env).turn; turn != nil && turn.Map == m {
		c.Fail("this cannot be done while a monster of the map is taking its turn")
	}
}
