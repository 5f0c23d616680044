package dungeon_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

// With the real monsters, whose scripts keep fields and draw random numbers.
func TestSavingAnywhereChangesNothing(t *testing.T) {
	desk := harness.NewDesk(t)
	pieces := rapid.SliceOfN(rapid.StringMatching(`(W{4}|A{6}|S{4}|D{6}|[wasdZU]){3,8}`), 2, 6)
	var expressions []string
	for i := range 40 {
		for _, between := range []string{"", ":QL"} {
			expressions = append(expressions, fmt.Sprintf(`dungeon.play("N%dS%s", {generator = "caves", width = 40, height = 16})`, i, strings.Join(pieces.Example(i), between)))
		}
	}
	maps := printAll(desk, expressions)
	for i := 0; i < len(maps); i += 2 {
		if !slices.Equal(maps[i], maps[i+1]) {
			t.Errorf("%s ends unlike the uncut game", expressions[i+1])
		}
	}
	if files, _ := os.ReadDir(desk.Home); len(files) > 0 {
		t.Errorf("dungeon.play wrote %v", files)
	}
}

func TestTheCoursesFourKeyStrings(t *testing.T) {
	desk := harness.NewDesk(t)
	want := desk.Lua(`print(dungeon.play("N999SDDDWWWDDD"))`).OK()
	if slices.Equal(parseGrid(want).find('@'), parseGrid(desk.Run("dungeon", "-s", "N999S").OK()).find('@')) {
		t.Fatal("the avatar did not move")
	}
	for _, runs := range []string{"N999SDDDWWWDDD", "N999SDDD:Q LWWWDDD", "N999SDDD:Q LWWW:Q LDDD:Q", "n999sddd:q l:q l:q lwwwddd"} {
		var got string
		for keys := range strings.FieldsSeq(runs) {
			got = desk.Run("dungeon", "-s", keys).OK()
		}
		if got != want {
			t.Errorf("%s ends in\n%s\nwant\n%s", runs, got, want)
		}
	}
}

func TestSaveOpensAfterNotepad(t *testing.T) {
	desk := harness.NewDesk(t)
	want := desk.Run("dungeon", "--name", "小明", "-s", "N42SDDW:Q").OK()
	path := filepath.Join(desk.Home, "dungeon", "slot-1.txt")
	clean, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	windows := "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, data := range [][]byte{[]byte(windows), wide} {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		got := desk.Run("dungeon", "-s", "L:Q").OK()
		if again, _ := os.ReadFile(path); got != want || string(again) != string(clean) {
			t.Errorf("a save that starts %q opened as another game", data[:6])
		}
	}
}
