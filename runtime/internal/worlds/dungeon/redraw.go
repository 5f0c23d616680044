package dungeon

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/stdlib/dungeon"
)

// drawnFloor is the layout that the scripts last made of a floor's recipe. For a loaded game that
// may be another map than the floor itself.
type drawnFloor struct {
	floor  *dungeon.Map
	layout string
}

// playedFloor is the floor that the avatar is on, or on which a replay will end.
func playedFloor(g *dungeon.Game) *dungeon.Map {
	floors := g.Maps()
	return floors[len(floors)-1]
}

// noteFloor notes the layout of the played floor, if the avatar has just come there.
func (p *Play) noteFloor(L *lua.LState, dungeons *noting) {
	if p.session.Game == nil {
		return
	}
	floor := playedFloor(p.session.Game)
	if floor == p.drawn.floor {
		return
	}
	if dungeons.layout == "" {
		// A save opens whatever has become of its scripts, so their failure is no news here.
		_ = p.scripts.Try(L, func(*lua.LState) { dungeons.Generate(floor.Recipe) })
	}
	p.drawn = drawnFloor{floor, dungeons.layout}
}

// Generate notes what scripts generate, before a game changes it.
func (n *noting) Generate(recipe dungeon.Recipe) *dungeon.Map {
	m := n.Dungeons.Generate(recipe)
	n.layout = layout(m)
	return m
}

// Reloaded lets the game in progress follow edits to monsters and tiles. If the edit changes what
// its seed generates, the floor that the avatar is on is drawn again.
func (p *Play) Reloaded(L *lua.LState) error {
	if p.preview != nil {
		if err := p.preview.Reloaded(L); err != nil {
			return err
		}
	}
	s := p.session
	if s.Game == nil || s.Screen == dungeon.Closed {
		return nil
	}
	dungeons, old := p.scripts.Env.Dungeons(L), s.Game
	for _, m := range old.Maps() {
		dungeons.Refresh(m)
	}
	recipe := playedFloor(old).Recipe
	if !dungeons.CanGenerate(recipe) {
		return nil
	}
	fresh := dungeons.Generate(recipe)
	drawn := layout(fresh)
	if drawn == p.drawn.layout {
		return nil
	}
	if err := s.Redraw(fresh); err != nil {
		return err
	}
	p.drawn = drawnFloor{fresh, drawn}
	return nil
}

// layout sums up what scripts drew, to tell whether an edit changed it. How tiles and monsters
// look or behave is no part of it.
func layout(m *dungeon.Map) string {
	var text strings.Builder
	drawing.EachCell(m, func(_ int, p dungeon.Point) { text.WriteByte(byte(m.At(p))) })
	for _, tile := range m.Tiles() {
		fmt.Fprintln(&text, tile.Name)
	}
	for _, monster := range m.Monsters() {
		fmt.Fprintln(&text, m.Breeds()[monster.Breed].Name, monster.Place)
	}
	fmt.Fprintln(&text, fmt.Sprint(m.Avatar()))
	return text.String()
}
