package grid

import (
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// someShape draws an empty world: tiny, ragged at the edge of its patches, huge or unbounded.
func someShape(t *rapid.T) *World {
	sides := rapid.SampledFrom([]int{1, 2, 3, 16, 17, 35, MostRows})
	s := Settings{Rows: sides.Draw(t, "rows"), Cols: sides.Draw(t, "cols"), Wraps: rapid.Bool().Draw(t, "wraps")}
	if rapid.IntRange(0, 7).Draw(t, "bounded") == 0 {
		s = Settings{Rows: unbounded, Cols: unbounded}
	}
	w := NewUnboundedWorld(1)
	must(t, w.StartOver(s))
	return w
}

func somePlace(t *rapid.T) Location {
	return Location{rapid.IntRange(-3, 36).Draw(t, "row"), rapid.IntRange(-3, 36).Draw(t, "col")}
}

// isNear is the definition of a window, for one cell.
func isNear(w *World, at, cell Location, radius int) bool {
	apart := func(a, b, size int) int {
		if w.wraps {
			return min(around(a-b, size), around(b-a, size))
		}
		return max(a-b, b-a)
	}
	return cell != w.Wrap(at) && max(apart(at.Row, cell.Row, w.rows), apart(at.Col, cell.Col, w.cols)) <= radius
}

var someRadius = rapid.SampledFrom([]int{0, 1, 1, 1, 2, 8, 17, 1 << 53})

func TestALayerIsAPlainMapOfNumbers(t *testing.T) {
	type past struct {
		snapshot *LayerSnapshot
		numbers  map[Location]float64
	}
	rapid.Check(t, func(t *rapid.T) {
		w := someShape(t)
		layer, numbers := w.NewLayer("a", red), map[Location]float64{}
		var kept []past
		t.Repeat(map[string]func(*rapid.T){
			"set": func(t *rapid.T) {
				if at := somePlace(t); w.IsValid(at) {
					numbers[w.Wrap(at)] = float64(rapid.IntRange(-9, 9).Draw(t, "n"))
					layer.Set(at, numbers[w.Wrap(at)])
				}
			},
			"scale": func(t *rapid.T) {
				factor := rapid.SampledFrom([]float64{0, -1, 0.5}).Draw(t, "factor")
				layer.Scale(factor)
				for at := range numbers {
					numbers[at] *= factor
				}
			},
			"diffuse": func(t *rapid.T) {
				layer.Diffuse(0.5, func(int) {})
				for at, value := range maps.Clone(numbers) {
					for _, next := range w.ValidAdjacent(at) {
						numbers[at], numbers[next] = numbers[at]-value/16, numbers[next]+value/16
					}
				}
			},
			"update": func(t *rapid.T) {
				if layer.FullPatches() > 0 {
					below := func(at Location) Location { return w.Wrap(at.plus(Location{1, 0})) }
					old := maps.Clone(numbers)
					layer.Update(func(at Location, _ float64) float64 { numbers[at] = old[below(at)]; return layer.At(below(at)) })
				}
			},
			"sum near": func(t *rapid.T) {
				at, radius, want := somePlace(t), someRadius.Draw(t, "radius"), 0.0
				for cell, value := range numbers {
					if isNear(w, at, cell, radius) {
						want += value
					}
				}
				if got, _ := layer.SumNear(at, radius); math.Abs(got-want) > 1e-9 {
					t.Fatalf("got %v, want %v", got, want)
				}
			},
			"keep": func(*rapid.T) { kept = append(kept, past{layer.Snapshot(), maps.Clone(numbers)}) },
			"rewind": func(t *rapid.T) {
				if len(kept) > 0 {
					then := rapid.SampledFrom(kept).Draw(t, "moment")
					layer, numbers = then.snapshot.Layer(), maps.Clone(then.numbers)
				}
			},
			"": func(t *rapid.T) {
				var order []Location
				for at, value := range layer.All() {
					if order = append(order, at); math.Abs(value-numbers[at]) > 1e-9 || !w.holds(at) {
						t.Fatalf("%v is %v, want %v", at, value, numbers[at])
					}
				}
				for at, want := range numbers {
					if got := layer.At(at); math.Abs(got-want) > 1e-9 || got == 0 && math.Signbit(got) {
						t.Fatalf("%v is %v, want %v", at, got, want)
					}
				}
				if !slices.IsSortedFunc(order, Location.Compare) {
					t.Fatalf("out of order: %v", order)
				}
			},
		})
	})
}

func TestASnapshotCostsWhatChanged(t *testing.T) {
	w, _ := NewWorld(500, 500, 1)
	layer := w.NewLayer("a", red)
	layer.Update(func(Location, float64) float64 { return 1 })
	before := layer.Snapshot()
	if layer.Set(Location{7, 7}, 1); layer.Snapshot() != before {
		t.Error("setting the same number counted as a change")
	}
	layer.Update(func(at Location, value float64) float64 {
		if at == (Location{300, 40}) {
			return 2
		}
		return value
	})
	first, count := layer.Snapshot().ChangesSince(before, 3)
	if fresh := layer.Snapshot().PatchesSince(before); fresh != 1 || count != 1 || first[0] != (CellChange{Location{300, 40}, 1, 2}) {
		t.Errorf("%d new patches, and %d changes: %v", fresh, count, first)
	}
}

func TestActorsNearAPlace(t *testing.T) {
	rules, classes := builtinRules()
	rapid.Check(t, func(t *rapid.T) {
		w := someShape(t)
		for range rapid.IntRange(0, 60).Draw(t, "actors") {
			if at := somePlace(t); w.IsValid(at) {
				must(t, rules.Add(w, NewActor(classes[Rock]), at))
			}
		}
		for range 10 {
			at, radius := somePlace(t), someRadius.Draw(t, "radius")
			want := slices.DeleteFunc(slices.Clone(w.Actors()), func(a *Actor) bool { return !isNear(w, at, a.location, radius) })
			got, looked := w.AppendNear(nil, at, radius)
			if !slices.Equal(got, want) || looked > 1000 {
				t.Fatalf("within %d of %v: got %v after %d looks, want %v", radius, at, got, looked, want)
			}
			clockwise := w.Neighbors(at)
			if slices.SortFunc(clockwise, func(a, b *Actor) int { return a.location.Compare(b.location) }); radius == 1 && !slices.Equal(clockwise, want) {
				t.Fatalf("around %v: got %v, want %v", at, clockwise, want)
			}
		}
	})
}
