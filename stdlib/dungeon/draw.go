package dungeon

import "terrarium/stdlib/random"

// Fill covers a block with a tile.
func (m *Map) Fill(block Rect, tile TileID) {
	for y := block.Y; y < block.Y+block.Height; y++ {
		for x := block.X; x < block.X+block.Width; x++ {
			m.write(y*m.width+x, tile)
		}
	}
	m.effort += block.Width * block.Height
}

// Fits reports whether a block, which may be anywhere, is off the edge and has only unused ground
// in it and within gap cells of it.
func (m *Map) Fits(block Rect, gap int) bool {
	if !m.Inside().Covers(block) {
		return false
	}
	left, right := max(block.X-gap, 0), min(block.X+block.Width+gap, m.width)
	for y := max(block.Y-gap, 0); y < min(block.Y+block.Height+gap, m.height); y++ {
		m.effort += 1 + (right-left)/8
		for _, cell := range m.cells[y*m.width+left : y*m.width+right] {
			if cell != Unused {
				return false
			}
		}
	}
	return true
}

// Corridor digs along from's row and then along to's column, or with upright the other way round.
// A corridor wider than 1 spreads up and to the right, but never onto the edge. What already
// stands on floor stays.
func (m *Map) Corridor(from, to Point, width int, upright bool) {
	corner := Point{to.X, from.Y}
	if upright {
		corner = Point{from.X, to.Y}
	}
	for _, end := range [2]Point{from, to} {
		for y := min(end.Y, corner.Y); y < min(max(end.Y, corner.Y)+width, m.height-1); y++ {
			for x := min(end.X, corner.X); x < min(max(end.X, corner.X)+width, m.width-1); x++ {
				m.dig(y*m.width + x)
			}
		}
	}
	m.effort += (from.Steps(to) + 2*width) * width
}

func (m *Map) dig(index int) {
	if m.tiles[m.cells[index]].Solid {
		m.write(index, Floor)
	}
}

// AddWalls turns the unused ground that touches floor, even at a corner, into wall.
func (m *Map) AddWalls() {
	near := m.countAround(m.tilesThat((*Tile).onFloor))
	for i, cell := range m.cells {
		if cell == Unused && near[i] > 0 {
			m.write(i, Wall)
		}
	}
}

// countAround counts, for each cell, the tiles of a set in the 3 by 3 block around it.
func (m *Map) countAround(set *tileSet) []uint8 {
	// Sum each row in threes, with an empty row below and above, and then sum those upwards.
	w := m.width
	sums := make([]uint8, len(m.cells)+2*w)
	for start := 0; start < len(m.cells); start += w {
		row, out := m.cells[start:start+w], sums[start+w:start+2*w]
		left, here := uint8(0), one(set[row[0]])
		for x := range w - 1 {
			right := one(set[row[x+1]])
			out[x] = left + here + right
			left, here = here, right
		}
		out[w-1] = left + here
	}
	for i := range m.cells {
		sums[i] += sums[i+w] + sums[i+2*w]
	}
	m.effort += len(m.cells) / 2
	return sums[:len(m.cells)]
}

func one(counts bool) uint8 {
	if counts {
		return 1
	}
	return 0
}

// Scatter gives each cell off the edge a chance of becoming a tile.
func (m *Map) Scatter(rng *random.Source, chance float64, tile TileID) {
	for y := 1; y < m.height-1; y++ {
		for x := 1; x < m.width-1; x++ {
			if rng.Float() < chance {
				m.write(y*m.width+x, tile)
			}
		}
	}
	m.effort += len(m.cells)
}

// Smooth is one step of a cellular automaton. Floor with fewer than keep floor cells among its
// eight neighbours becomes unused; unused ground or wall with at least grow becomes floor.
func (m *Map) Smooth(keep, grow int) {
	near := m.countAround(m.tilesThat((*Tile).onFloor))
	for y := 1; y < m.height-1; y++ {
		for i := y*m.width + 1; i < (y+1)*m.width-1; i++ {
			switch cell := m.cells[i]; {
			case cell == Floor && int(near[i])-1 < keep:
				m.write(i, Unused)
			case cell < Floor && int(near[i]) >= grow:
				m.write(i, Floor)
			}
		}
	}
	m.effort += len(m.cells) / 2
}
