package bindings

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/random"
)

// dungeonState is what the dungeon's bindings keep between calls.
type dungeonState struct {
	saves dungeon.Memory // what dungeon.play has saved
	turn  *dungeon.Turn  // nil but while a monster's script runs
}

// Dungeons runs scripts' generators, rules and monsters for Go. Its methods raise Lua errors, so
// use it only while its Lua state is running.
type Dungeons struct{ c call }

// Dungeons returns the dungeon scripts of a running state.
func (env *Env) Dungeons(L *lua.LState) Dungeons {
	return Dungeons{call{L, &callee{env: env, name: "dungeon"}}}
}

// DungeonMap returns the map that a Lua value holds.
func DungeonMap(value lua.LValue) (*dungeon.Map, bool) { return unwrap[*dungeon.Map](value) }

// Value gives a map to Lua.
func (d Dungeons) Value(m *dungeon.Map) lua.LValue { return d.c.mapValue(m) }

// Generate runs a recipe's generator and then its rules, each with an allowance of its own.
func (d Dungeons) Generate(recipe dungeon.Recipe) *dungeon.Map {
	c := d.c
	c.check(recipe.Check())
	m, err := dungeon.New(recipe.Width, recipe.Height)
	c.check(err)
	c.chargeForMap(m)
	m.Recipe = recipe
	rules := recipe.Rules
	if recipe.AllRules {
		rules = append(slices.Clone(c.env.definitions.Names(c.LState, KindRule)), rules...)
	}
	m.Build(func() {
		d.run(KindGenerator, recipe.Generator, m)
		for _, rule := range rules {
			d.run(KindRule, rule, m)
		}
	})
	return m
}

// CanGenerate reports whether scripts still define the generator and the rules of a recipe.
func (d Dungeons) CanGenerate(recipe dungeon.Recipe) bool {
	missing := func(kind Kind, name string) bool { return d.c.env.definitions.Find(d.c.LState, kind, name) == lua.LNil }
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
	d.c.charge(len(m.Recipe.Rules))
}

func (d Dungeons) run(kind Kind, name string, m *dungeon.Map) {
	c := d.c
	script := c.dungeonDefinition(kind, name)
	m.Caption(string(kind) + " " + name)
	rng := m.Recipe.Random(string(kind) + " " + name)
	d.call(building{kind, name, m.Recipe.Seed}, &rng, script, c.mapValue(m))
}

// call gives a script its arguments and then an rng. For the length of the call that is also the
// generator behind math.random, so that a script is repeatable whichever it uses.
func (d Dungeons) call(doing fmt.Stringer, rng *random.Source, script lua.LValue, arguments ...lua.LValue) {
	c := d.c
	shared := c.env.host.Random()
	if rng != shared {
		*shared, *rng = *rng, *shared
		defer func() { *shared, *rng = *rng, *shared }()
	}
	c.charge(60)
	c.Push(script)
	for _, argument := range arguments {
		c.Push(argument)
	}
	c.Push(c.rngValue(shared))
	c.env.host.Call(c.LState, doing, len(arguments)+1, 0)
}

type building struct {
	kind Kind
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
	act := c.monsterScript(name, "act")
	if act == lua.LNil {
		turn.Chase()
		c.charge(20 + m.TakeEffort())
		return
	}
	outer := c.env.dungeons.turn
	c.env.dungeons.turn = turn
	defer func() { c.env.dungeons.turn = outer }()
	d.call(monsterActing{name, monster.Place}, rng, c.callback(act, "a monster's act"), c.monsterValue(m, turn.Monster), c.mapValue(m))
}

// Refresh brings a map's tiles and kinds of monster up to date with their scripts. Those whose
// scripts are gone stay as they are.
func (d Dungeons) Refresh(m *dungeon.Map) {
	c := d.c
	for _, old := range m.Tiles() {
		if settings, ok := c.env.definitions.Find(c.LState, KindTile, old.Name).(*lua.LTable); ok {
			c.useTile(m, c.readTile(old.Name, settings))
		}
	}
	for _, old := range m.Breeds() {
		if settings, ok := c.env.definitions.Find(c.LState, KindMonster, old.Name).(*lua.LTable); ok {
			_, err := m.UseBreed(c.readBreed(old.Name, settings))
			c.check(err)
		}
	}
}

func (c call) dungeonDefinition(kind Kind, name string, builtIn ...string) lua.LValue {
	found := c.env.definitions.Find(c.LState, kind, name)
	if found != lua.LNil {
		return found
	}
	names := append(builtIn, c.env.definitions.Names(c.LState, kind)...)
	if len(names) == 0 {
		c.fail("there is no %s %s; define one with %[1]s(%[2]s, ...)", kind, describe(lua.LString(name)))
	}
	c.fail("there is no %s %s; the %[1]ss are %[3]s", kind, describe(lua.LString(name)), strings.Join(names, ", "))
	return nil
}

// refuseDuringTurn guards what undo could not take back.
func (c call) refuseDuringTurn(m *dungeon.Map) {
	if turn := c.env.dungeons.turn; turn != nil && turn.Map == m {
		c.fail("this cannot be done while a monster of the map is taking its turn")
	}
}
