package dungeon

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/dungeon"
)

// player plays with the bundled scripts.
type player struct {
	*Play
	t *testing.T
}

func newPlayer(t *testing.T, generator string) player {
	scripts := engine.New(engine.Config{
		Config:  sandbox.Config{Limits: sandbox.DefaultLimits},
		Scripts: os.DirFS("../../../../scripts"), ScriptsName: "scripts",
	})
	recipe := dungeon.Recipe{Generator: generator, AllRules: true, Width: 60, Height: 24}
	session := &dungeon.Session{Recipe: recipe, Saves: dungeon.Memory{}, Slot: 1, Name: dungeon.DefaultName}
	return player{NewPlay(session, scripts, func(scene.Line) {}), t}
}

func (p player) typeKeys(keys string) {
	for _, key := range keys {
		err := live.Try(p.scripts, func(L *lua.LState) error { return p.Handle(L, scene.Event{Kind: scene.Key, Text: string(key)}) })
		if err != nil {
			p.t.Fatal(err)
		}
	}
}

// carefulKey fights what is near, rests while hurt, and otherwise fetches swords and the key.
func carefulKey(g *dungeon.Game) string {
	m := g.Map
	here, _ := m.Avatar()
	toward := func(p dungeon.Point) string {
		return map[dungeon.Point]string{{Y: 1}: "W", {X: -1}: "A", {Y: -1}: "S", {X: 1}: "D"}[dungeon.Point{X: p.X - here.X, Y: p.Y - here.Y}]
	}
	for _, p := range m.Neighbors(here) {
		if m.MonsterAt(p) >= 0 {
			return toward(p)
		}
	}
	if g.Hero.Health < dungeon.FullHealth {
		return "Z"
	}
	var goals []dungeon.Point
	for _, name := range []string{"sword", "key", "locked exit"} {
		if tile, ok := m.TileNamed(name); ok {
			goals = append(goals, m.Find(tile)...)
		}
	}
	path, _ := m.Path(here, goals[0], 5000)
	return toward(path[0])
}

func TestLevelsCanBeWonAgainstTheMonsters(t *testing.T) {
	for _, generator := range []string{"rooms", "bsp", "caves", "maze"} {
		t.Run(generator, func(t *testing.T) {
			t.Parallel()
			p, beaten := newPlayer(t, generator), 0
			for seed := 1; seed <= 10; seed++ {
				p.typeKeys(fmt.Sprintf("N%dS", seed))
				g := p.session.Game
				for keys, falls := 0, 0; !g.Hero.Won && keys < 5000; keys++ {
					if g.Over() { // go back a little further each time, and meet the monsters another way
						falls++
						p.typeKeys(strings.Repeat("U", 5*falls) + strings.Repeat("WASDZ"[falls%5:][:1], falls))
					}
					p.typeKeys(carefulKey(g))
				}
				if !g.Hero.Won {
					t.Fatalf("seed %d ended with %+v\n%s", seed, g.Hero, g.Map)
				}
				beaten += len(slices.DeleteFunc(slices.Clone(g.Map.Monsters()), dungeon.Monster.Alive))
			}
			if beaten < 10 {
				t.Errorf("only %d monsters were met in ten games", beaten)
			}
		})
	}
}

func TestTheSceneHidesWhatIsOutOfSight(t *testing.T) {
	p := newPlayer(t, "rooms")
	shows := func(name string) bool {
		terrain := p.Scene().Board.Terrain
		return slices.ContainsFunc(terrain.Cells, func(tile byte) bool { return terrain.Tiles[tile].Name == name })
	}
	p.typeKeys("N1S")
	if board := p.Scene().Board; shows("locked exit") || len(board.Pieces) != 1 || *board.Focus != board.Pieces[0].Cell {
		t.Errorf("at the start the scene has the pieces %v, or the exit", board.Pieces)
	}
	p.typeKeys("V")
	if pieces := p.Scene().Board.Pieces; !shows("locked exit") || len(pieces) != 1+len(p.session.Game.Map.Monsters()) {
		t.Errorf("with sight off the scene has only %v, or no exit", pieces)
	}
}

func TestPathsShowOnlyWhenSwitchedOn(t *testing.T) {
	p := newPlayer(t, "caves")
	p.typeKeys("N1SV")
	g := p.session.Game
	for !g.Over() && !slices.ContainsFunc(g.Map.Monsters(), func(m dungeon.Monster) bool { return m.Alive() && len(m.Plan) > 1 }) {
		p.typeKeys(carefulKey(g))
	}
	off := len(p.Scene().Board.Marks)
	if p.typeKeys("P"); off != 0 || len(p.Scene().Board.Marks) == 0 {
		t.Errorf("%d marks before P, and %d after", off, len(p.Scene().Board.Marks))
	}
}
