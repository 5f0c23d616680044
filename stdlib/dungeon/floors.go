package dungeon

import (
	"errors"
	"fmt"
	"slices"
)

const (
	// MaxDepth is the deepest floor.
	MaxDepth = 1_000_000

	// Undo and replay reach back over at most this many floors, and cells of them.
	maxFloorsAbove = 100
	maxCellsAbove  = 10_000_000
)

// floor is a map, and what the player has seen of it.
type floor struct {
	m    *Map
	seen []byte // a bit for each cell
}

// Depth is the number of the floor that the avatar is on, from 1.
func (g *Game) Depth() int { return g.Map.Recipe.Depth() }

// Maps lists the floors that undo and replay can reach, from the top down.
func (g *Game) Maps() (all []*Map) {
	for _, f := range g.above {
		all = append(all, f.m)
	}
	all = append(all, g.Map)
	for _, f := range slices.Backward(g.below) {
		all = append(all, f.m)
	}
	return all
}

// Game returns the game that has been played on the map, or nil.
func (m *Map) Game() *Game { return m.game }

func (g *Game) floor() floor { return floor{g.Map, g.seen} }

func (g *Game) standOn(f floor) { g.Map, g.seen, f.m.game = f.m, f.seen, g }

// newFloor makes a map ready for play, adding an avatar and an exit if the scripts did not.
func newFloor(m *Map) (floor, error) {
	start, ok := m.PlaceAvatar()
	if !ok {
		return floor{}, fmt.Errorf("the generator %q left no floor to stand on, for seed %d", m.Recipe.Generator, m.Recipe.Seed)
	}
	if _, ok := m.firstExit(); !ok {
		exit, _ := BuiltinTile("exit")
		id, err := m.UseTile(exit)
		if err != nil {
			return floor{}, errors.New("there is no exit, and " + err.Error())
		}
		if far, ok := m.FarthestSpot(start); ok {
			m.Set(far, id)
		}
	}
	return floor{m, make([]byte, (len(m.cells)+7)/8)}, nil
}

// takeStairs leaves the present floor on one list, and stands on the last of the other.
func (g *Game) takeStairs(leave, reach *[]floor) {
	last := len(*reach) - 1
	*leave = append(*leave, g.floor())
	g.standOn((*reach)[last])
	*reach = (*reach)[:last]
}

// forgetOldFloors drops the turns on the oldest floors if too many are kept, and then the floors
// that no turn leads back to.
func (g *Game) forgetOldFloors() {
	kept, cells := 0, 0
	for i := len(g.past) - 1; i >= 0 && kept < len(g.above); i-- {
		if g.past[i].Floors == 0 {
			continue
		}
		if cells += len(g.above[len(g.above)-1-kept].m.cells); kept == maxFloorsAbove || cells > maxCellsAbove {
			g.past = slices.Delete(g.past, 0, i+1)
			break
		}
		kept++
	}
	g.above = slices.Delete(g.above, 0, len(g.above)-kept)
}

// afresh returns a game that has only just come to a new drawing of this one's floor.
func (g *Game) afresh(m *Map) (*Game, error) {
	if g.Depth() == 1 {
		return newGame(m, g.Name)
	}
	f, err := newFloor(m)
	if err != nil {
		return nil, err
	}
	game, err := Decode(g.Encode()) // a copy that shares nothing
	if err != nil {
		return nil, err
	}
	for len(game.past) > 0 && game.past[len(game.past)-1].Floors == 0 {
		game.undo()
	}
	game.standOn(f)
	game.lookAround()
	game.redrawnAt = game.Hero.Turns
	return game, nil
}
