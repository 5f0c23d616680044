package live

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
)

// followPictures says what a save has done to the pictures in use.
func (s *Session) followPictures(before loader.Folder) {
	news := s.scripts.Looks.Follow(before)
	if len(news.Loaded) > 0 {
		s.say(scene.Line{Tone: scene.Good, Text: "Reloaded " + listFiles(news.Loaded) + "."})
	}
	if len(news.Removed) > 0 {
		s.notify("Unloaded " + listFiles(news.Removed) + ": no longer in the folder.")
	}
	for _, problem := range news.Problems {
		s.say(scene.Line{Tone: scene.Warning, Text: problem.Error() + "."})
	}
}

// Dressed is a Subject whose looks may be drawn by files that have not run yet.
type Dressed interface {
	LoadLooks(L *lua.LState)
}

// Still is a Subject's Scene for a command, which runs the folder's files only as they are needed.
func Still(L *lua.LState, subject Subject) scene.Scene {
	if dressed, ok := subject.(Dressed); ok {
		dressed.LoadLooks(L)
	}
	return subject.Scene()
}
