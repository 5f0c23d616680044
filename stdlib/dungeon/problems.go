package dungeon

import "fmt"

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

// warning spares a script's author the search for an exit that cannot be reached.
func (m *Map) warning() []News {
	_, scripted := m.firstTileThat(func(t *Tile) bool { return t.Scripted })
	for _, problem := range m.Problems() {
		if problem.Fault != CutOff || !scripted { // a lever or a portal may be the way there
			return []News{{"This level has a problem: " + problem.Text + ".", Bad}}
		}
	}
	return nil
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
