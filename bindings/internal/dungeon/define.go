package dungeon

import (
	"fmt"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/grid"
)

// The kinds that dungeon scripts define.
const (
	KindGenerator core.Kind = "generator"
	KindRule      core.Kind = "rule"
	KindTile      core.Kind = "tile"
	KindMonster   core.Kind = "monster"
)

func definitionsModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{
			Name: "generator", Params: "name: string, build: fun(map: Map, rng: Rng)", Run: definePass(KindGenerator),
			Doc: "Defines a way to fill an empty map. Save it in scripts/generators, and play it with `terrarium dungeon --generator NAME`.",
			Example: `generator("hall", function(map, rng)
  map:add_room(1, 1, rng:int(3, map:width() - 2), 4)
  map:add_walls()
end)
print(dungeon.generate({ generator = "hall", width = 20, height = 10 }))`,
		},
		{
			Name: "rule", Params: "name: string, apply: fun(map: Map, rng: Rng)", Run: definePass(KindRule),
			Doc: "Defines a pass that runs after a generator, to add doors, treasure or monsters. The game runs every rule in the scripts folder, in alphabetical order.",
			Example: `rule("tip", function(map, rng)
  map:set(map:random_spot(rng), "coin")
end)
print(dungeon.generate({ rules = { "tip" } }):count("coin"))`,
		},
		{
			Name: "tile", Params: "name: string, settings: { on_enter: fun(hero: DungeonHero, game: DungeonGame, rng: Rng)?, [string]: any }", Run: defineTile,
			Doc: "Defines a kind of cell. Its settings are sign, color, look, solid, opaque and light, and what happens when the avatar walks into it: " +
				"needs, pickup, health, attack, becomes, wins, message and on_enter(hero, game, rng), a function. " +
				"way_out says whether on_enter can end the floor, so that the game adds no exit; it is guessed if left out.",
			Example: `tile("lava", { sign = "%", color = "orange", look = "water", light = 3, health = -2 })
print(dungeon.parse("#.%.#"):get(2, 0))`,
		},
		{
			Name: "monster", Params: "name: string, settings: table", Returns: "table", Run: defineMonster,
			Doc: "Defines a kind of monster. Its settings are sign, color, look, health, attack, and act(self, map, rng), which runs once each turn. " +
				"Without act it chases the avatar on sight. Returns the settings, so that you can add methods to them.",
			Example: `local Hound = monster("hound", { sign = "h", health = 2 })
function Hound:act(map)
  self:follow(map:path(self, map:avatar()))
end`,
		},
	}}
}

func definePass(kind core.Kind) func(call) int {
	return func(c call) int {
		name := c.Text(c.Get(1), "the name")
		if strings.TrimSpace(name) == "" {
			c.Fail("the name is empty")
		}
		c.Define(kind, name, c.Callback(c.Get(2), "the second argument"))
		return 0
	}
}

func defineTile(c call) int {
	name := c.Text(c.Get(1), "the name")
	settings := c.Settings(c.Table(c.Get(2), "the settings"),
		"sign", "color", "look", "solid", "opaque", "light", "needs", "pickup", "health", "attack", "becomes", "wins", "message", "on_enter", "way_out")
	if name == "unused" || name == "wall" || name == "floor" {
		c.Fail("%q is part of every map and cannot be changed; give your tile another name", name)
	}
	readTile(c, name, settings)
	c.Define(KindTile, name, settings)
	return 0
}

func defineMonster(c call) int {
	name := c.Text(c.Get(1), "the name")
	settings := c.Settings(c.Table(c.Get(2), "the settings"), "sign", "color", "look", "health", "attack", "act")
	if act := settings.RawGetString("act"); act != lua.LNil {
		c.Callback(act, "act")
	}
	readBreed(c, name, settings)
	c.Define(KindMonster, name, settings)
	return c.Give(settings)
}

func readTile(c call, name string, settings *lua.LTable) dungeon.Tile {
	solid := c.FlagSetting(settings, "solid", false)
	sign := textSetting(c, settings, "sign", "?")
	look := map[string]string{"#": "wall", ".": "floor"}[sign]
	tile := dungeon.Tile{
		Appearance: readAppearance(c, name, settings, dungeon.Appearance{Sign: sign, Look: look, Color: "#d0d0d0"}),
		Solid:      solid,
		Opaque:     c.FlagSetting(settings, "opaque", solid && sign == "#"),
		Light:      c.WholeSetting(settings, "light", 0),
		Needs:      textSetting(c, settings, "needs", ""),
		Pickup:     c.FlagSetting(settings, "pickup", false),
		Health:     c.WholeSetting(settings, "health", 0),
		Attack:     c.WholeSetting(settings, "attack", 0),
		Becomes:    textSetting(c, settings, "becomes", ""),
		Wins:       c.FlagSetting(settings, "wins", false),
		Message:    textSetting(c, settings, "message", ""),
	}
	if onEnter := settings.RawGetString("on_enter"); onEnter != lua.LNil {
		tile.Scripted, tile.WayOut = true, leadsOut(c, c.Callback(onEnter, "on_enter"))
	}
	if tile.WayOut = c.FlagSetting(settings, "way_out", tile.WayOut); tile.WayOut && !tile.Scripted {
		c.Fail("way_out describes an on_enter, and this tile has none; for a plain exit, write wins = true")
	}
	c.Check(tile.Check())
	return tile
}

func readBreed(c call, name string, settings *lua.LTable) dungeon.Breed {
	sign := "m"
	if name != "" && name[0] < utf8.RuneSelf {
		sign = name[:1]
	}
	breed := dungeon.Breed{
		Appearance: readAppearance(c, name, settings, dungeon.Appearance{Sign: sign, Look: "monster", Color: "#e05a4a"}),
		Health:     c.WholeSetting(settings, "health", 2),
		Attack:     c.WholeSetting(settings, "attack", 1),
	}
	c.Check(breed.Check())
	return breed
}

func readAppearance(c call, name string, settings *lua.LTable, usual dungeon.Appearance) dungeon.Appearance {
	c.Charge(100 + len(name)/4)
	color, err := grid.ParseColor(textSetting(c, settings, "color", usual.Color))
	c.Check(err)
	return dungeon.Appearance{
		Name:  name,
		Sign:  textSetting(c, settings, "sign", usual.Sign),
		Look:  textSetting(c, settings, "look", usual.Look),
		Color: color.String(),
	}
}

func textSetting(c call, settings *lua.LTable, name, usual string) string {
	if value := settings.RawGetString(name); value != lua.LNil {
		text := c.Text(value, name)
		c.Charge(len(text) / 4)
		return text
	}
	return usual
}

// findTile prefers a script's tile to the built-in one of that name.
func findTile(c call, name string) dungeon.Tile {
	if c.Find(KindTile, name) == lua.LNil {
		if tile, ok := dungeon.BuiltinTile(name); ok {
			return tile
		}
	}
	var builtIn []string
	for _, tile := range dungeon.BuiltinTiles() {
		if tile.Sign == name && c.Find(KindTile, name) == lua.LNil {
			c.Fail("%q is only how a tile is drawn; write its name, %q", name, tile.Name)
		}
		builtIn = append(builtIn, tile.Name)
	}
	return readTile(c, name, c.Table(findDefinition(c, KindTile, name, builtIn...), "a tile"))
}

// tileNamed returns a tile's number on a map, adding the tile if it is new there.
func tileNamed(c call, m *dungeon.Map, name string) dungeon.TileID {
	if id, ok := m.TileNamed(name); ok {
		return id
	}
	return useTile(c, m, findTile(c, name))
}

// useTile also adds the tiles that this one names, so that play never needs their scripts.
func useTile(c call, m *dungeon.Map, tile dungeon.Tile) dungeon.TileID {
	for _, name := range []string{tile.Becomes, tile.Needs} {
		if _, has := m.TileNamed(name); name != "" && !has {
			findTile(c, name) // so that a misspelt name fails before the map changes
		}
	}
	id, err := m.UseTile(tile)
	c.Check(err)
	if tile.Becomes != "" {
		tileNamed(c, m, tile.Becomes)
	}
	return id
}

func findBreed(c call, name string) dungeon.Breed {
	return readBreed(c, name, c.Table(findDefinition(c, KindMonster, name), "a monster"))
}

// signReader puts on a map what a sign stands for: a built-in tile, or a script's tile or monster.
func signReader(c call) func(*dungeon.Map, dungeon.Point, rune) error {
	known := map[rune]func(*dungeon.Map, dungeon.Point) error{}
	return func(m *dungeon.Map, p dungeon.Point, sign rune) error {
		if known[sign] == nil {
			known[sign] = meaningOf(c, string(sign))
		}
		return known[sign](m, p)
	}
}

func meaningOf(c call, sign string) func(*dungeon.Map, dungeon.Point) error {
	var names []string
	for _, tile := range dungeon.BuiltinTiles() {
		names = append(names, tile.Name)
	}
	place := func(name string) func(*dungeon.Map, dungeon.Point) error {
		return func(m *dungeon.Map, p dungeon.Point) error {
			m.Set(p, tileNamed(c, m, name))
			return nil
		}
	}
	// Tiles with an on_enter come last, so that those of the examples take no sign from a script's own.
	var scripted []string
	for _, name := range append(names, c.Names(KindTile)...) {
		if tile := findTile(c, name); tile.Sign == sign && tile.Scripted {
			scripted = append(scripted, name)
		} else if tile.Sign == sign {
			return place(name)
		}
	}
	for _, name := range c.Names(KindMonster) {
		if breed := findBreed(c, name); breed.Sign == sign {
			return func(m *dungeon.Map, p dungeon.Point) error {
				_, err := m.AddMonster(breed, p)
				return err
			}
		}
	}
	if len(scripted) > 0 {
		return place(nearestTile(c, sign, scripted))
	}
	return func(*dungeon.Map, dungeon.Point) error { return fmt.Errorf("no tile or monster has the sign %q", sign) }
}
