package dungeon

import "testing"

// FuzzDecode also reseals each input, since a checksum would hide all that lies behind it.
// Run it with -fuzzminimizetime 0: shrinking inputs this long takes all the time otherwise.
func FuzzDecode(f *testing.F) {
	scripts := goScripts{act: restless}
	f.Add(testdata(f, "save-v1.txt"))
	f.Add(testdata(f, "save-v2.txt"))
	f.Add(bodyOf(press(f, newSession(Memory{}), scripts, "N1SDDWWAAZZSS").Game.Encode()))
	f.Fuzz(func(t *testing.T, text string) {
		for _, save := range []string{text, seal(text)} {
			game, err := Decode(save)
			if err != nil {
				continue
			}
			written := game.Encode()
			if again, err := Decode(written); err != nil || again.Encode() != written {
				t.Fatalf("a save that opened does not survive another save: %v", err)
			}
			s := press(t, newSession(Memory{1: save}), scripts, "RWWAASSDDZUUUUUUUUUUUUUUUUUUUUUUWASD:Q")
			s.Game.Map.Problems()
			s.Game.Map.Lighting()
			for _, monster := range s.Game.Map.monsters {
				monster.Path()
			}
			if _, err := s.Saves.Load(1); err != nil {
				t.Fatalf("playing on made a save that does not open: %v", err)
			}
		}
	})
}
