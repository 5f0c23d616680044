package live

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
)

// Stepping gives the player's controls to a Subject that is not the current world, for a game to show.
func Stepping(subject Subject) Activity {
	return &stepping{player{Subject: subject, speed: usualSpeed}}
}

type stepping struct{ player }

// Handle also answers Reset, which for the current world is the session's job.
func (s *stepping) Handle(L *lua.LState, event scene.Event) error {
	if event.Kind == scene.Do && event.ID == resetAction {
		s.running = false
		return s.Reset(L)
	}
	return s.player.Handle(L, event)
}
