package dungeon

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"terrarium/stdlib/random"
)

func TestConnectAndWallsMakeAnyNoiseSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := noise(t)
		m.Set(Point{1, 1}, Floor)
		floor := m.Find(Floor)
		m.Connect()
		m.AddWalls()
		if problems := m.Problems(); len(problems) > 0 {
			t.Fatalf("%v\n%s", problems, m)
		}
		if slices.ContainsFunc(floor, func(p Point) bool { return m.At(p) != Floor }) {
			t.Fatal("floor was lost")
		}
	})
}

func TestSmoothCountsNeighbours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := noise(t)
		before := m.Clone()
		keep, grow := rapid.IntRange(0, 9).Draw(t, "keep"), rapid.IntRange(0, 9).Draw(t, "grow")
		m.Smooth(keep, grow)
		for i := range m.cells {
			p, floors := m.point(i), 0
			for _, offset := range ring {
				floors += int(one(before.At(p.plus(offset)) == Floor))
			}
			needed := map[TileID]int{Floor: keep, Unused: grow}[before.At(p)]
			if want := m.Inside().Has(p) && floors >= needed; want != (m.At(p) == Floor) {
				t.Fatalf("%s has %d neighbours, and floor is %t", p, floors, !want)
			}
		}
	})
}

func TestPathsAreShortest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := noise(t)
		from, to := cellOn(t, m), cellOn(t, m)
		m.Set(from, Floor)
		m.Set(to, Floor)
		// Bellman-Ford shares no code with the search.
		steps := map[Point]int{from: 0}
		for changed := true; changed; {
			changed = false
			for p, here := range steps {
				for _, next := range m.Neighbors(p) {
					if old, ok := steps[next]; !ok || here+1 < old {
						steps[next], changed = here+1, true
					}
				}
			}
		}
		limit := rapid.IntRange(0, 40).Draw(t, "limit")
		want, reachable := steps[to]
		path, found := m.Path(from, to, limit)
		if found != (reachable && want <= limit) || found && len(path) != want {
			t.Fatalf("got %v, %t; want %d steps, %t", path, found, want, reachable)
		}
		if _, err := planOf(from, path); err != nil || slices.ContainsFunc(path, func(p Point) bool { return !m.Walkable(p) }) {
			t.Fatalf("%v cannot be walked: %v", path, err)
		}
	})
}

func TestSightIsSymmetric(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := noise(t)
		a := cellOn(t, m)
		visible := m.Visible(a, 100)
		for i := range m.cells {
			b := m.point(i)
			if m.CanSee(a, b) != m.CanSee(b, a) {
				t.Fatalf("%s and %s disagree\n%s", a, b, m)
			}
			if m.At(a) == Floor && m.At(b) == Floor && slices.Contains(visible, b) != m.CanSee(b, a) {
				t.Fatalf("%s sees %s only one way\n%s", a, b, m)
			}
		}
	})
}

func TestSightFillsARoomAndStopsAtDoors(t *testing.T) {
	m := drawn("#########\n#...#...#\n#.@.+...#\n#...#...#\n#########")
	visible := m.Visible(m.avatar, 20)
	if len(visible) != 25 || slices.ContainsFunc(visible, func(p Point) bool { return p.X > 4 }) {
		t.Errorf("got %v, want the 25 cells of the left room and its walls", visible)
	}
}

func TestLightFadesAndStopsAtWalls(t *testing.T) {
	m := drawn(".#*.........")
	want := []uint8{0, 223, 255, 223, 191, 159, 127, 95, 63, 31, 0, 0}
	if diff := cmp.Diff(want, m.Lighting()); diff != "" {
		t.Error(diff)
	}
	for x, light := range want {
		if got := m.LightAt(Point{x, 0}); got != light {
			t.Errorf("LightAt %d is %d, want %d", x, got, light)
		}
	}
}

func TestFillingEverySpotBlocksNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := noise(t)
		m.Set(Point{1, 1}, Floor)
		m.Connect()
		m.AddWalls()
		start, _ := m.PlaceAvatar()
		lamp, rng := builtin(m, "lamp"), random.New(1)
		for p, ok := m.RandomSpot(&rng, 0); ok; p, ok = m.RandomSpot(&rng, 0) {
			m.Set(p, lamp)
		}
		for _, p := range slices.Concat(m.Find(lamp), m.Find(Floor)) {
			if _, ok := m.Path(start, p, len(m.cells)); !ok {
				t.Fatalf("%s cannot be reached\n%s", p, m)
			}
		}
	})
}

func TestProblemsNameTheFaultAndItsPlace(t *testing.T) {
	walled := func(row string) string {
		wall := strings.Repeat("#", len(row)+2)
		return wall + "\n#" + row + "#\n" + wall
	}
	for _, c := range []struct {
		drawing string
		fault   Fault
		place   Point
	}{
		{walled("@k.X"), "", Point{}},
		{walled("k@=kX"), "", Point{}},
		{walled("=k@.X"), "", Point{}},
		{walled("#"), NoFloor, Point{}},
		{"###\n#..\n###", OnEdge, Point{2, 1}},
		{"## \n#.#\n###", NotWalled, Point{1, 1}},
		{walled("..#."), CutOff, Point{4, 1}},
		{walled("..*."), CutOff, Point{4, 1}},
		{walled("@.Xk"), Unwinnable, Point{3, 1}},
		{walled("@k=X"), Unwinnable, Point{4, 1}},
		{walled("@=k>"), Unwinnable, Point{2, 1}},
	} {
		problems := drawn(c.drawing).Problems()
		if c.fault == "" && len(problems) == 0 {
			continue
		}
		if len(problems) != 1 || problems[0].Fault != c.fault || problems[0].Place != c.place || !strings.Contains(problems[0].Text, c.place.String()) {
			t.Errorf("got %v, want %q at %s in\n%s", problems, c.fault, c.place, c.drawing)
		}
	}
}

func TestStagesRetraceTheDrawing(t *testing.T) {
	m, _ := New(5, 3)
	m.Build(func() {
		m.Caption("floor")
		for x := 1; x <= 2; x++ {
			m.Set(Point{x, 1}, Floor)
			m.EndStroke()
			m.EndStroke()
		}
		m.Caption("nothing at all")
		m.Caption("walls")
		m.AddWalls()
		m.EndStroke()
	})
	var got []string
	for _, stage := range m.Stages() {
		got = append(got, stage.Caption+":"+strings.Split(stage.Map().String(), "\n")[1])
	}
	if diff := cmp.Diff([]string{"empty:     ", "floor: .   ", "floor: ..  ", "walls:#..# ", "finished:#..# "}, got); diff != "" {
		t.Error(diff)
	}
}
