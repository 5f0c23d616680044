package dungeon

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"terrarium/stdlib/random"
)

var anyKeys = rapid.SliceOfN(rapid.SampledFrom([]string{"W", "A", "S", "D", "w", "a", "s", "d", "DDD", "WWW", "Z", "U", "V", "P", "X", "Q", "5", ":D"}), 0, 80)

func TestSavingAnywhereChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scripts := goScripts{act: restless}
		start, keys := "N"+rapid.StringMatching(`[0-9]{1,18}`).Draw(t, "seed")+"S", anyKeys.Draw(t, "keys")
		whole := press(t, newSession(Memory{}), scripts, start+strings.Join(keys, ""))

		saves := Memory{}
		cut := press(t, newSession(saves), scripts, start)
		for _, key := range keys {
			if rapid.IntRange(0, 5).Draw(t, "cut") == 0 {
				press(t, cut, scripts, ":q")
				cut = press(t, newSession(saves), scripts, rapid.SampledFrom([]string{"L", "l", "R"}).Draw(t, "load"))
			}
			press(t, cut, scripts, key)
		}
		if diff := cmp.Diff(whole.Game.Encode(), cut.Game.Encode()); diff != "" {
			t.Fatal(diff)
		}
	})
}

// facts is what a player could notice of a game, now or later.
func facts(g *Game) []any { return []any{g.Map.String(), g.Hero, g.rng, string(g.seen)} }

func TestUndoAndReplayRetraceEveryTurn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scripts, saves := goScripts{act: restless}, Memory{}
		s := press(t, newSession(saves), scripts, "N"+rapid.StringMatching(`[0-9]{3}`).Draw(t, "seed")+"S")
		turns := [][]any{facts(s.Game)}
		for _, key := range rapid.StringMatching(`[WASDZ]{1,60}`).Draw(t, "keys") {
			if press(t, s, scripts, string(key)); s.Game.Hero.Turns == len(turns) {
				turns = append(turns, facts(s.Game))
			}
		}
		press(t, s, scripts, ":Q")

		s = press(t, newSession(saves), nil, "R") // neither needs any script
		for _, want := range turns {
			if diff := cmp.Diff(want, facts(s.Game)); diff != "" {
				t.Fatal("replay:", diff)
			}
			s.Advance(nil)
		}
		for i := len(turns) - 1; i >= 0; i-- {
			if diff := cmp.Diff(turns[i], facts(s.Game)); diff != "" {
				t.Fatal("undo:", diff)
			}
			press(t, s, nil, "U")
		}
	})
}

func TestWalkingIntoThings(t *testing.T) {
	for _, c := range []struct {
		drawing, keys, want string
		hero                Hero
	}{
		{">@#", "DD", ">@#", Hero{Health: 10, Attack: 1}},
		{">@+.", "DD", ">.'@", Hero{Health: 10, Attack: 1, Turns: 2}},
		{"@X", "D", "@X", Hero{Health: 10, Attack: 1}},
		{"@k$$X.", "DDDDD", "....@.", Hero{Health: 10, Attack: 1, Turns: 4, Won: true, Carried: map[string]int{"coin": 2}}},
		{">@k=.", "DDD", ">..'@", Hero{Health: 10, Attack: 1, Turns: 3, Carried: map[string]int{}}},
		{">@*", "D", ">@o", Hero{Health: 10, Attack: 1, Turns: 1}},
		{">@*", "dd", ">@*", Hero{Health: 10, Attack: 1, Turns: 2}},
		{">@!.", "DD", ">.!@", Hero{Health: 10, Attack: 1, Turns: 2}},
		{">@/.r", "DD", ">.@..", Hero{Health: 10, Attack: 2, Turns: 2, Carried: map[string]int{"sword": 1}}},
		{">@..", ":DＤ", ">.@.", Hero{Health: 10, Attack: 1, Turns: 1}},
		{"@...", "", "@..>", Hero{Health: 10, Attack: 1}},
	} {
		g := press(t, newSession(Memory{}), goScripts{drawing: c.drawing}, "N1S"+c.keys).Game
		if diff := cmp.Diff(c.hero, g.Hero); diff != "" || g.Map.String() != c.want {
			t.Errorf("%s after %s is %s, want %s\n%s", c.drawing, c.keys, g.Map, c.want, diff)
		}
	}
}

func TestLosingCanBeUndone(t *testing.T) {
	scripts := goScripts{drawing: ">@..r"}
	s := press(t, newSession(Memory{}), scripts, "N1S"+strings.Repeat("Z", 40)+"A")
	if s.Game.Hero.Health != 0 || s.Game.Hero.Won || s.Unsaved() {
		t.Fatalf("the rat should have won: %+v", s.Game.Hero)
	}
	if press(t, s, scripts, "UA"); !s.Game.Hero.Won {
		t.Errorf("after undo the exit should be in reach: %+v", s.Game.Hero)
	}
}

func TestFailingScriptLeavesTheTurnUnplayed(t *testing.T) {
	scripts := goScripts{drawing: ">@$..r", act: func(turn *Turn, rng *random.Source) {
		turn.Chase()
		rng.Uint64()
		panic("a Lua error")
	}}
	s := press(t, newSession(Memory{}), scripts, "N1S")
	before := s.Game.Encode()
	defer func() {
		if diff := cmp.Diff(before, s.Game.Encode()); recover() == nil || diff != "" {
			t.Errorf("want a panic and no change\n%s", diff)
		}
	}()
	s.Press(scripts, 'D')
}

func TestClickToWalk(t *testing.T) {
	for _, c := range []struct {
		drawing string
		to      int
		want    string
	}{
		{">@.$..", 5, ">....@"},
		{">@..*.", 4, ">..@o."},
		{".>@", 0, ".>@"},                              // not through the exit
		{">@+..", 4, ">@+.."},                          // nor to where it has not seen
		{">@...+...r", 5, ">....@..r."},                // a door opens on a rat
		{">@...............", 15, ">@..............."}, // beyond the torch
	} {
		scripts := goScripts{drawing: c.drawing}
		s := press(t, newSession(Memory{}), scripts, "N1S")
		for s.WalkTo(Point{c.to, 0}); s.Moving(); {
			s.Advance(scripts)
		}
		if got := s.Game.Map.String(); got != c.want {
			t.Errorf("%s, clicked at %d, is %s, want %s", c.drawing, c.to, got, c.want)
		}
	}
}

func TestWalkStopsWhenAMonsterAppears(t *testing.T) {
	scripts := goScripts{drawing: ">@........r", act: func(*Turn, *random.Source) {}}
	s := press(t, newSession(Memory{}), scripts, "N1S")
	for s.WalkTo(Point{7, 0}); s.Moving(); {
		s.Advance(scripts)
	}
	if got, want := s.Game.Map.String(), ">...@.....r"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRedrawLosesNothing(t *testing.T) {
	scripts, saves := goScripts{}, Memory{}
	s := press(t, newSession(saves), scripts, "N3SZZZ")
	played := s.Game.Encode()
	redraw := func() {
		if err := s.Redraw(drawn("@...")); err != nil {
			t.Fatal(err)
		}
	}
	redraw()
	redraw()
	press(t, s, scripts, "D") // a look round the new level must not push the real game out
	redraw()
	if s.Game.Map.String() != "@..>" || press(t, newSession(saves), nil, "0L").Game.Encode() != played {
		t.Errorf("got %s, and the spare slot holds %q", s.Game.Map, saves[SpareSlot])
	}
	if press(t, s, scripts, "U"); s.Game.Map.String() != ".@.>" {
		t.Errorf("undo went to %s", s.Game.Map)
	}
	if press(t, s, scripts, "UU"); s.Game.Encode() != played {
		t.Error("undo did not return to the first game")
	}
}

func TestLeavingKeepsAnUnsavedGame(t *testing.T) {
	for keys, kept := range map[string]bool{"N3SZ": true, "N3SZMQ": true, "N3SZ:Q": false, "N3S": false, "Q": false} {
		saves := Memory{}
		s := press(t, newSession(saves), goScripts{}, keys)
		if err := s.Leave(); err != nil || kept != (saves[SpareSlot] != "") || kept != strings.Contains(s.Farewell, "spare slot") {
			t.Errorf("%s: error %v, %d saves, farewell %q", keys, err, len(saves), s.Farewell)
		}
	}
}

func TestMenu(t *testing.T) {
	scripts, saves := goScripts{}, Memory{}
	s := press(t, newSession(saves), scripts, "3YAda:q\b\b\nn12x\b3")
	if s.Screen != TypingSeed || s.Typed != "123" {
		t.Fatalf("screen %d, typed %q", s.Screen, s.Typed)
	}
	press(t, s, scripts, "s:Q")
	if s = press(t, newSession(saves), scripts, "L"); s.Screen != Closed || !strings.Contains(s.Farewell, "no saved game in slot 1") {
		t.Errorf("screen %d, farewell %q", s.Screen, s.Farewell)
	}
	if g := press(t, newSession(saves), scripts, "3L").Game; g.Name != "Ada" || g.Map.Recipe.Seed != 123 {
		t.Errorf("name %q, seed %d", g.Name, g.Map.Recipe.Seed)
	}
	if g := press(t, newSession(saves), scripts, "N1SMNS").Game; g.Map.Recipe.Seed != 7 {
		t.Errorf("with none typed, the seed is %d", g.Map.Recipe.Seed)
	}
	for _, seed := range []string{"9223372036854775808", "-1", "+1", "1.5", "1_0"} {
		s = press(t, newSession(saves), scripts, "N"+seed)
		if err := s.Press(scripts, 'S'); err == nil || s.Screen != TypingSeed {
			t.Errorf("the seed %s was accepted", seed)
		}
	}
}

type fullDisk struct{ Memory }

func (fullDisk) Store(int, *Game) error { return errors.New("no space") }

func TestFailedSaveDoesNotQuit(t *testing.T) {
	s := press(t, newSession(fullDisk{}), goScripts{}, "N1SZ:")
	if err := s.Press(goScripts{}, 'Q'); err == nil || s.Screen != Playing || !s.Unsaved() {
		t.Errorf("error %v, screen %d, unsaved %t", err, s.Screen, s.Unsaved())
	}
}
