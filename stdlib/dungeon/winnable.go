package dungeon

import "slices"

// firstExit finds a tile that wins, or else one whose script is a way out.
func (m *Map) firstExit() (Point, bool) {
	if exit, ok := m.firstTileThat(func(t *Tile) bool { return t.Wins }); ok {
		return exit, true
	}
	return m.firstTileThat((*Tile).endsFloor)
}

func (m *Map) firstTileThat(test func(*Tile) bool) (Point, bool) {
	wanted := m.tilesThat(test)
	i := slices.IndexFunc(m.cells, func(tile TileID) bool { return wanted[tile] })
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
	e := explorer{m: m, met: make([]bool, len(m.cells)), carried: map[string]int{}, locks: make([][]Point, len(m.tiles))}
	if e.wins(start) {
		return
	}
	switch shut := slices.Concat(e.locks...); {
	case len(shut) > 0:
		lock := m.tileAt(shut[0])
		report(Unwinnable, shut[0], "the %s at %s needs %s, and from %s none can be reached first", lock.Name, shut[0], withArticle(lock.Needs), start)
	default:
		report(Unwinnable, exit, "the %s at %s cannot be reached from %s", m.tileAt(exit).Name, exit, start)
	}
}

// explorer plays a map without its monsters. It picks up all that it can reach, and only then
// opens a lock: an exit if it can, or else the nearest of a kind.
type explorer struct {
	m       *Map
	met     []bool
	queue   []Point
	carried map[string]int
	locks   [][]Point // met and still shut, by TileID
	won     bool
}

func (e *explorer) wins(start Point) bool {
	e.met[e.m.index(start)], e.queue = true, []Point{start}
	for e.roam(); !e.won && e.unlock(); {
		e.roam()
	}
	return e.won
}

func (e *explorer) roam() {
	m := e.m
	for ; len(e.queue) > 0; e.queue = e.queue[1:] {
		m.effort += 4
		for _, i := range m.beside(m.index(e.queue[0])) {
			if e.met[i] {
				continue
			}
			if e.met[i] = true; m.tiles[m.cells[i]].Needs == "" {
				e.enter(m.point(i))
			} else {
				e.locks[m.cells[i]] = append(e.locks[m.cells[i]], m.point(i))
			}
		}
	}
}

func (e *explorer) enter(p Point) {
	tile := e.m.tileAt(p)
	if tile.Pickup {
		e.carried[tile.Name]++
	}
	// A script may hand over a key or open a wall, so beyond one nothing can be ruled out.
	e.won = e.won || tile.endsFloor() || tile.Scripted
	if !tile.Solid || e.m.opensUp(tile) {
		e.queue = append(e.queue, p)
	}
}

func (e *explorer) unlock() bool {
	chosen := -1
	for id, shut := range e.locks {
		if lock := &e.m.tiles[id]; len(shut) > 0 && e.carried[lock.Needs] > 0 && (chosen < 0 || lock.endsFloor()) {
			chosen = id
		}
	}
	if e.m.effort += len(e.locks); chosen < 0 {
		return false
	}
	e.carried[e.m.tiles[chosen].Needs]--
	e.enter(e.locks[chosen][0])
	e.locks[chosen] = e.locks[chosen][1:]
	return true
}

// opensUp reports whether touching a solid tile leaves a way through.
func (m *Map) opensUp(tile *Tile) bool {
	after, changes := m.afterTouch(tile)
	return changes && m.tiles[after].walkable()
}
