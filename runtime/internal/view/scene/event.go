package scene

// EventKind says what the user did.
type EventKind string

const (
	Do     EventKind = "do"     // pressed the Action, or chose in the Picker, with this ID
	Key    EventKind = "key"    // Text is one character, or "up", "down", "left", "right", "enter", "backspace"
	Submit EventKind = "submit" // Text was entered in the scene's Input
	Select EventKind = "select" // pointed the cursor at Cell, to inspect it; a nil Cell selects nothing
	Click  EventKind = "click"  // clicked Cell, or pressed Enter on it; a view sends Select first
	Seek   EventKind = "seek"   // moved the Timeline to Step
	Lua    EventKind = "lua"    // Text is an entry, as at the prompt
	Stop   EventKind = "stop"   // wants the running script stopped, as by Ctrl-C
)

// Event is a view's report of what the user did.
type Event struct {
	Kind EventKind `json:"kind"`
	ID   string    `json:"id,omitempty"`
	Text string    `json:"text,omitempty"`
	Cell *Cell     `json:"cell,omitempty"`
	Step int       `json:"step,omitempty"`
}

// Frame is a scene and the latest prints, notices and errors.
type Frame struct {
	Scene Scene      `json:"scene"`
	Log   []LogEntry `json:"log"` // oldest first; only the latest are kept
}

// LogEntry is one print, notice or error. Numbers only grow, so a view can tell what is new.
type LogEntry struct {
	Number int `json:"number"`
	// Replaces is the number of an earlier entry that this one repeats, and that a view removes.
	Replaces int `json:"replaces,omitempty"`
	Line
}

// Source is the live world as a view meets it. Any goroutine may use it.
type Source interface {
	// Watch delivers the present frame and then each later one, until stop is called. A view that
	// falls behind skips to the newest frame, and never holds the world up.
	Watch() (frames <-chan Frame, stop func())
	// Send queues an event and returns at once. Events are handled in order.
	Send(Event)
}
