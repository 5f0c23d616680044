package grid

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}

// unscripted serves worlds that hold built-in actors only.
type unscripted struct {
	Scripts
	classes [Critter + 1]*Class
}

func (u unscripted) Draw(w *World) float64 { return w.Random() }
func (u unscripted) FlowerClass() *Class   { return u.classes[Flower] }

func builtinRules() (Rules, [Critter + 1]*Class) {
	var u unscripted
	for kind := range u.classes {
		u.classes[kind] = new(Builtin(Kind(kind)))
	}
	return Rules{u}, u.classes
}

func someWorld(t *rapid.T) (*World, Rules) {
	rules, classes := builtinRules()
	seed := rapid.Uint64().Draw(t, "seed")
	w := NewUnboundedWorld(seed)
	if side := rapid.SampledFrom([]int{unbounded, 1, 3, 12, 150, MostRows}).Draw(t, "side"); side != unbounded {
		w, _ = NewWorld(side, rapid.SampledFrom([]int{1, 7, side}).Draw(t, "cols"), seed)
	}
	for range rapid.IntRange(0, 20).Draw(t, "actors") {
		actor := NewActor(rapid.SampledFrom(classes[:]).Draw(t, "class"))
		actor.SetDirection(halfRight * rapid.IntRange(0, 7).Draw(t, "direction"))
		if at, _, ok := w.RandomEmptyCell(); ok {
			must(t, rules.Add(w, actor, at))
		}
	}
	return w, rules
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func step(t rapid.TB, rules Rules, w *World) {
	_, err := rules.Step(w)
	must(t, err)
}

func TestActorsStayInRowOrderWhateverHappens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, rules := someWorld(t)
		other := NewUnboundedWorld(1)
		anyActor := func(t *rapid.T) *Actor {
			if w.Count() == 0 {
				t.Skip()
			}
			return rapid.SampledFrom(slices.Clone(w.Actors())).Draw(t, "actor")
		}
		t.Repeat(map[string]func(*rapid.T){
			"step":   func(t *rapid.T) { step(t, rules, w) },
			"remove": func(t *rapid.T) { must(t, rules.Remove(anyActor(t))) },
			"crush":  func(t *rapid.T) { must(t, rules.MoveTo(anyActor(t), anyActor(t).Location())) },
			"visit another world": func(t *rapid.T) {
				actor := anyActor(t)
				home := actor.Location()
				must(t, rules.Remove(actor))
				must(t, rules.Add(other, actor, Location{}))
				other.Actors()
				must(t, rules.Remove(actor))
				must(t, rules.Add(w, actor, home))
			},
			"": func(t *rapid.T) {
				actors := w.Actors()
				if len(actors) != w.Count() {
					t.Fatalf("%d actors listed of %d", len(actors), w.Count())
				}
				for i, actor := range actors {
					if w.At(actor.Location()) != actor || i > 0 && actors[i-1].Location().Compare(actor.Location()) >= 0 {
						t.Fatalf("%v is out of place in %v", actor, actors)
					}
				}
			},
		})
	})
}

func TestParseReadsBackWhatIsDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, _ := someWorld(t)
		sketch := w.Sketch()
		text := sketch.Draw(Pen{Side: rapid.SampledFrom([]int{5, 200}).Draw(t, "pen")})
		layout, err := Parse(text)
		must(t, err)
		var want, got []string
		for _, f := range sketch.Figures {
			want = append(want, fmt.Sprint(f.Name, f.Location, f.Direction))
		}
		for _, p := range layout.Placements {
			direction := 0
			if p.Direction != nil {
				direction = *p.Direction
			}
			got = append(got, fmt.Sprint(p.Class, p.Location, direction))
		}
		if layout.Rows != sketch.Rows || layout.Cols != sketch.Cols || !slices.Equal(got, want) {
			t.Fatalf("read %d by %d with %v from\n%s", layout.Rows, layout.Cols, got, text)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "B> .\n. #", "unbounded\n  1 2\n3 B .\nB = Bug", "3 by 3\n(1, 1) *", "\t#\n  # #", "=", "bounded\nRock location=("} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if layout, err := Parse(text); err == nil && len(layout.Placements) > len(text) {
			t.Fatalf("%d actors from %d bytes", len(layout.Placements), len(text))
		}
	})
}

// The small grid is the baseline: a step must cost the same on a large one.
func BenchmarkTenBugs(b *testing.B) {
	for _, side := range []int{10, 1000, MostRows} {
		b.Run(fmt.Sprintf("side=%d", side), func(b *testing.B) {
			rules, classes := builtinRules()
			w, _ := NewWorld(side, side, 1)
			for col := range 10 {
				must(b, rules.Add(w, NewActor(classes[Bug]), Location{9, col}))
			}
			start := w.Snapshot(nil)
			for b.Loop() {
				start.Restore()
				for range 9 {
					step(b, rules, w)
				}
			}
		})
	}
}
