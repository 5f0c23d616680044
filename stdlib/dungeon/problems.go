package dungeon

import (
	"fmt"
	"slices"
)

// Fault is a kind of problem.
type Fault string

// The faults that Problems looks for.
const (
	NoFloor    Fault = "no floor"
	OnEdge     Fault = "floor on the edge"
	NotWalled  Fault = "floor not walled in"
	CutOff     Fault = "floor cut off"
	Buried     Fault = "someone inside a wall"
	Unwinnable Fault = "exit out of reach"
)

// maxOfAFault keeps the list for a map with no walls at all within reason.
const maxOfAFault = 200

// Problem is one thing wrong with a map. Its Text names the place.
type Problem struct {
	Fault Fault
	Place Point
	Text  string
}

// Problems lists what is wrong with the map, up to 200 places for each fault.
func (m *Map) Problems() []Problem {
	var problems []Problem
	counts := map[Fault]int{}
	report := func(fault Fault, place Point, format string, args ...any) {
		if counts[fault]++; counts[fault] <= maxOfAFault {
			problems = append(problems, Problem{fault, place, fmt.Sprintf(format, args...)})
			m.effort += 100
		}
	}
	regions := m.Regions()
	if len(regions) == 0 {
		report(NoFloor, Point{}, "there is no floor anywhere from (0, 0) to %s", Point{m.width - 1, m.height - 1})
	}
	m.checkWalls(report)
	main := largest(regions)
	for _, region := range regions {
		if region != main {
			report(CutOff, region.First, "the floor at %s, a region of size %d, cannot be reached from %s", region.First, region.Size, main.First)
		}
	}
	for _, monster := range m.monsters {
		if monster.Alive() && m.tileAt(monster.Place).Solid {
			report(Buried, monster.Place, "the %s at %s is not on floor", m.breeds[monster.Breed].Name, monster.Place)
		}
	}
	if m.hasAvatar && m.tileAt(m.avatar).Solid {
		report(Buried, m.avatar, "the avatar at %s is not on floor", m.avatar)
	}
	m.checkExit(report)
	return problems
}

type reporter func(fault Fault, place Point, format string, args ...any)

func (m *Map) checkWalls(report reporter) {
	floor, inside := m.tilesThat((*Tile).onFloor), m.Inside()
	gaps := m.countAround(&tileSet{Unused: true})
	for y := range m.height {
		for x := range m.width {
			switch p := (Point{x, y}); {
			case !floor[m.cells[m.index(p)]]:
			case !inside.Has(p):
				report(OnEdge, p, "the %s at %s is on the edge of the map, where no wall can go round it", m.tileAt(p).Name, p)
				m.effort += 10
			case gaps[m.index(p)] > 0:
				report(NotWalled, p, "the %s at %s touches unused ground; map:add_walls() walls it in", m.tileAt(p).Name, p)
				m.effort += 10
			}
		}
	}
}

func (m *Map) firstExit() (Point, bool) {
	exits := m.tilesThat(func(t *Tile) bool { return t.Wins })
	i := slices.IndexFunc(m.cells, func(tile TileID) bool { return exits[tile] })
	return m.point(max(i, 0)), i >= 0
}

func (m *Map) checkExit(report reporter) {
	exit, ok := m.firstExit()
	if !ok {
		return
	}
	start, ok := m.avatar, m.hasAvatar
	if !ok {
		start, ok = m.Clone().PlaceAvatar()
		m.effort += 6 * len(m.cells)
	}
	if !ok {
		return
	}
	switch won, locks := m.explore(start); {
	case won:
	case len(locks) > 0:
		lock := m.tileAt(locks[0])
		report(Unwinnable, locks[0], "the %s at %s needs %s, and from %s none can be reached first", lock.Name, locks[0], withArticle(lock.Needs), start)
	default:
		report(Unwinnable, exit, "the %s at %s cannot be reached from %s", m.tileAt(exit).Name, exit, start)
	}
}

// explore plays the map without its monsters. It picks up all that it can reach, and then opens an
// exit if it can, or else the nearest lock. It returns the locks that stayed shut.
func (m *Map) explore(start Point) (won bool, locks []Point) {
	met := make([]bool, len(m.cells))
	carried := map[string]int{}
	var queue []Point
	enter := func(p Point) {
		tile := m.tileAt(p)
		if tile.Pickup {
			carried[tile.Name]++
		}
		won = won || tile.Wins
		if !tile.Solid || m.opensUp(tile) {
			queue = append(queue, p)
		}
	}
	met[m.index(start)], queue = true, []Point{start}
	for !won {
		for ; len(queue) > 0; queue = queue[1:] {
			m.effort += 4
			for _, i := range m.beside(m.index(queue[0])) {
				if met[i] {
					continue
				}
				met[i] = true
				if p := m.point(i); m.tileAt(p).Needs != "" {
					locks = append(locks, p)
				} else {
					enter(p)
				}
			}
		}
		chosen := -1
		for i, p := range locks {
			if lock := m.tileAt(p); carried[lock.Needs] > 0 && (chosen < 0 || lock.Wins) {
				chosen = i
			}
		}
		m.effort += 2 * len(locks)
		if chosen < 0 {
			break
		}
		carried[m.tileAt(locks[chosen]).Needs]--
		enter(locks[chosen])
		locks = slices.Delete(locks, chosen, chosen+1)
	}
	return won, locks
}

// opensUp reports whether touching a solid tile leaves a way through.
func (m *Map) opensUp(tile *Tile) bool {
	after, changes := m.afterTouch(tile)
	return changes && m.tiles[after].walkable()
}

// afterTouch returns what a tile turns into when the avatar walks into it.
func (m *Map) afterTouch(tile *Tile) (TileID, bool) {
	if tile.Becomes == "" {
		return Floor, tile.Pickup
	}
	return m.TileNamed(tile.Becomes)
}

func withArticle(noun string) string {
	if slices.Contains([]byte("aeiou"), noun[0]) {
		return "an " + noun
	}
	return "a " + noun
}
