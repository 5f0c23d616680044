package bindings

import (
	"fmt"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/grid"
)

// The kinds that dungeon scripts define.
const (
	KindGenerator Kind = "generator"
	KindRule      Kind = "rule"
	KindTile      Kind = "tile"
	KindMonster   Kind = "monster"
)

func dungeonDefinitionsModule() module {
	return module{entries: []Entry{
		{
			Name: "generator", Params: "name: string, build: fun(map: Map, rng: Rng)", run: definePass(KindGenerator),
			Doc: "Defines a way to fill an empty map. Save it in scripts/generators, and play it with `terrarium dungeon --generator NAME`.",
			Example: `generator("hall", function(map, rng)
  map:add_room(1, 1, rng:int(3, map:width() - 2), 4)
  map:add_walls()
end)
print(dungeon.generate({ generator = "hall", width = 20, height = 10 }))`,
		},
		{
			Name: "rule", Params: "name: string, apply: fun(map: Map, rng: Rng)", run: definePass(KindRule),
			Doc: "Defines a pass that runs after a generator, to add doors, treasure or monsters. The game runs every rule in the scripts folder, in alphabetical order.",
			Example: `rule("tip", function(map, rng)
  map:set(map:random_spot(rng), "coin")
end)
print(dungeon.generate({ rules = { "tip" } }):count("coin"))`,
		},
		{
			Name: "tile", Params: "name: string, settings: table", run: defineTile,
			Doc: "Defines a kind of cell. Its settings are sign, color, look, solid, opaque and light, and what happens when the avatar walks into it: " +
				"needs, pickup, health, attack, becomes, wins and message.",
			Example: `tile("lava", { sign = "%", color = "orange", look = "water", light = 3, health = -2 })
print(dungeon.parse("#.%.#"):get(2, 0))`,
		},
		{
			Name: "monster", Params: "name: string, settings: table", Returns: "table", run: defineMonster,
			Doc: "Defines a kind of monster. Its settings are sign, color, look, health, attack, and act(self, map, rng), which runs once each turn. " +
				"Without act it chases the avatar on sight. Returns the settings, so that you can add methods to them.",
			Example: `local Hound = monster("hound", { sign = "h", health = 2 })
function Hound:act(map)
  self:follow(map:path(self, map:avatar()))
end`,
		},
	}}
}

func definePass(kind Kind) func(call) int {
	return func(c call) int {
		name := c.text(c.Get(1), "the name")
		if strings.TrimSpace(name) == "" {
			c.fail("the name is empty")
		}
		c.env.definitions.Define(c.LState, kind, name, c.callback(c.Get(2), "the second argument"))
		return 0
	}
}

func defineTile(c call) int {
	name := c.text(c.Get(1), "the name")
	settings := c.options(c.table(c.Get(2), "the settings"),
		"sign", "color", "look", "solid", "opaque", "light", "needs", "pickup", "health", "attack", "becomes", "wins", "message")
	if name == "unused" || name == "wall" || name == "floor" {
		c.fail("%q is part of every map and cannot be changed; give your tile another name", name)
	}
	c.readTile(name, settings)
	c.env.definitions.Define(c.LState, KindTile, name, settings)
	return 0
}

func defineMonster(c call) int {
	name := c.text(c.Get(1), "the name")
	settings := c.options(c.table(c.Get(2), "the settings"), "sign", "color", "look", "health", "attack", "act")
	if act := settings.RawGetString("act"); act != lua.LNil {
		c.callback(act, "act")
	}
	c.readBreed(name, settings)
	c.env.definitions.Define(c.LState, KindMonster, name, settings)
	return c.give(settings)
}

func (c call) readTile(name string, settings *lua.LTable) dungeon.Tile {
	solid := c.flagSetting(settings, "solid", false)
	sign := c.textSetting(settings, "sign", "?")
	look := map[string]string{"#": "wall", ".": "floor"}[sign]
	tile := dungeon.Tile{
		Appearance: c.readAppearance(name, settings, dungeon.Appearance{Sign: sign, Look: look, Color: "#d0d0d0"}),
		Solid:      solid,
		Opaque:     c.flagSetting(settings, "opaque", solid && sign == "#"),
		Light:      c.wholeSetting(settings, "light", 0),
		Needs:      c.textSetting(settings, "needs", ""),
		Pickup:     c.flagSetting(settings, "pickup", false),
		Health:     c.wholeSetting(settings, "health", 0),
		Attack:     c.wholeSetting(settings, "attack", 0),
		Becomes:    c.textSetting(settings, "becomes", ""),
		Wins:       c.flagSetting(settings, "wins", false),
		Message:    c.textSetting(settings, "message", ""),
	}
	c.check(tile.Check())
	return tile
}

func (c call) readBreed(name string, settings *lua.LTable) dungeon.Breed {
	sign := "m"
	if name != "" && name[0] < utf8.RuneSelf {
		sign = name[:1]
	}
	breed := dungeon.Breed{
		Appearance: c.readAppearance(name, settings, dungeon.Appearance{Sign: sign, Look: "monster", Color: "#e05a4a"}),
		Health:     c.wholeSetting(settings, "health", 2),
		Attack:     c.wholeSetting(settings, "attack", 1),
	}
	c.check(breed.Check())
	return breed
}

func (c call) readAppearance(name string, settings *lua.LTable, usual dungeon.Appearance) dungeon.Appearance {
	c.charge(100 + len(name)/4)
	color, err := grid.ParseColor(c.textSetting(settings, "color", usual.Color))
	c.check(err)
	return dungeon.Appearance{
		Name:  name,
		Sign:  c.textSetting(settings, "sign", usual.Sign),
		Look:  c.textSetting(settings, "look", usual.Look),
		Color: color.String(),
	}
}

func (c call) textSetting(settings *lua.LTable, name, usual string) string {
	if value := settings.RawGetString(name); value != lua.LNil {
		text := c.text(value, name)
		c.charge(len(text) / 4)
		return text
	}
	return usual
}

func (c call) wholeSetting(settings *lua.LTable, name string, usual int) int {
	if value := settings.RawGetString(name); value != lua.LNil {
		return c.whole(value, name)
	}
	return usual
}

func (c call) flagSetting(settings *lua.LTable, name string, usual bool) bool {
	value := settings.RawGetString(name)
	if value == lua.LNil {
		return usual
	}
	if value.Type() != lua.LTBool {
		c.wrong(value, name, "true or false")
	}
	return value == lua.LTrue
}

// findTile prefers a script's tile to the built-in one of that name.
func (c call) findTile(name string) dungeon.Tile {
	if c.env.definitions.Find(c.LState, KindTile, name) == lua.LNil {
		if tile, ok := dungeon.BuiltinTile(name); ok {
			return tile
		}
	}
	var builtIn []string
	for _, tile := range dungeon.BuiltinTiles() {
		if tile.Sign == name && c.env.definitions.Find(c.LState, KindTile, name) == lua.LNil {
			c.fail("%q is only how a tile is drawn; write its name, %q", name, tile.Name)
		}
		builtIn = append(builtIn, tile.Name)
	}
	return c.readTile(name, c.table(c.dungeonDefinition(KindTile, name, builtIn...), "a tile"))
}

// tileNamed returns a tile's number on a map, adding the tile if it is new there.
func (c call) tileNamed(m *dungeon.Map, name string) dungeon.TileID {
	if id, ok := m.TileNamed(name); ok {
		return id
	}
	return c.useTile(m, c.findTile(name))
}

// useTile also adds the tiles that this one names, so that play never needs their scripts.
func (c call) useTile(m *dungeon.Map, tile dungeon.Tile) dungeon.TileID {
	for _, name := range []string{tile.Becomes, tile.Needs} {
		if _, has := m.TileNamed(name); name != "" && !has {
			c.findTile(name) // so that a misspelt name fails before the map changes
		}
	}
	id, err := m.UseTile(tile)
	c.check(err)
	if tile.Becomes != "" {
		c.tileNamed(m, tile.Becomes)
	}
	return id
}

func (c call) findBreed(name string) dungeon.Breed {
	return c.readBreed(name, c.table(c.dungeonDefinition(KindMonster, name), "a monster"))
}

// signReader puts on a map what a sign stands for: a built-in tile, or a script's tile or monster.
func (c call) signReader() func(*dungeon.Map, dungeon.Point, rune) error {
	known := map[rune]func(*dungeon.Map, dungeon.Point) error{}
	return func(m *dungeon.Map, p dungeon.Point, sign rune) error {
		if known[sign] == nil {
			known[sign] = c.meaningOf(string(sign))
		}
		return known[sign](m, p)
	}
}

func (c call) meaningOf(sign string) func(*dungeon.Map, dungeon.Point) error {
	var names []string
	for _, tile := range dungeon.BuiltinTiles() {
		names = append(names, tile.Name)
	}
	for _, name := range append(names, c.env.definitions.Names(c.LState, KindTile)...) {
		if c.findTile(name).Sign == sign {
			return func(m *dungeon.Map, p dungeon.Point) error {
				m.Set(p, c.tileNamed(m, name))
				return nil
			}
		}
	}
	for _, name := range c.env.definitions.Names(c.LState, KindMonster) {
		if breed := c.findBreed(name); breed.Sign == sign {
			return func(m *dungeon.Map, p dungeon.Point) error {
				_, err := m.AddMonster(breed, p)
				return err
			}
		}
	}
	return func(*dungeon.Map, dungeon.Point) error { return fmt.Errorf("no tile or monster has the sign %q", sign) }
}
