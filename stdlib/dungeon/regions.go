package dungeon

// Region is a stretch of floor whose cells are joined side to side. Locks do not divide it.
type Region struct {
	First Point // its lowest cell, and of those the leftmost
	Size  int
}

// Regions lists the separate stretches of floor.
func (m *Map) Regions() []Region {
	regions, _ := m.labelRegions()
	return regions
}

// labelRegions also gives each cell its region's position in the list plus 1, or 0 if it is solid.
func (m *Map) labelRegions() ([]Region, []int32) {
	open := m.cellsThat(func(t *Tile) bool { return !t.Solid })
	labels := make([]int32, len(m.cells))
	var regions []Region
	for i := range m.cells {
		if labels[i] != 0 || !open(i) {
			continue
		}
		cells := m.spread(m.point(i), open, nil)
		regions = append(regions, Region{m.point(i), len(cells)})
		for _, cell := range cells {
			labels[cell] = int32(len(regions))
		}
	}
	m.effort += len(m.cells) / 2
	return regions, labels
}

func largest(regions []Region) Region {
	var best Region
	for _, region := range regions {
		if region.Size > best.Size {
			best = region
		}
	}
	return best
}

// Connect digs short tunnels until all floor off the edge is one region. All regions grow into the
// rock at once, and a tunnel is dug wherever two that are not yet joined meet.
func (m *Map) Connect() {
	regions, labels := m.labelRegions()
	groups := make(unionFind, len(regions)+1)
	cameFrom := make([]int32, len(m.cells))
	var queue []int32
	for i, label := range labels {
		if label != 0 {
			cameFrom[i] = int32(i)
			queue = append(queue, int32(i))
		}
	}
	inside := m.Inside()
	for next, apart := 0, len(regions); next < len(queue) && apart > 1; next++ {
		here := queue[next]
		for _, there := range m.beside(int(here)) {
			switch {
			case labels[there] == 0 && inside.Has(m.point(there)):
				labels[there], cameFrom[there] = labels[here], here
				queue = append(queue, int32(there))
			case labels[there] != 0 && labels[there] != labels[here] && groups.join(labels[here], labels[there]):
				apart--
				for _, i := range [2]int32{here, int32(there)} {
					for ; cameFrom[i] != i; i = cameFrom[i] {
						m.dig(int(i))
					}
				}
			}
		}
	}
	m.effort += 3 * len(queue)
}

// unionFind holds each member's parent, or 0 for the leader of a group.
type unionFind []int32

func (u unionFind) leader(member int32) int32 {
	for u[member] != 0 {
		if grandparent := u[u[member]]; grandparent != 0 {
			u[member] = grandparent
		}
		member = u[member]
	}
	return member
}

// join reports whether the two were in different groups.
func (u unionFind) join(a, b int32) bool {
	a, b = u.leader(a), u.leader(b)
	if a != b {
		u[a] = b
	}
	return a != b
}

// DeadEnds lists the floor cells that have fewer than two floor cells beside them.
func (m *Map) DeadEnds() []Point {
	floor := m.cellsThat((*Tile).onFloor)
	var ends []Point
	for i := range m.cells {
		if !floor(i) {
			continue
		}
		ways := 0
		for _, there := range m.beside(i) {
			if there != i && floor(there) {
				ways++
			}
		}
		if ways < 2 {
			ends = append(ends, m.point(i))
		}
	}
	m.effort += len(m.cells)
	return ends
}
