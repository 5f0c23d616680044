package dungeon

import "slices"

// mapCopy is what scripts can change of a map. Its tiles and breeds are definitions, and stay as they are.
type mapCopy struct {
	recipe    Recipe
	cells     []TileID
	rooms     []Rect
	monsters  []Monster
	avatar    Point
	hasAvatar bool
	edited    bool
}

// HasOwner reports whether a game has been played on the map. Only that game may then put it back.
func (m *Map) HasOwner() bool { return m.game != nil }

// Save returns a copy for Restore, and about its size. That is last, an earlier copy or nil, if
// nothing has changed. It has the form by which a GridWorld's history rewinds what a script holds.
func (m *Map) Save(last any, _ func(any)) (saved any, bytes int) {
	c, _ := last.(*mapCopy)
	if c == nil || !c.isOf(m) {
		c = &mapCopy{m.Recipe, slices.Clone(m.cells), slices.Clone(m.rooms), slices.Clone(m.monsters), m.avatar, m.hasAvatar, m.diary.edited}
	}
	return c, 200 + len(c.cells) + 32*len(c.rooms) + 64*len(c.monsters)
}

func (c *mapCopy) isOf(m *Map) bool {
	return c.avatar == m.avatar && c.hasAvatar == m.hasAvatar && c.edited == m.diary.edited && slices.Equal(c.recipe.Rules, m.Recipe.Rules) &&
		slices.Equal(c.cells, m.cells) && slices.Equal(c.rooms, m.rooms) && slices.EqualFunc(c.monsters, m.monsters, Monster.equal)
}

// Restore returns the map to a copy that Save made.
func (m *Map) Restore(saved any) {
	if m.HasOwner() {
		return
	}
	c := saved.(*mapCopy)
	copy(m.cells, c.cells)
	m.Recipe, m.rooms, m.monsters = c.recipe, slices.Clone(c.rooms), slices.Clone(c.monsters)
	m.avatar, m.hasAvatar, m.diary.edited = c.avatar, c.hasAvatar, c.edited
}
