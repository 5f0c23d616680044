package dungeon

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// TileID is a tile's number on one map.
type TileID uint8

// Every map has these tiles.
const (
	Unused TileID = iota
	Wall
	Floor
)

const (
	maxTiles  = 80 // a save needs a printable character for each
	maxLight  = 20
	maxAmount = 1000 // of health or attack
	maxName   = 40
	maxText   = 200
)

// Appearance is how a tile or a monster is named and drawn.
type Appearance struct {
	Name  string `json:"name"`
	Sign  string `json:"sign"`  // one ASCII character
	Look  string `json:"look"`  // the name of a picture
	Color string `json:"color"` // "#rrggbb"
}

// Tile is a kind of cell. It is plain data, so a save needs no script to open.
type Tile struct {
	Appearance
	Solid  bool `json:"solid,omitempty"`  // cannot be walked on, though it can be touched
	Opaque bool `json:"opaque,omitempty"` // stops sight and light
	Light  int  `json:"light,omitempty"`  // how far it shines

	// The rest is what happens when the avatar walks into it.
	Needs   string `json:"needs,omitempty"` // a carried thing that this uses up
	Pickup  bool   `json:"pickup,omitempty"`
	Health  int    `json:"health,omitempty"`
	Attack  int    `json:"attack,omitempty"`
	Becomes string `json:"becomes,omitempty"`
	Wins    bool   `json:"wins,omitempty"`
	Message string `json:"message,omitempty"`

	// Scripted says that TileScripts has more for it to do, and WayOut that this may win the game or
	// lead to another floor.
	Scripted bool `json:"scripted,omitempty"`
	WayOut   bool `json:"wayOut,omitempty"`
}

var builtinTiles = []Tile{
	Unused: {Appearance: Appearance{"unused", " ", "", "#000000"}, Solid: true, Opaque: true},
	Wall:   {Appearance: Appearance{"wall", "#", "wall", "#b3a394"}, Solid: true, Opaque: true},
	Floor:  {Appearance: Appearance{"floor", ".", "floor", "#a39c8f"}},

	{Appearance: Appearance{"door", "+", "door", "#c98a4b"}, Opaque: true, Becomes: "open door"},
	{Appearance: Appearance{"open door", "'", "door_open", "#c98a4b"}},
	{Appearance: Appearance{"locked door", "=", "door_locked", "#e0b040"}, Opaque: true, Needs: "key", Becomes: "open door", Message: "The key turns."},
	{Appearance: Appearance{"key", "k", "key", "#ffd84a"}, Pickup: true},
	{Appearance: Appearance{"exit", ">", "exit", "#5fe08a"}, Wins: true},
	{Appearance: Appearance{"locked exit", "X", "exit", "#5fe08a"}, Needs: "key", Wins: true},
	{Appearance: Appearance{"lamp", "*", "lamp", "#ffcf6b"}, Solid: true, Light: 8, Becomes: "unlit lamp", Message: "You switch the lamp off."},
	{Appearance: Appearance{"unlit lamp", "o", "lamp_off", "#b0a080"}, Solid: true, Becomes: "lamp", Message: "You switch the lamp on."},
	{Appearance: Appearance{"coin", "$", "coin", "#f5c542"}, Pickup: true},
	{Appearance: Appearance{"potion", "!", "potion", "#f06ac0"}, Health: 4, Becomes: "floor", Message: "You drink the potion and feel better."},
	{Appearance: Appearance{"sword", "/", "sword", "#bfe3ff"}, Pickup: true, Attack: 1, Message: "A sword! You hit harder now."},
}

// BuiltinTiles lists the tiles that need no script.
func BuiltinTiles() []Tile { return slices.Clone(builtinTiles) }

// BuiltinTile finds a tile that needs no script.
func BuiltinTile(name string) (Tile, bool) {
	for _, tile := range builtinTiles {
		if tile.Name == name {
			return tile, true
		}
	}
	return Tile{}, false
}

func (t *Tile) walkable() bool { return !t.Solid && t.Needs == "" }

func (t *Tile) endsFloor() bool { return t.Wins || t.WayOut }

// onFloor reports whether the tile counts as floor in a map's text, and so must be walled in.
func (t *Tile) onFloor() bool { return t.Sign != "#" && t.Sign != " " }

// Check says what is wrong with a tile that a script defines.
func (t Tile) Check() error {
	switch {
	case t.Sign == "#" && !t.Solid:
		return errors.New(`the sign "#" means a wall, so the tile needs solid = true`)
	case t.Light < 0 || t.Light > maxLight:
		return fmt.Errorf("light should be from 0 to %d, not %d", maxLight, t.Light)
	case t.Health < -maxAmount || t.Health > maxAmount || t.Attack < 0 || t.Attack > maxAmount:
		return fmt.Errorf("health should be from -%d to %[1]d, and attack from 0 to %[1]d", maxAmount)
	case !isLine(t.Message, maxText):
		return fmt.Errorf("message should be one line of at most %d characters", maxText)
	case !isLine(t.Needs, maxName) || !isLine(t.Becomes, maxName):
		return errors.New("needs and becomes should be names of tiles")
	}
	return t.Appearance.check()
}

func (a Appearance) check() error {
	switch {
	case a.Name == "" || !isLine(a.Name, maxName) || !isLine(a.Look, maxName):
		return fmt.Errorf("a name should be one line of 1 to %d characters", maxName)
	case len(a.Sign) != 1 || a.Sign[0] <= ' ' || a.Sign[0] > '~' || a.Sign == "@":
		return fmt.Errorf(`sign should be one ASCII letter or symbol other than "@", such as "~", not %.10q`, a.Sign)
	case len(a.Color) != len("#rrggbb") || a.Color[0] != '#' || strings.Trim(a.Color[1:], "0123456789abcdef") != "":
		return fmt.Errorf(`color should look like "#3080ff", not %.10q`, a.Color)
	}
	return nil
}

func isLine(text string, longest int) bool {
	return utf8.ValidString(text) && utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, unicode.IsControl)
}

// Tiles lists the map's tiles by TileID. The caller must not change the list.
func (m *Map) Tiles() []Tile { return m.tiles }

// TileNamed finds a tile that the map already has.
func (m *Map) TileNamed(name string) (TileID, bool) {
	for id := range m.tiles {
		if m.tiles[id].Name == name {
			return TileID(id), true
		}
	}
	return Unused, false
}

// UseTile adds a tile to the map, or replaces the one of that name.
func (m *Map) UseTile(tile Tile) (TileID, error) {
	if id, ok := m.TileNamed(tile.Name); ok {
		m.tiles[id] = tile
		return id, nil
	}
	if len(m.tiles) == maxTiles {
		return Unused, fmt.Errorf("a map holds at most %d kinds of tile", maxTiles)
	}
	m.tiles = append(m.tiles, tile)
	return TileID(len(m.tiles) - 1), nil
}

// afterTouch returns what a tile turns into when the avatar walks into it.
func (m *Map) afterTouch(tile *Tile) (TileID, bool) {
	if tile.Becomes == "" {
		return Floor, tile.Pickup
	}
	return m.TileNamed(tile.Becomes)
}

func withArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an " + noun
	}
	return "a " + noun
}

// tileSet says something of each tile, for loops over many cells.
type tileSet [256]bool

func (m *Map) tilesThat(test func(*Tile) bool) *tileSet {
	var set tileSet
	for id := range m.tiles {
		set[id] = test(&m.tiles[id])
	}
	return &set
}
