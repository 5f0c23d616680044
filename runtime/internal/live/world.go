package live

import (
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
)

// World is what one kind of world brings to the loop. Every part is optional.
type World struct {
	// Name is what :play calls the game that Play starts.
	Name string
	Play Game
	// Adopt returns the Subject for a Lua value, or nil if the value is not of this kind.
	Adopt func(value lua.LValue, host Host) Subject
	// Empty makes a world with nothing in it, which is unbounded if rows is negative.
	Empty func(L *lua.LState, scripts *engine.Engine, rows, cols int) lua.LValue
	// Attach is called once, before any script runs.
	Attach   func(Loop)
	Commands []Command
	Entrance Entrance
	// Advice answers a :load of something that is no scenario. Each text has a verb for its name.
	Advice map[bindings.Kind]string
	// HistoryBytes is the most memory that the history of one Subject holds.
	HistoryBytes int64
}

// Host is what a Subject is given to work with.
type Host struct {
	Scripts *engine.Engine
	// Say adds a line to the views' log, and shows it at the prompt.
	Say func(scene.Line)
	// Title is the name of the scenario or file that built the world, or else "world".
	Title string
}

// Shown is what the views show and steer. The session calls it on its one goroutine. Each call that
// is given a Lua state has a fresh budget, and may end in a Lua error; the session reports that, or
// a returned error, and goes on.
type Shown interface {
	// Scene describes the present moment. It runs no Lua, and shares no memory that will change.
	Scene() scene.Scene
	// Handle answers the events that the session does not answer itself.
	Handle(L *lua.LState, event scene.Event) error
	// Reloaded is called after a save has changed the scripts.
	Reloaded(L *lua.LState) error
}

// Activity is something shown that keeps its own time, such as a game of 24.
type Activity interface {
	Shown
	// Wait returns the time until the next Tick, or false while nothing happens by itself.
	Wait() (time.Duration, bool)
	Tick(L *lua.LState) error
}

// Game starts an activity. say adds a line to the views' log, and shows it at the prompt.
type Game func(L *lua.LState, scripts *engine.Engine, say func(scene.Line)) (Activity, error)

// Subject is what the variable `world` can hold, and so what :step, :reset and `terrarium show` act
// on. The session adds the player's controls to its scene. It may offer any of the interfaces below.
type Subject interface {
	Shown
	// Value is what `world` holds. If it changes, as after a reload, the session updates `world`.
	Value() lua.LValue
	Step(L *lua.LState) error
	Reset(L *lua.LState) error
}

// Rewindable gives a Subject :back, the Back button and the timeline.
type Rewindable interface {
	Position() Position
	// Seek goes to a step, which lies within the Position's timeline.
	Seek(L *lua.LState, step int) error
}

// Position is where a Subject stands among the steps that it can reach.
type Position struct {
	scene.Timeline
	// MidStep is set when the step after Now was begun and has failed.
	MidStep bool
	// NoHistory says why no step is kept, where that needs saying.
	NoHistory error
}

// Finite is a Subject with a last step. Run stops there, and the buttons then start it over.
type Finite interface {
	Finished() bool
}

// Recorded is a Subject that keeps a history only while it is the current world.
type Recorded interface {
	KeepHistory()
	// BeginEntry is called before an entry of Lua, which may change the world, and end after it.
	BeginEntry(text string) (end func())
	// Recover is called after anything has failed, to undo what that left half done.
	Recover(L *lua.LState) error
}

// Replayable gives a Subject :replay.
type Replayable interface {
	Rewindable
	KeepRun() KeptRun
}

// KeptRun is the steps of one run, kept to compare another with.
type KeptRun interface {
	// Difference says how another run differs from this one at its present step, or returns "".
	Difference(other Subject) string
	Release()
}

// Filmed is a Subject with a past, which :export can turn into an animation.
type Filmed interface {
	Film() []scene.Scene
}

// MostFilmPieces bounds the memory of an animation: its pieces, added up over its frames.
const MostFilmPieces = 2_000_000

// ReloadWarner is a Subject that can say what a reload means for what lives in it.
type ReloadWarner interface {
	ReloadWarnings(loader.Outcome) []string
}
