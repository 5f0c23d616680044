package dungeon

import (
	"encoding/json"
	"maps"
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

// Nothing of a version 1 save is lost when it is written again: its fields are those of version 2,
// with the floor's moved into a list.
func TestVersion1SaveMigratesWhole(t *testing.T) {
	fieldsOf := func(save string) (fields map[string]any) {
		if err := json.Unmarshal([]byte(bodyOf(save)), &fields); err != nil {
			t.Fatal(err)
		}
		return fields
	}
	old := testdata(t, "save-v1.txt")
	game, err := Decode(old)
	if err != nil {
		t.Fatal(err)
	}
	migrated := fieldsOf(game.Encode())
	maps.Copy(migrated, migrated["floors"].([]any)[0].(map[string]any))
	delete(migrated, "floors")
	if diff := cmp.Diff(fieldsOf(old), migrated); diff != "" {
		t.Error(diff)
	}
}

// This sample, too, must open in every later release.
func TestVersion2SaveOpens(t *testing.T) {
	game, err := Decode(testdata(t, "save-v2.txt"))
	if err != nil {
		t.Fatal(err)
	}
	shown := game.Summary() + "\n" + game.Map.String() + "\n"
	game.rewind()
	shown += game.Summary() + "\n" + game.Map.String() + "\n"
	if diff := cmp.Diff(testdata(t, "save-v2-last-and-first-turn.txt"), shown); diff != "" {
		t.Error(diff)
	}
}

func TestSaveSurvivesEditors(t *testing.T) {
	save := testdata(t, "save-v2.txt")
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
	save := testdata(t, "save-v2.txt")
	resealed := func(old, edited string) string { return seal(strings.Replace(bodyOf(save), old, edited, 1)) }
	for _, c := range []struct{ text, want string }{
		{"", "first line"},
		{"shopping list\nmilk", "first line"},
		{save[:len(save)/2], "end is missing"},
		{save[:len(save)-3], "checksum"},
		{strings.Replace(save, "#.", "..", 1), "checksum"},
		{strings.Replace(save, "version 2", "version 3", 1), "newer Terrarium"},
		{resealed(`"width":16`, `"width":17`), "row 1 has 16 cells"},
		{resealed(`"width":16`, `"width":4400000`), "too large"},
		{resealed(`"avatar": {"x":`, `"avatar": {"x":9`+"9"), "avatar is off the map"},
		{resealed(`"floors":-1`, `"floors":1`), "a floor that it does not hold"},
		{resealed(`"past": [`, `"past": [{"floors":-1},`), "a floor that it does not hold"},
		{resealed(`"floors": [`, `"cellars": [`), "number of floors"},
		{resealed(`"descents":1`, `"descents":-1`), "depth"},
		{resealed(`"breed":0`, `"breed":77`), "monster"},
		{resealed(`"sign":"$"`, `"sign":""`), "sign"},
		{resealed(`"name":"coin"`, `"name":"\u001b[2J"`), "name"},
	} {
		if _, err := Decode(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error about %q", err, c.want)
		}
	}
}
