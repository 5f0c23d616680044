// Package scene is the plain data between the worlds and their views. Text, the terminal, the
// browser and picture files all draw scenes and answer with events, so they hold no game rule.
//
// A published scene is never changed, so any goroutine may read it. Every string in it may come
// from a script: a view shows it as text.
package scene

// Scene is everything that a view shows at one moment. Every part is optional.
type Scene struct {
	Title     string       `json:"title"`
	Board     *Board       `json:"board,omitempty"`
	Tree      *Tree        `json:"tree,omitempty"` // only in a scene with no Board
	Cards     []Card       `json:"cards,omitempty"`
	Status    []string     `json:"status,omitempty"`  // short facts, shown outside the board
	Message   []Line       `json:"message,omitempty"` // a verdict, a menu's text, a page of help
	Legend    []Appearance `json:"legend,omitempty"`  // what the things on the board are
	Facts     []Field      `json:"facts,omitempty"`   // named values, shown beside the board
	Charts    []Chart      `json:"charts,omitempty"`
	Sliders   []Slider     `json:"sliders,omitempty"`
	Table     *Table       `json:"table,omitempty"`
	Countdown *Countdown   `json:"countdown,omitempty"`
	Timeline  *Timeline    `json:"timeline,omitempty"`
	Alerts    []Alert      `json:"alerts,omitempty"` // the most urgent first
	Inspector *Inspector   `json:"inspector,omitempty"`
	Listing   *Listing     `json:"listing,omitempty"`
	Actions   []Action     `json:"actions,omitempty"`
	Pickers   []Picker     `json:"pickers,omitempty"`
	Input     *Input       `json:"input,omitempty"`

	// RawKeys makes a view send every key as a Key event and keep none for itself, save Escape
	// (leave the view), Tab (move the focus) and Ctrl-C. An Action's Key is then only a caption.
	RawKeys bool  `json:"rawKeys,omitempty"`
	Keys    *Keys `json:"keys,omitempty"`
	// Ending is the message of a run that a script has finished.
	Ending string `json:"ending,omitempty"`
	// Typing is text that the scene gathers from Key events. A view shows it as a field.
	Typing *Field `json:"typing,omitempty"`
	// StepMillis is the time between scenes while something runs by itself; 0 at rest.
	StepMillis int `json:"stepMillis,omitempty"`
	// Ended tells a full-screen view to close: the player has quit.
	Ended bool `json:"ended,omitempty"`
	// Unsaved says that a game has turns that no save holds. A shared page asks before it is closed.
	Unsaved bool `json:"unsaved,omitempty"`
}

// Tone says what kind of news a line is, for a view to colour.
type Tone string

const (
	Plain   Tone = ""
	Good    Tone = "good"
	Notice  Tone = "notice"
	Warning Tone = "warning"
	Bad     Tone = "bad"
	Echo    Tone = "echo" // Lua that the user typed
)

// Line is a piece of text. It may hold line breaks and columns that need a fixed-width font.
type Line struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone,omitempty"`
	// Serial grows each time that a line of a Message is said, even in the same words. A view that
	// only appends lines knows the new ones by it.
	Serial int `json:"-"`
}

// Card is a playing card.
type Card struct {
	Rank  string `json:"rank"`  // "A", "2" to "10", "J", "Q", "K" or any number; "" lies face down
	Suit  string `json:"suit"`  // "spades", "hearts", "diamonds" or "clubs"
	Token string `json:"token"` // what a click on the card adds to the input line
}

// SuitSign returns the suit as one character.
func (c Card) SuitSign() string {
	return map[string]string{"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}[c.Suit]
}

// Table is rows of text under headings.
type Table struct {
	Headings []string   `json:"headings"`
	Rows     [][]string `json:"rows"`
}

// Countdown is the time left. A new scene arrives whenever Seconds changes.
type Countdown struct {
	Seconds int  `json:"seconds"`
	Total   int  `json:"total"`
	Paused  bool `json:"paused,omitempty"`
}

// Timeline is the range of steps that a Seek event can reach.
type Timeline struct {
	First int `json:"first"`
	Now   int `json:"now"`
	Last  int `json:"last"`
}

// Inspector describes the cell that the last Select event chose.
type Inspector struct {
	Cell   Cell    `json:"cell"`
	Title  string  `json:"title"`
	Fields []Field `json:"fields,omitempty"`
	// Actions are the methods of the actor there, or the classes that an empty cell can take.
	Actions []Action `json:"actions,omitempty"`
}

// Field is a named value.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Action is a button. Pressing it sends a Do event with its ID.
type Action struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Key   string `json:"key,omitempty"` // its shortcut, named as in a Key event
	// Asks names text that the user may give with it, such as "row, col", sent as the event's Text.
	Asks     string `json:"asks,omitempty"`
	Primary  bool   `json:"primary,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
	// Once says that a double click means one press.
	Once bool `json:"once,omitempty"`
}

// Picker is a choice among options. Choosing sends a Do event with its ID and the option as Text.
type Picker struct {
	ID      string   `json:"id"`
	Label   string   `json:"label"`
	Options []string `json:"options"`
	Chosen  string   `json:"chosen"`
	// Groups, if there are any, has a heading for each option. Options under one heading stand together.
	Groups []string `json:"groups,omitempty"`
}

// Input is a line to type into. Enter sends a Submit event. While a scene has one, printable keys
// go into it, so an Action's one-letter Key works with Alt.
type Input struct {
	// ID changes when the view should empty the line, as for a new round.
	ID     string   `json:"id"`
	Prompt string   `json:"prompt"`
	Keypad []string `json:"keypad,omitempty"` // buttons that add their text to the line
}
