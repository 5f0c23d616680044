package live

import (
	"context"
	"os"

	"terrarium/runtime/internal/scripts/watch"
)

// Follow puts a folder in the place of the embedded scripts. The world stays.
func (s *Session) Follow(dir string) {
	ctx, stop := context.WithCancel(context.Background())
	go func() { <-s.ended; stop() }()
	s.do(func() {
		s.config.ScriptsDir, s.unsaved = dir, unsavedFolderOf(s.config.Home, dir)
		s.scripts.Config.Scripts, s.scripts.Config.Examples = os.DirFS(dir), false
		s.saves = watch.Scripts(ctx, dir, s.scripts.Definitions.Folder())
		s.notify("Your scripts are now in the folder " + dir + ".")
	})
}

// Show builds the world of a scenario or file from the scripts as they are saved now, and reports
// whether it could. It ends any game or walk that would hide the world.
func (s *Session) Show(origin string) (built bool) {
	s.do(func() {
		s.leaveGame()
		s.walk = nil
		s.takeInSaves()
		built = s.load(origin)
	})
	return built
}
