package readout

import (
	"flag"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

func pointsOf(set Set) (points []Point) {
	for _, series := range set.Series {
		for i := range series.Len() {
			points = append(points, series.At(i))
		}
	}
	return points
}

func TestCopiesStayAsTheyWereWhateverIsPlottedOnOthers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sets, wanted := []Set{{}}, [][]Point{nil}
		for round := range 30 {
			at := rapid.IntRange(0, len(sets)-1).Draw(t, "set")
			sets, wanted = append(sets, sets[at].Copy()), append(wanted, slices.Clone(wanted[at]))
			added := rapid.IntRange(0, 100).Draw(t, "points")
			for range added {
				point := Point{len(wanted[at]), float64(round)}
				if wanted[at] = append(wanted[at], point); sets[at].Plot("a", point) != nil {
					t.Fatal("refused")
				}
			}
			if same := sets[at].Same(sets[len(sets)-1]); same != (added == 0) {
				t.Fatalf("Same is %v after %d points", same, added)
			}
		}
		for i, set := range sets {
			if !slices.Equal(pointsOf(set), wanted[i]) {
				t.Fatalf("set %d has %v, want %v", i, pointsOf(set), wanted[i])
			}
		}
	})
}

func TestAnOutlineIsShortAndKeepsEndsAndPeaks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const most = 40
		count := rapid.IntRange(1, 20_000).Draw(t, "count")
		from := rapid.IntRange(0, count-1).Draw(t, "from")
		peak, dip := rapid.IntRange(from, count-1).Draw(t, "peak"), rapid.IntRange(from, count-1).Draw(t, "dip")
		var set Set
		for i := range count {
			_ = set.Plot("a", Point{i, map[int]float64{peak: 100, dip: -100}[i] + float64(i%7)})
		}
		var kept []int
		for i, point := range set.Series[0].Outline(from, most) {
			if kept = append(kept, i); point.Step != i {
				t.Fatalf("point %d is %v", i, point)
			}
		}
		if kept[0] != from || kept[len(kept)-1] != count-1 || !slices.IsSorted(kept) || len(kept) > most+6 ||
			!slices.Contains(kept, peak) || !slices.Contains(kept, dip) || count-from <= most && len(kept) != count-from {
			t.Fatalf("kept %v", kept)
		}
	})
}

func TestASliderGivesNumbersAsOneWouldWriteThem(t *testing.T) {
	for _, c := range []struct {
		scale Scale
		x     float64
		want  string
	}{
		{ScaleFor(0, 1, 0.5), 0.1 + 0.2, "0.3"},
		{ScaleFor(0, 1, 1), 0.574, "0.57"},
		{ScaleFor(1, 3, 2), 2.4, "2"},
		{ScaleFor(0, 10, 0.5), 3.14, "3.1"},
		{ScaleFor(0, 0.01, 0), 0.00337, "0.0034"},
		{Scale{-0.9, 0.9, 0.3}, 0.01, "0"},
		{Scale{0, 10, 3}, math.Inf(1), "10"},
		{Scale{1, 9, 2}, -5, "1"},
	} {
		if got := strconv.FormatFloat(c.scale.Nearest(c.x), 'g', -1, 64); got != c.want {
			t.Errorf("%v on %v gives %s, want %s", c.x, c.scale, got, c.want)
		}
	}
}
