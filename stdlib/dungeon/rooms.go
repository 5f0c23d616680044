package dungeon

import (
	"fmt"
	"math"
)

const maxRooms = 50_000

// AddRoom fills a block with floor and remembers it as a room.
func (m *Map) AddRoom(room Rect) error {
	if len(m.rooms) == maxRooms {
		return fmt.Errorf("a map holds at most %d rooms", maxRooms)
	}
	m.Fill(room, Floor)
	m.rooms = append(m.rooms, room)
	return nil
}

// Rooms lists the rooms in the order they were added. The caller must not change the list.
func (m *Map) Rooms() []Rect { return m.rooms }

// Link is two rooms, by their positions in Rooms.
type Link [2]int

// Links pairs nearby rooms. The needed links join all rooms by the least total distance. Each
// shortcut gives a room with only one such link a second, which makes a loop. The time taken grows
// with the square of the number of rooms.
func (m *Map) Links() (needed, shortcuts []Link) {
	middles := make([]Point, len(m.rooms))
	for i, room := range m.rooms {
		middles[i] = room.Middle()
	}
	needed = spanningTree(middles)
	linked := make([][]int, len(middles))
	join := func(link Link) {
		linked[link[0]] = append(linked[link[0]], link[1])
		linked[link[1]] = append(linked[link[1]], link[0])
	}
	for _, link := range needed {
		join(link)
	}
	for room, middle := range middles {
		if len(linked[room]) != 1 {
			continue
		}
		nearest, least := -1, math.MaxInt
		for other, there := range middles {
			if steps := middle.Steps(there); steps < least && other != room && other != linked[room][0] {
				nearest, least = other, steps
			}
		}
		if nearest >= 0 {
			shortcuts = append(shortcuts, Link{room, nearest})
			join(Link{room, nearest})
		}
	}
	return needed, shortcuts
}

// spanningTree is Prim's algorithm.
func spanningTree(points []Point) []Link {
	type candidate struct{ point, from, steps int }
	var waiting []candidate
	for i := 1; i < len(points); i++ {
		waiting = append(waiting, candidate{i, 0, math.MaxInt})
	}
	var links []Link
	for newest := 0; len(waiting) > 0; {
		best := 0
		for i := range waiting {
			c := &waiting[i]
			if steps := points[c.point].Steps(points[newest]); steps < c.steps {
				c.from, c.steps = newest, steps
			}
			if c.steps < waiting[best].steps {
				best = i
			}
		}
		newest = waiting[best].point
		links = append(links, Link{waiting[best].from, newest})
		waiting[best] = waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
	}
	return links
}
