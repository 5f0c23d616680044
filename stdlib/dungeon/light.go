package dungeon

import "math"

const (
	// FullLight is the brightness right at a lamp.
	FullLight = 255
	maxLamps  = 5000 // that shine at once, so that a map made of lamps is still quick to draw
)

// shine calls lit for the cells that a light reaches. It fades with distance and stops at walls.
func (m *Map) shine(source Point, radius int, lit func(p Point, brightness uint8)) {
	m.look(source, radius, func(p Point) {
		// A square root is exact to the last bit on every machine.
		tenths := int(math.Sqrt(float64(100 * p.squaredDistance(source))))
		if reach := 10 * radius; tenths < reach {
			lit(p, uint8(FullLight*(reach-tenths)/reach))
		}
	})
}

// shineOn runs shine for every tile whose light may reach a block.
func (m *Map) shineOn(block Rect, lit func(p Point, brightness uint8)) {
	reach := 0
	for id := range m.tiles {
		reach = max(reach, m.tiles[id].Light)
	}
	if reach == 0 {
		return
	}
	shining := m.tilesThat(func(t *Tile) bool { return t.Light > 0 })
	lamps := 0
	left, right := max(block.X-reach, 0), min(block.X+block.Width+reach, m.width)
	for y := max(block.Y-reach, 0); y < min(block.Y+block.Height+reach, m.height); y++ {
		m.effort += 1 + (right-left)/8
		for x := left; x < right; x++ {
			if tile := m.cells[y*m.width+x]; shining[tile] && lamps < maxLamps {
				lamps++
				m.shine(Point{x, y}, m.tiles[tile].Light, lit)
			}
		}
	}
}

// LightAt returns the brightest lamplight on a cell, from 0 to FullLight.
func (m *Map) LightAt(place Point) (light uint8) {
	m.shineOn(Rect{place.X, place.Y, 1, 1}, func(p Point, brightness uint8) {
		if p == place {
			light = max(light, brightness)
		}
	})
	return light
}

// Lighting returns LightAt for every cell, row by row from the bottom.
func (m *Map) Lighting() []uint8 {
	light := make([]uint8, len(m.cells))
	m.shineOn(m.Bounds(), func(p Point, brightness uint8) { light[m.index(p)] = max(light[m.index(p)], brightness) })
	return light
}
