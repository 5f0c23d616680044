package dungeon

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/dungeon"
)

const ratOnMap = `monster("rat", { sign = "r" })
local map = dungeon.parse("@...r")
`

// mapPeopleEntries are the methods of Map for the avatar and the monsters.
func mapPeopleEntries() []core.Entry {
	return []core.Entry{
		{
			Name: "Map:avatar", Returns: "table?", Run: onMap(func(c *mapCall) int { return c.givePoint(c.m.PlaceAvatar()) }),
			Doc:     "Where the player stands. If the map has no avatar yet, this puts one on the floor; it is nil if there is no floor.",
			Example: `print(dungeon.generate():avatar().x)`,
		},
		{
			Name: "Map:set_avatar", Params: "place: table", Run: onMap(mapSetAvatar),
			Doc: "Chooses where the player starts. In a tile's on_enter, it moves the player there.",
			Example: `local map = dungeon.generate()
map:set_avatar(map:rooms()[1])`,
		},
		{
			Name: "Map:hero", Returns: "DungeonHero?", Run: onMap(mapHero),
			Doc:     "The hero of the game that is played on the map, for a monster or a test to look at. It is nil until the hero has come.",
			Example: `print(dungeon.play("N1SDD"):hero():health())`,
		},
		{
			Name: "Map:add_monster", Params: "place: table, name: string", Returns: "Monster", Run: onMap(mapAddMonster),
			Doc: "Puts a new monster on free floor.", Example: ratOnMap + `map:add_monster(2, 0, "rat")`,
		},
		{
			Name: "Map:monsters", Returns: "Monster[]", Run: onMap(mapMonsters),
			Doc: "The living monsters, in the order they take their turns.", Example: ratOnMap + `print(#map:monsters())`,
		},
		{
			Name: "Map:monster_at", Params: "place: table", Returns: "Monster?", Run: onMap(mapMonsterAt),
			Doc: "The monster at a place, or nil.", Example: ratOnMap + `print(map:monster_at(4, 0))`,
		},
	}
}

func monsterModule() core.Module {
	return core.Module{Open: openMonster, Entries: []core.Entry{
		{
			Name: "Monster", Type: "class",
			Doc: "One monster on a map. Fields of your own may hold numbers, text, true or false, " +
				"and they survive saving, undo and edits to its script.",
			Example: ratOnMap + `local rat = map:monsters()[1]
rat.hungry = true
print(rat.name, rat.x, rat.health, rat.hungry)`,
		},
		{Name: "Monster:x", Type: "integer", Doc: "The monster's column, from the left.", Example: ratOnMap + `print(map:monsters()[1].x)`},
		{Name: "Monster:y", Type: "integer", Doc: "The monster's row, from the bottom.", Example: ratOnMap + `print(map:monsters()[1].y)`},
		{Name: "Monster:health", Type: "integer", Doc: "The health that it has left.", Example: ratOnMap + `print(map:monsters()[1].health)`},
		{Name: "Monster:name", Type: "string", Doc: "The name of its kind.", Example: ratOnMap + `print(map:monsters()[1].name)`},
		{
			Name: "Monster:step", Params: "place: table|integer, y?: integer", Returns: "boolean", Run: onTurn(monsterStep),
			Doc: "Moves to a place beside the monster, or attacks if the avatar is there. A monster has one step a turn. Returns false if it could not take it.",
			Example: `monster("crab", { act = function(self) self:step(self.x - 1, self.y) end })
dungeon.turn(dungeon.parse("@...c"))`,
		},
		{
			Name: "Monster:follow", Params: "path: table[]?", Returns: "boolean", Run: onTurn(monsterFollow),
			Doc: "Takes the first step of a list of places, and shows the rest when the player presses P. With nil or an empty list it waits.",
			Example: `monster("hound", { act = function(self, map) self:follow(map:path(self, map:avatar())) end })
dungeon.turn(dungeon.parse("@...h"))`,
		},
	}}
}

// monsterHandle is how Lua holds a monster.
type monsterHandle struct {
	m     *dungeon.Map
	index int
}

// isUnmade reports whether a rewind has gone back to before the monster was added. It then reads as beaten.
func (h monsterHandle) isUnmade() bool { return h.index >= len(h.m.Monsters()) }

func (h monsterHandle) state() dungeon.Monster {
	if h.isUnmade() {
		return dungeon.Monster{}
	}
	return h.m.Monsters()[h.index]
}

// These let a monster be rewound with its map.
func (h monsterHandle) HasOwner() bool { return h.m.HasOwner() }
func (h monsterHandle) Restore(any)    {}
func (h monsterHandle) Save(_ any, hold func(any)) (saved any, bytes int) {
	hold(h.m)
	return h, 16
}

func (h monsterHandle) name() string { return h.m.Breeds()[h.state().Breed].Name }

// builtIn returns a field that scripts can only read, or nil.
func (h monsterHandle) builtIn(field string) lua.LValue {
	switch field {
	case "x":
		return lua.LNumber(h.state().Place.X)
	case "y":
		return lua.LNumber(h.state().Place.Y)
	case "health":
		return lua.LNumber(h.state().Health)
	case "name":
		return lua.LString(h.name())
	}
	return nil
}

func monsterValue(c call, m *dungeon.Map, index int) lua.LValue {
	c.Charge(8)
	return &lua.LUserData{Value: monsterHandle{m, index}, Metatable: c.Env.Metatable(c.LState, "Monster")}
}

// monsterScript returns a field of a monster's settings as they are now, or nil.
func monsterScript(c call, name, field string) lua.LValue {
	if settings, ok := c.Find(KindMonster, name).(*lua.LTable); ok {
		return settings.RawGetString(field)
	}
	return lua.LNil
}

func openMonster(env *core.Env, L *lua.LState) {
	meta := env.Metatable(L, "Monster")
	meta.RawSetString("__index", env.Function(L, "monster", readMonsterField))
	meta.RawSetString("__newindex", env.Function(L, "monster", writeMonsterField))
	meta.RawSetString("__eq", env.Function(L, "monster", sameMonster))
	meta.RawSetString("__tostring", env.Function(L, "monster", describeMonster))
}

func readMonsterField(c call) int {
	self, field := core.Self[monsterHandle](c, "self"), lua.LVAsString(c.Get(2))
	c.Charge(4 + len(field)/16)
	if value := self.builtIn(field); value != nil {
		return c.Give(value)
	}
	switch value := self.state().Fields[field].(type) {
	case float64:
		return c.Give(lua.LNumber(value))
	case string:
		return c.Give(lua.LString(value))
	case bool:
		return c.Give(lua.LBool(value))
	}
	if method := c.Env.Methods(c.LState, "Monster").RawGetString(field); method != lua.LNil {
		return c.Give(method)
	}
	return c.Give(monsterScript(c, self.name(), field))
}

func writeMonsterField(c call) int {
	self, field := core.Self[monsterHandle](c, "self"), c.Text(c.Get(2), "a field's name")
	switch {
	case field == "x" || field == "y":
		c.Fail("%s can only be read; to move, call self:step(x, y)", field)
	case self.builtIn(field) != nil || c.Env.Methods(c.LState, "Monster").RawGetString(field) != lua.LNil:
		c.Fail("%s is built in and cannot be set; give your field another name", field)
	}
	var value any
	switch v := c.Get(3).(type) {
	case *lua.LNilType:
	case lua.LNumber:
		value = float64(v)
	case lua.LString:
		value = string(v)
	case lua.LBool:
		value = bool(v)
	default:
		c.Fail("a field goes into saves, so it holds a number, text, true or false, not %s; keep a place as two numbers", luaarg.Describe(v))
	}
	if self.isUnmade() {
		c.Fail("this monster was added in a step that has been undone")
	}
	c.Charge(len(field)/16 + self.m.TakeEffort())
	c.Check(self.m.SetField(self.index, field, value))
	return 0
}

func sameMonster(c call) int {
	a, _ := luaarg.Unwrap[monsterHandle](c.Get(1))
	b, _ := luaarg.Unwrap[monsterHandle](c.Get(2))
	return c.Give(lua.LBool(a == b))
}

func describeMonster(c call) int {
	self := core.Self[monsterHandle](c, "self")
	return c.Give(lua.LString(self.name() + " at " + self.state().Place.String()))
}

// onTurn makes a method that moves a monster along the path that read returns.
func onTurn(read func(c *mapCall) []dungeon.Point) func(call) int {
	return func(c call) int {
		self, turn := core.Self[monsterHandle](c, "self"), state.Of(c.Env).turn
		if turn == nil || turn.Map != self.m || turn.Monster != self.index {
			c.Fail("a monster can only move in its own turn, from its act function; dungeon.turn(map) gives it one")
		}
		path := read(&mapCall{call: c, m: self.m, last: 1})
		moved, err := turn.Follow(path)
		c.Check(err)
		c.Charge(10 + self.m.TakeEffort())
		return c.Give(lua.LBool(moved))
	}
}

func monsterStep(c *mapCall) []dungeon.Point { return []dungeon.Point{c.anyCell()} }

func monsterFollow(c *mapCall) []dungeon.Point {
	if lua.LVIsFalse(c.Get(2)) {
		return nil
	}
	list := c.Table(c.next(), "the path")
	if list.RawGetString("x") != lua.LNil {
		c.Fail("the path should be a list of places; for one place, call self:step(place)")
	}
	c.Charge(6 * list.Len())
	path := make([]dungeon.Point, list.Len())
	for i := range path {
		path[i] = readPoint(c.call, list.RawGetInt(i+1))
	}
	return path
}

func mapSetAvatar(c *mapCall) int {
	refuseMonsters(c.call, c.m)
	p := c.cell()
	if !c.m.Walkable(p) || c.m.MonsterAt(p) >= 0 {
		c.Fail("the avatar needs free floor, and there is none at %s", p)
	}
	c.m.SetAvatar(p)
	return 0
}

func mapAddMonster(c *mapCall) int {
	p := c.cell()
	index, err := c.m.AddMonster(findBreed(c.call, readMonsterName(c.call, c.next())), p)
	c.Check(err)
	return c.Give(monsterValue(c.call, c.m, index))
}

// readMonsterName reads the name of a kind of monster. What monster() returned is easily given instead.
func readMonsterName(c call, value lua.LValue) string {
	if value.Type() == lua.LTTable {
		for _, name := range c.Names(KindMonster) {
			if c.Find(KindMonster, name) == value {
				c.Fail("give the monster's name in quotes, %q, not its table", name)
			}
		}
	}
	return c.Text(value, "the monster's name")
}

func mapMonsters(c *mapCall) int {
	list := c.NewTable()
	c.Charge(len(c.m.Monsters()))
	for i, monster := range c.m.Monsters() {
		if monster.Alive() {
			list.Append(monsterValue(c.call, c.m, i))
		}
	}
	return c.Give(list)
}

func mapMonsterAt(c *mapCall) int {
	if i := c.m.MonsterAt(c.anyCell()); i >= 0 {
		return c.Give(monsterValue(c.call, c.m, i))
	}
	return c.Give(lua.LNil)
}
