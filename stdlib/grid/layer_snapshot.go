package grid

import "slices"

// LayerSnapshot is a layer at one moment. It shares its patches with the layer and with other snapshots.
type LayerSnapshot struct {
	name  string
	color Color
	form
	patches []*Patch
}

// Snapshot records the layer. It gives the same snapshot again until the layer changes.
func (l *Layer) Snapshot() *LayerSnapshot {
	if l.unchanged == nil {
		l.unchanged = &LayerSnapshot{l.name, l.color, l.form, l.inOrder()}
		for _, p := range l.unchanged.patches {
			p.frozen = true
		}
	}
	return l.unchanged
}

// Name returns the layer's name.
func (s *LayerSnapshot) Name() string { return s.name }

// Patches lists the patches that the snapshot keeps alive. The caller must not change the list.
func (s *LayerSnapshot) Patches() []*Patch {
	if s == nil {
		return nil
	}
	return s.patches
}

// PatchesSince counts the patches that the snapshot does not share with another, which may be nil.
func (s *LayerSnapshot) PatchesSince(old *LayerSnapshot) (count int) {
	for _, p := range s.patches {
		if old.patch(p.at) != p {
			count++
		}
	}
	return count
}

func (s *LayerSnapshot) patch(at Location) *Patch {
	if i, found := slices.BinarySearchFunc(s.Patches(), at, func(p *Patch, at Location) int { return p.at.Compare(at) }); found {
		return s.patches[i]
	}
	return nil
}

// At returns the number that a cell had. A nil snapshot has zeros.
func (s *LayerSnapshot) At(at Location) float64 {
	if s == nil {
		return 0
	}
	at = s.wrap(at)
	if p := s.patch(patchOf(at)); p != nil {
		return p.cells[placeInPatch(at)]
	}
	return 0
}

// Layer makes a new layer that is as the recorded one was.
func (s *LayerSnapshot) Layer() *Layer {
	l := &Layer{name: s.name, color: s.color, form: s.form}
	l.clear()
	for _, p := range s.patches {
		l.install(p.at, p)
	}
	l.unchanged = s
	return l
}

// CellChange is a cell whose number differs between two moments.
type CellChange struct {
	At       Location
	Was, Now float64
}

// ChangesSince counts the cells that differ from those of another snapshot, and lists the first few
// in row order. Either may be nil, for a layer of zeros. Patches that the two share cost nothing.
func (s *LayerSnapshot) ChangesSince(old *LayerSnapshot, few int) (first []CellChange, count int) {
	was, zeros := old.Patches(), new(Patch)
	for now := s.Patches(); len(was)+len(now) > 0; {
		a, b, corner := zeros, zeros, Location{}
		takeOld := len(now) == 0 || len(was) > 0 && was[0].at.Compare(now[0].at) <= 0
		if len(was) == 0 || len(now) > 0 && now[0].at.Compare(was[0].at) <= 0 {
			b, corner, now = now[0], now[0].corner(), now[1:]
		}
		if takeOld {
			a, corner, was = was[0], was[0].corner(), was[1:]
		}
		for i := 0; a != b && i < PatchCells; i++ {
			if a.cells[i] != b.cells[i] {
				count++
				first = keepFirst(first, few, CellChange{corner.plus(Location{i / patchSide, i % patchSide}), a.cells[i], b.cells[i]})
			}
		}
	}
	return first, count
}

func keepFirst(first []CellChange, few int, change CellChange) []CellChange {
	first = append(first, change)
	for i := len(first) - 1; i > 0 && first[i].At.Compare(first[i-1].At) < 0; i-- {
		first[i], first[i-1] = first[i-1], first[i]
	}
	return first[:min(len(first), few)]
}
