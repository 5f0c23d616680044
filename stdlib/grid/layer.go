package grid

import (
	"iter"
	"maps"
	"slices"
)

const (
	patchBits = 4
	patchSide = 1 << patchBits
	// PatchCells is how many cells a patch has.
	PatchCells = patchSide * patchSide
	// WidestFullLayer is the side of the largest square layer in which every cell can have a number.
	WidestFullLayer = 2048
	mostFullPatches = WidestFullLayer * WidestFullLayer / PatchCells
	// LargestValue bounds the size of a layer's numbers, so that no sum of them overflows.
	LargestValue = 1e300
)

// Patch is a square of a layer's cells. Once a snapshot has it, it never changes again.
type Patch struct {
	cells  [PatchCells]float64
	at     Location // counted in patches
	frozen bool
}

func patchOf(at Location) Location { return Location{at.Row >> patchBits, at.Col >> patchBits} }

func placeInPatch(at Location) int { return at.Row&(patchSide-1)*patchSide + at.Col&(patchSide-1) }

func (p *Patch) corner() Location { return Location{p.at.Row << patchBits, p.at.Col << patchBits} }

// Layer is a number for each cell of a world. It holds only the patches that are in use, and a
// snapshot shares those that have not changed. Its sums are taken in a fixed order, and its products
// are rounded before they are added, so every machine gets the same numbers.
type Layer struct {
	name  string
	color Color
	form
	// A layer that can be full lists its patches row by row, across to a row. Any other has scattered.
	listed    []*Patch
	across    int
	scattered map[Location]*Patch
	count     int
	// unchanged is the last snapshot, until the layer changes.
	unchanged *LayerSnapshot
	// asked is the cell whose next number Update is asking for.
	asked *Location
}

// NewLayer makes a layer of zeros in the world's present shape. The world does not keep it.
func (w *World) NewLayer(name string, color Color) *Layer {
	l := &Layer{name: name, color: color, form: w.form}
	l.clear()
	return l
}

func (l *Layer) clear() {
	down, across := (l.rows+patchSide-1)/patchSide, (l.cols+patchSide-1)/patchSide
	if l.listed, l.scattered, l.count, l.unchanged = nil, nil, 0, nil; l.rows != unbounded && down*across <= mostFullPatches {
		l.listed, l.across = make([]*Patch, down*across), across
	} else {
		l.scattered = map[Location]*Patch{}
	}
}

// Name returns the layer's name.
func (l *Layer) Name() string { return l.name }

// Color returns the colour in which the layer is drawn.
func (l *Layer) Color() Color { return l.color }

// SetColor changes that colour.
func (l *Layer) SetColor(color Color) {
	if color != l.color {
		l.color, l.unchanged = color, nil
	}
}

// Patches returns how many patches are in use, which is what time and memory follow.
func (l *Layer) Patches() int { return l.count }

// FullPatches returns how many patches cover the world, or 0 if the layer is too large to be full.
func (l *Layer) FullPatches() int { return len(l.listed) }

func (l *Layer) patch(at Location) *Patch {
	if l.listed != nil {
		return l.listed[at.Row*l.across+at.Col]
	}
	return l.scattered[at]
}

// install makes a patch, which may be nil, the one at a place.
func (l *Layer) install(at Location, p *Patch) {
	if l.unchanged = nil; l.patch(at) != nil {
		l.count--
	}
	if p != nil {
		l.count++
	}
	switch {
	case l.listed != nil:
		l.listed[at.Row*l.across+at.Col] = p
	case p == nil:
		delete(l.scattered, at)
	default:
		l.scattered[at] = p
	}
}

// replace installs a new patch, unless it changes nothing. One of zeros is dropped.
func (l *Layer) replace(p *Patch) {
	switch old := l.patch(p.at); {
	case p.cells == [PatchCells]float64{}:
		if old != nil {
			l.install(p.at, nil)
		}
	case old == nil || old.cells != p.cells:
		l.install(p.at, p)
	}
}

// inOrder lists the patches in use, row by row. The caller must not change the list.
func (l *Layer) inOrder() []*Patch {
	switch {
	case l.unchanged != nil:
		return l.unchanged.patches
	case l.listed == nil:
		return slices.SortedFunc(maps.Values(l.scattered), func(a, b *Patch) int { return a.at.Compare(b.at) })
	}
	patches := make([]*Patch, 0, l.count)
	for _, p := range l.listed {
		if p != nil {
			patches = append(patches, p)
		}
	}
	return patches
}

// At returns the number of a cell; 0 off the grid.
func (l *Layer) At(at Location) float64 {
	if at = l.wrap(at); !l.holds(at) {
		return 0
	}
	return l.cell(at)
}

func (l *Layer) cell(at Location) float64 {
	if p := l.patch(patchOf(at)); p != nil {
		return p.cells[placeInPatch(at)]
	}
	return 0
}

// Set gives a valid cell a number.
func (l *Layer) Set(at Location, value float64) {
	if at = l.wrap(at); l.cell(at) == value {
		return
	}
	p := l.patch(patchOf(at))
	if p == nil || p.frozen {
		fresh := &Patch{at: patchOf(at)}
		if p != nil {
			fresh.cells = p.cells
		}
		p = fresh
		l.install(p.at, p)
	}
	p.cells[placeInPatch(at)] = plainZero(value)
}

// plainZero turns -0, which would print with its sign, into 0.
func plainZero(value float64) float64 {
	if value == 0 {
		return 0
	}
	return value
}

// All goes through the cells that are not 0, in row order.
func (l *Layer) All() iter.Seq2[Location, float64] {
	return func(yield func(Location, float64) bool) {
		for rest := l.inOrder(); len(rest) > 0; {
			level := 1
			for level < len(rest) && rest[level].at.Row == rest[0].at.Row {
				level++
			}
			for row := range patchSide {
				for _, p := range rest[:level] {
					for col, value := range p.cells[row*patchSide:][:patchSide] {
						if value != 0 && !yield(p.corner().plus(Location{row, col}), value) {
							return
						}
					}
				}
			}
			rest = rest[level:]
		}
	}
}

// Len counts the cells that are not 0.
func (l *Layer) Len() (count int) {
	for range l.All() {
		count++
	}
	return count
}

// Range returns the smallest and the largest of the layer's numbers and 0.
func (l *Layer) Range() (low, high float64) {
	for _, value := range l.All() {
		low, high = min(low, value), max(high, value)
	}
	return low, high
}

// Sum adds up all the cells, in row order.
func (l *Layer) Sum() (sum float64) {
	for _, value := range l.All() {
		sum += value
	}
	return sum
}

// SumNear adds up the cells within radius rows and columns of a place, less that place, in row order.
// It also returns about how many cells it looked at.
func (l *Layer) SumNear(at Location, radius int) (sum float64, looked int) {
	if at = l.wrap(at); radius == 1 && l.isWellInside(at) {
		if p, i := l.patch(patchOf(at)), placeInPatch(at); p != nil {
			c := &p.cells
			sum = c[i-patchSide-1] + c[i-patchSide] + c[i-patchSide+1] + c[i-1] + c[i+1] + c[i+patchSide-1] + c[i+patchSide] + c[i+patchSide+1]
		}
		return sum, len(compass)
	}
	around, most := l.window(at, radius), (1+l.count)*PatchCells+len(l.listed)
	if looked = around.cellsUpTo(most); looked == 0 {
		return 0, 0
	} else if looked == most {
		for cell, value := range l.All() {
			if around.has(cell) {
				sum += value
			}
		}
		return sum, looked
	}
	for _, rows := range around.rows {
		for row := rows.first; row < rows.end; row++ {
			for _, cols := range around.cols {
				for col := cols.first; col < cols.end; col++ {
					if cell := (Location{row, col}); cell != at {
						sum += l.cell(cell)
					}
				}
			}
		}
	}
	return sum, looked
}

// isWellInside reports whether all eight neighbours of a cell are on the grid, and in its own patch.
func (l *Layer) isWellInside(at Location) bool {
	return uint(at.Row&(patchSide-1)-1) < patchSide-2 && uint(at.Col&(patchSide-1)-1) < patchSide-2 &&
		l.holds(at) && l.holds(Location{at.Row + 1, at.Col + 1})
}
