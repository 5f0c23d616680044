package diagnose

import "testing"

func TestClosest(t *testing.T) {
	names := []string{"Bug", "bug", "can_move", "move", "print", "score", "x", "direction_toward", "row"}
	for name, want := range map[string]string{
		"canMove": "can_move", "mvoe": "move", "Print": "print", "scroe": "score", "bugg": "bug",
		"BUG": "Bug", "X": "x", "directionTowards": "direction_toward", "rw": "row",
		"y": "", "jump": "", "move": "", "": "", "_": "",
	} {
		if got, found := Closest(name, names); got != want || found != (want != "") {
			t.Errorf("Closest(%q) = %q, %v; want %q", name, got, found, want)
		}
	}
}
