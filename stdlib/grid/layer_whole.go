package grid

import "math"

// This file has what changes all the cells of a layer at once.

// faintest is the size below which scaling and diffusing leave 0. A scent that fades then frees its
// patches, and never reaches the tiny numbers on which processors are slow.
const faintest = 1e-100

func faded(value float64) float64 {
	if math.Abs(value) < faintest {
		return 0
	}
	return value
}

// Clear makes every cell 0.
func (l *Layer) Clear() {
	if l.count > 0 {
		l.clear()
	}
}

// Update asks for each cell's next number, in row order, and only then changes them. If next panics
// nothing has changed. The layer must be one that can be full.
func (l *Layer) Update(next func(at Location, value float64) float64) {
	fresh := make([]*Patch, len(l.listed))
	for i := range fresh {
		fresh[i] = &Patch{at: Location{i / l.across, i % l.across}}
	}
	var at Location
	l.asked = &at
	defer func() { l.asked = nil }()
	for row := range l.rows {
		for col := range l.cols {
			at = Location{row, col}
			fresh[row>>patchBits*l.across+col>>patchBits].cells[placeInPatch(at)] = plainZero(next(at, l.cell(at)))
		}
	}
	for _, p := range fresh {
		l.replace(p)
	}
}

// Updating returns the cell that an Update in progress has reached.
func (l *Layer) Updating() (Location, bool) {
	if l.asked == nil {
		return Location{}, false
	}
	return *l.asked, true
}

// Scale multiplies every cell by a factor.
func (l *Layer) Scale(factor float64) {
	for _, old := range l.inOrder() {
		p := &Patch{at: old.at}
		for i, value := range &old.cells {
			p.cells[i] = faded(value * factor)
		}
		l.replace(p)
	}
}

// Diffuse has each cell give an eighth of a share of its number to each neighbour that it has. First
// it tells pay how many patches that will take.
func (l *Layer) Diffuse(share float64, pay func(patches int)) {
	reached := l.reach()
	pay(len(reached))
	fresh := make([]*Patch, 0, len(reached))
	for at := range reached {
		fresh = append(fresh, l.diffused(at, share/8))
	}
	for _, p := range fresh {
		l.replace(p)
	}
}

// reach returns the places of the patches in use, and of those next to them.
func (l *Layer) reach() map[Location]bool {
	reached := make(map[Location]bool, l.count)
	for _, p := range l.inOrder() {
		first, size := p.corner(), l.sizeOf(p)
		for _, row := range [...]int{-1, 0, size.Row} {
			for _, col := range [...]int{-1, 0, size.Col} {
				if at := l.wrap(first.plus(Location{row, col})); l.holds(at) {
					reached[patchOf(at)] = true
				}
			}
		}
	}
	return reached
}

// sizeOf returns how many of a patch's rows and columns are on the grid.
func (l *Layer) sizeOf(p *Patch) Location {
	if l.rows == unbounded {
		return Location{patchSide, patchSide}
	}
	return Location{min(patchSide, l.rows-p.corner().Row), min(patchSide, l.cols-p.corner().Col)}
}

// diffused works out one patch, where each cell gives that part of its number to each neighbour.
func (l *Layer) diffused(at Location, part float64) *Patch {
	p := &Patch{at: at}
	size, old := l.sizeOf(p), l.patch(at)
	rows, cols := l.axis(p.corner().Row, size.Row, l.rows), l.axis(p.corner().Col, size.Col, l.cols)
	var values, gifts [patchSide + 2][patchSide + 2]float64 // with a rim of the cells around the patch
	for r := range size.Row + 2 {
		for c := range size.Col + 2 {
			switch isRim := r == 0 || c == 0 || r > size.Row || c > size.Col; {
			case !isRim && old != nil:
				values[r][c] = old.cells[(r-1)*patchSide+c-1]
			case isRim && rows[r].exists == 1 && cols[c].exists == 1:
				values[r][c] = l.cell(Location{rows[r].at, cols[c].at})
			}
			gifts[r][c] = float64(values[r][c] * part)
		}
	}
	for r := range size.Row {
		above, level, below := &gifts[r], &gifts[r+1], &gifts[r+2]
		for c := range size.Col {
			neighbours := (rows[r].exists+1+rows[r+2].exists)*(cols[c].exists+1+cols[c+2].exists) - 1
			kept := values[r+1][c+1] - float64(float64(neighbours)*level[c+1])
			p.cells[r*patchSide+c] = faded(kept + (above[c] + above[c+1] + above[c+2] + level[c] + level[c+2] + below[c] + below[c+1] + below[c+2]))
		}
	}
	return p
}

// line is a row or a column. exists is 1, or 0 beyond an edge.
type line struct{ at, exists int }

// axis lists a patch's rows, or columns, with one more on each side. Round a world narrower than three
// there is no neighbour that is not one already.
func (l *Layer) axis(first, count, size int) (lines [patchSide + 2]line) {
	for i := range count + 2 {
		switch at := first + i - 1; {
		case size == unbounded || 0 <= at && at < size:
			lines[i] = line{at, 1}
		case l.wraps && size >= 3:
			lines[i] = line{around(at, size), 1}
		}
	}
	return lines
}
