package scene

// Keys says that a script's game takes keys. While RawKeys is set too it has them all, and an
// Action's Key works with Alt, or alone if it is Escape.
type Keys struct {
	// Hint says who has the keys, and how to change that.
	Hint string `json:"hint"`
	// Pad is the keys that a touch screen offers besides the arrows, named as in a Key event.
	Pad []string `json:"pad,omitempty"`
	// Clicks says that a click on a cell is the game's too, so a view selects nothing.
	Clicks bool `json:"clicks,omitempty"`
	// OnlyClicks says that the game has no use for a pad.
	OnlyClicks bool `json:"onlyClicks,omitempty"`
}

// Escape is the Key of the Action that takes the keys back from a game.
const Escape = "escape"
