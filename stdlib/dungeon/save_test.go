package dungeon

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func testdata(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// bodyOf returns the JSON of a save, for seal to put a fresh checksum on.
func bodyOf(save string) string {
	return save[strings.Index(save, "{"):strings.LastIndex(save, checksumWord)]
}

// The sample was written by the first release, and must open in every later one.
func TestVersion1SaveOpens(t *testing.T) {
	game, err := Decode(testdata(t, "save-v1.txt"))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(testdata(t, "save-v1-last-turn.txt"), game.Map.String()+"\n"); diff != "" {
		t.Error(diff)
	}
	if game.Name != "Zoë" || !game.ShowPaths || len(game.Hero.Carried) == 0 {
		t.Errorf("name %q, paths %t, hero %+v", game.Name, game.ShowPaths, game.Hero)
	}
	game.rewind()
	if diff := cmp.Diff(testdata(t, "save-v1-first-turn.txt"), game.Map.String()+"\n"); diff != "" {
		t.Error(diff)
	}
}

func TestSaveSurvivesEditors(t *testing.T) {
	save := testdata(t, "save-v1.txt")
	for name, edited := range map[string]string{
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(save, "\n", "\r\n"),
		"blank lines":     "\n" + strings.ReplaceAll(save, "\n", "\n\n"),
		"trailing spaces": strings.ReplaceAll(save, "\n", " \t\n"),
		"no last newline": strings.TrimSpace(save),
	} {
		game, err := Decode(edited)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if game.Encode() != save {
			t.Errorf("%s: it opened as another game", name)
		}
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	save := testdata(t, "save-v1.txt")
	resealed := func(old, edited string) string { return seal(strings.Replace(bodyOf(save), old, edited, 1)) }
	for _, c := range []struct{ text, want string }{
		{"", "first line"},
		{"shopping list\nmilk", "first line"},
		{save[:len(save)/2], "end is missing"},
		{save[:len(save)-3], "checksum"},
		{strings.Replace(save, "#.", "..", 1), "checksum"},
		{strings.Replace(save, "version 1", "version 2", 1), "newer Terrarium"},
		{resealed(`"width":44`, `"width":45`), "row 1 has 44 cells"},
		{resealed(`"width":44`, `"width":4400000`), "too large"},
		{resealed(`"avatar": {"x":`, `"avatar": {"x":9`+"9"), "avatar is off the map"},
		{resealed(`"breed":0`, `"breed":77`), "monster"},
		{resealed(`"sign":"k"`, `"sign":""`), "sign"},
		{resealed(`"name":"key"`, `"name":"\u001b[2J"`), "name"},
	} {
		if _, err := Decode(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error about %q", err, c.want)
		}
	}
}
