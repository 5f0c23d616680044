// Package dungeon is maps of tiles, the tools that build and judge them, and the game played on
// them. (0, 0) is the bottom left of a map. Nothing here reads a clock or shares a generator of
// random numbers, so the same seed and keys always give the same result.
package dungeon

import (
	"fmt"
	"slices"
)

// MaxSide is the most cells that a map may have across or up.
const MaxSide = 1000

// Point is a cell of a map.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Steps counts the moves from p to q if nothing is in the way.
func (p Point) Steps(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

func (p Point) squaredDistance(q Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

func abs(n int) int { return max(n, -n) }

// sides are the four moves, in the order of their keys in moveKeys.
var sides = [4]Point{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}

const moveKeys = "WASD"

// ring is the eight cells around one, in order; those at even positions share a side with it.
var ring = [8]Point{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}

// Rect is a block of cells whose bottom left is X, Y.
type Rect struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Middle returns the cell at the centre.
func (r Rect) Middle() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Has reports whether p is in the block.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.Width && p.Y < r.Y+r.Height
}

// Covers reports whether all of another block is in this one.
func (r Rect) Covers(other Rect) bool {
	return r.Has(Point{other.X, other.Y}) && r.Has(Point{other.X + other.Width - 1, other.Y + other.Height - 1})
}

// Map is a grid of tiles with its rooms, its monsters and perhaps an avatar. Its methods expect
// cells that are on the map unless they say otherwise.
type Map struct {
	// Recipe is how the map was generated. It has no Generator if the map was made by hand.
	Recipe Recipe

	width, height int
	cells         []TileID // row by row from the bottom
	tiles         []Tile
	rooms         []Rect
	breeds        []Breed
	monsters      []Monster
	avatar        Point
	hasAvatar     bool
	game          *Game // that has been played on it

	diary  diary
	search search
	effort int
}

// New returns a map of unused ground.
func New(width, height int) (*Map, error) {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return nil, fmt.Errorf("a map is from 1 by 1 to %d by %d, not %d by %d", MaxSide, MaxSide, width, height)
	}
	return &Map{
		width:  width,
		height: height,
		cells:  make([]TileID, width*height),
		tiles:  slices.Clone(builtinTiles[:Floor+1]),
	}, nil
}

// Clone returns a map that can change without changing this one. It has no stages.
func (m *Map) Clone() *Map {
	return &Map{
		Recipe:    m.Recipe,
		width:     m.width,
		height:    m.height,
		cells:     slices.Clone(m.cells),
		tiles:     slices.Clone(m.tiles),
		rooms:     slices.Clone(m.rooms),
		breeds:    slices.Clone(m.breeds),
		monsters:  slices.Clone(m.monsters),
		avatar:    m.avatar,
		hasAvatar: m.hasAvatar,
		diary:     diary{edited: true},
	}
}

// Bounds is the whole map.
func (m *Map) Bounds() Rect { return Rect{0, 0, m.width, m.height} }

// Inside is the map without its edge: the part where floor may lie.
func (m *Map) Inside() Rect { return Rect{1, 1, m.width - 2, m.height - 2} }

// Has reports whether p is on the map.
func (m *Map) Has(p Point) bool { return uint(p.X) < uint(m.width) && uint(p.Y) < uint(m.height) }

func (m *Map) index(p Point) int { return p.Y*m.width + p.X }

func (m *Map) point(index int) Point { return Point{index % m.width, index / m.width} }

// At returns the tile at p, which is Unused beyond the map.
func (m *Map) At(p Point) TileID {
	if !m.Has(p) {
		return Unused
	}
	return m.cells[m.index(p)]
}

func (m *Map) tileAt(p Point) *Tile { return &m.tiles[m.At(p)] }

// Walkable reports whether p, which may be anywhere, can be walked on without a key.
func (m *Map) Walkable(p Point) bool { return m.tileAt(p).walkable() }

// Set puts a tile at p.
func (m *Map) Set(p Point, tile TileID) { m.write(m.index(p), tile) }

func (m *Map) write(index int, tile TileID) {
	if m.cells[index] != tile {
		m.cells[index] = tile
		m.diary.note(index, tile)
	}
}

// Find lists the cells that hold a tile, row by row from the bottom.
func (m *Map) Find(tile TileID) []Point {
	var found []Point
	for i, cell := range m.cells {
		if cell == tile {
			found = append(found, m.point(i))
		}
	}
	m.effort += len(m.cells) / 8
	return found
}

// Count returns how many cells hold a tile.
func (m *Map) Count(tile TileID) int {
	count := 0
	for _, cell := range m.cells {
		if cell == tile {
			count++
		}
	}
	m.effort += len(m.cells) / 8
	return count
}

// Avatar returns where the player stands, if the map has one.
func (m *Map) Avatar() (Point, bool) { return m.avatar, m.hasAvatar }

// SetAvatar puts the player at p.
func (m *Map) SetAvatar(p Point) {
	m.avatar, m.hasAvatar = p, true
	m.diary.noteChange()
}

// TakeEffort returns the work done on the map since the last call, in units of about 10 ns.
func (m *Map) TakeEffort() int {
	effort := m.effort
	m.effort = 0
	return effort
}
