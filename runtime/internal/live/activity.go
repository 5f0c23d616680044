package live

import (
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
)

// World is what one kind of world brings to the loop. Every part is optional.
type World struct {
	// Name is what :play calls its game.
	Name  string
	Play  Game
	Adopt Adopter
}

// Activity is what the views show and steer: a GridWorld, a game of 24, a dungeon. The session
// calls it on its one goroutine. Each call that is given a Lua state has a fresh budget, and may
// end in a Lua error; the session reports that, or a returned error, and goes on.
type Activity interface {
	// Scene describes the present moment. It runs no Lua, and shares no memory that will change.
	Scene() scene.Scene
	// Handle answers any event but Lua and Stop, which the session answers itself.
	Handle(L *lua.LState, event scene.Event) error
	// Wait returns the time until the next Tick, or false while nothing happens by itself.
	Wait() (time.Duration, bool)
	Tick(L *lua.LState) error
	// Reloaded is called after a save has changed the scripts.
	Reloaded(L *lua.LState) error
}

// Filmed is an Activity with a past, which :export can turn into an animation.
type Filmed interface {
	Film() []scene.Scene
}

// Game starts an activity. say adds a line to the views' log, and shows it at the prompt.
type Game func(L *lua.LState, scripts *engine.Engine, say func(scene.Line)) (Activity, error)

// Subject is an Activity that the variable `world` can hold, and so one that :step, :back, :reset
// and `terrarium show` act on.
type Subject interface {
	Activity
	// Value is what `world` holds. If it changes, as after a reload, the session updates `world`.
	Value() lua.LValue
	Step(L *lua.LState) error
	Back(L *lua.LState, steps int) error
	Reset(L *lua.LState) error
}

// Adopter returns the Subject for a Lua value, or nil if the value is not of its kind.
type Adopter func(value lua.LValue, scripts *engine.Engine, say func(scene.Line)) Subject
