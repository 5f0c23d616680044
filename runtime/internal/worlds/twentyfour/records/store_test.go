package records

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.etcd.io/bbolt"

	"terrarium/stdlib/random"
	"terrarium/stdlib/twentyfour"
)

var noon = time.Date(2026, 9, 1, 12, 0, 0, 0, time.UTC)

func round(player string, result twentyfour.Result, seconds int) Record {
	duration := time.Duration(seconds) * time.Second
	return Record{Player: player, Cards: []int{3, 8, 3, 8}, Target: 24, Outcome: twentyfour.Outcome{
		Result: result, Start: noon, End: noon.Add(duration), Duration: duration, Answer: "8/(3-8/3)", Tries: 1,
	}}
}

func many(count int) []Record {
	records := make([]Record, count)
	for i := range records {
		records[i] = round(fmt.Sprint("player ", i%30), twentyfour.Won, i%60)
	}
	return records
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func filled(t testing.TB, records ...Record) *Store {
	s := At(filepath.Join(t.TempDir(), "new folder"))
	if err := s.Add(records...); err != nil {
		t.Fatal(err)
	}
	return s
}

// sample is what testdata/format1 holds, newest first.
func sample() []Record {
	return []Record{
		{Player: "小明", Cards: []int{100, 0, 1, 13, 7, 7}, Target: -5, Entered: true, Opponent: "pairs", Outcome: twentyfour.Outcome{
			Result: twentyfour.Lost, Start: noon.Add(time.Hour), End: noon.Add(2 * time.Hour), Duration: 1234 * time.Millisecond,
			Answer: "=1+1", Tries: 3, Hints: 2, Paused: true,
		}},
		round("Ada", twentyfour.Won, 12),
	}
}

func TestFormatOneStillOpensAndGrows(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/format1")); err != nil {
		t.Fatal(err)
	}
	s := At(folder)
	if err := s.Add(sample()[0]); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(append(sample()[:1], sample()...), must(s.List(Filter{}, 0))); diff != "" {
		t.Error(diff)
	}
}

func TestReadingMakesNoFile(t *testing.T) {
	s := At(filepath.Join(t.TempDir(), "home"))
	if count := must(s.Count(Filter{})); count != 0 {
		t.Errorf("%d rounds", count)
	}
	if _, err := os.Stat(filepath.Dir(s.path)); err == nil {
		t.Error("the folder was made")
	}
}

func TestFiltersChooseWhatIsListedAndCleared(t *testing.T) {
	for name, c := range map[string]struct {
		filter Filter
		want   int
	}{
		"all":    {Filter{}, 4},
		"player": {Filter{Player: "ADA"}, 2},
		"result": {Filter{Player: "ada", Result: twentyfour.TimedOut}, 1},
		"cards":  {Filter{Cards: []int{8, 8, 3, 3}}, 3},
		"from":   {Filter{From: noon.Add(time.Hour)}, 1},
		"before": {Filter{Before: noon.Add(time.Hour)}, 3},
	} {
		s := filled(t, append(sample(), round("ada", twentyfour.TimedOut, 60), round("Bo", twentyfour.Won, 5))...)
		listed, cleared := len(must(s.List(c.filter, 0))), must(s.Clear(c.filter))
		if left := must(s.Count(Filter{})); listed != c.want || cleared != c.want || left != 4-c.want {
			t.Errorf("%s: listed %d, cleared %d, left %d", name, listed, cleared, left)
		}
	}
}

func TestClearingManyPagesLeavesTheRest(t *testing.T) {
	s := filled(t, append(many(3000), sample()...)...)
	cleared := must(s.Clear(Filter{Cards: []int{3, 3, 8, 8}}))
	if diff := cmp.Diff(sample()[:1], must(s.List(Filter{}, 0))); diff != "" || cleared != 3001 {
		t.Error(cleared, diff)
	}
}

func TestLeaderboardTimesOnlyUnaidedWins(t *testing.T) {
	paused, hinted, entered := round("Bo", twentyfour.Won, 1), round("Bo", twentyfour.Won, 1), round("Bo", twentyfour.Won, 1)
	paused.Paused, hinted.Hints, entered.Entered = true, 1, true
	s := filled(t, paused, hinted, entered,
		round("ada", twentyfour.Won, 10), round("Ada", twentyfour.Won, 20), round("Ada", twentyfour.Left, 2),
		round("Cy", twentyfour.Won, 30), round("Di", twentyfour.Won, 9))
	want := []Standing{
		{"Bo", 3, 3, 0, 0, 0}, {"Ada", 2, 3, 2, 10 * time.Second, 30 * time.Second},
		{"Di", 1, 1, 1, 9 * time.Second, 9 * time.Second}, {"Cy", 1, 1, 1, 30 * time.Second, 30 * time.Second},
	}
	if diff := cmp.Diff(want, must(s.Leaderboard(Filter{}))); diff != "" {
		t.Error(diff)
	}
}

func TestSeveralWritersAllRecord(t *testing.T) {
	folder := t.TempDir()
	var writers sync.WaitGroup
	for range 3 {
		writers.Go(func() {
			s := At(folder)
			for _, record := range many(10) {
				if err := s.Add(record); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writers.Wait()
	if count := must(At(folder).Count(Filter{})); count != 30 {
		t.Errorf("%d rounds", count)
	}
}

// refuses requires that a store with these bytes is named in every error, and stays as it is.
func refuses(t *testing.T, data []byte, want string) {
	t.Helper()
	folder := t.TempDir()
	path := filepath.Join(folder, fileName)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	_, listing := At(folder).List(Filter{}, 0)
	_, clearing := At(folder).Clear(Filter{})
	for _, err := range []error{listing, clearing, At(folder).Add(sample()...)} {
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if !bytes.Equal(data, must(os.ReadFile(path))) {
		t.Error("the file was changed")
	}
}

func TestDamageIsNamedAndLeftAlone(t *testing.T) {
	good := must(os.ReadFile(filled(t, many(2000)...).path))
	page := os.Getpagesize()
	refuses(t, []byte("my homework"), "damaged")
	refuses(t, bytes.Repeat([]byte("x"), len(good)), "damaged")
	refuses(t, good[:5*page], "damaged")
	refuses(t, bytes.Replace(good, []byte("player 7"), []byte("player 8"), 1), "checksum")
	refuses(t, append(bytes.Clone(good[:2*page]), make([]byte, len(good)-2*page)...), "damaged")
}

func TestAPageThatLinksToItselfIsNamed(t *testing.T) {
	s, root := filled(t, many(2000)...), 0
	if err := s.view(func(rounds *bbolt.Bucket) error {
		root = int(rounds.Root())
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	data := must(os.ReadFile(s.path))
	const firstLink = headerSize + 8
	native.PutUint64(data[root*os.Getpagesize()+firstLink:], uint64(root))
	refuses(t, data, "out of place")
}

func TestAFileThatAFullDiskLeftUnfinishedStartsAfresh(t *testing.T) {
	s, page := At(t.TempDir()), os.Getpagesize()
	if err := s.withFile(false, func(*bbolt.DB) error { return nil }); err != nil {
		t.Fatal(err)
	}
	fresh := must(os.ReadFile(s.path))
	for _, size := range []int{0, 512, page, 2 * page, 3 * page, 4*page - 1} {
		if err := os.WriteFile(s.path, fresh[:size], 0o644); err != nil {
			t.Fatal(err)
		}
		if err := s.Add(sample()...); err != nil || must(s.Count(Filter{})) != len(sample()) {
			t.Errorf("after %d bytes: %v", size, err)
		}
	}
	// This one did hold rounds.
	refuses(t, must(os.ReadFile(s.path))[:2*page], "damaged")
}

func TestAnotherFormatOrProgramIsLeftAlone(t *testing.T) {
	for want, change := range map[string]func(*bbolt.Tx) error{
		"newer Terrarium": func(tx *bbolt.Tx) error { return tx.Bucket(metaBucket).Put(formatKey, []byte("2")) },
		"something else":  func(tx *bbolt.Tx) error { return tx.DeleteBucket(metaBucket) },
	} {
		s := filled(t, sample()...)
		if err := s.withFile(false, func(db *bbolt.DB) error { return db.Update(change) }); err != nil {
			t.Fatal(err)
		}
		refuses(t, must(os.ReadFile(s.path)), want)
	}
}

func TestRandomDamageNeverCrashesOrInventsARound(t *testing.T) {
	records := many(300)
	good := must(os.ReadFile(filled(t, records...).path))
	known := map[string]bool{}
	for _, record := range records {
		known[string(record.encode())] = true
	}
	source, page := random.New(1), os.Getpagesize()
	for range 300 {
		data := bytes.Clone(good)
		// The start of a page says where everything in it is.
		data[source.Below(min(12, len(good)/page))*page+source.Below(64)] ^= byte(1 + source.Below(255))
		s := At(t.TempDir())
		if err := os.WriteFile(s.path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		if s.Add(records[0]) != nil && !bytes.Equal(data, must(os.ReadFile(s.path))) {
			t.Fatal("a failure changed the file")
		}
		listed, _ := s.List(Filter{}, 0)
		for _, record := range listed {
			if !known[string(record.encode())] {
				t.Fatalf("invented %+v", record)
			}
		}
	}
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	s := At(filepath.Join(filled(t).path, "home"))
	if err := s.Add(sample()...); err == nil || !strings.Contains(err.Error(), s.path) || strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestExportsKeepTextAsText(t *testing.T) {
	var spreadsheet, list bytes.Buffer
	if WriteCSV(&spreadsheet, sample()) != nil || WriteJSON(&list, sample()) != nil {
		t.Fatal("cannot export")
	}
	rows := must(csv.NewReader(&spreadsheet).ReadAll())
	want := "小明|100 0 1 13 7 7|-5|2026-09-01T13:00:00Z|2026-09-01T14:00:00Z|1.234|'=1+1|wrong|3|2|true|true|pairs"
	if got := strings.Join(rows[1], "|"); got != want {
		t.Errorf("got %s", got)
	}
	var objects []map[string]any
	if err := json.Unmarshal(list.Bytes(), &objects); err != nil || objects[0]["answer"] != "=1+1" {
		t.Fatal(objects, err)
	}
	for _, column := range rows[0] {
		if _, ok := objects[0][column]; !ok {
			t.Errorf("the JSON has no %s", column)
		}
	}
}

func BenchmarkHundredThousandRounds(b *testing.B) {
	s := filled(b, many(100_000)...)
	for _, c := range []struct {
		name string
		use  func()
	}{
		{"newest", func() { must(s.List(Filter{}, 20)) }},
		{"leaderboard", func() { must(s.Leaderboard(Filter{})) }},
		{"add", func() { must(0, s.Add(sample()[0])) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.use()
			}
		})
	}
}
