package live

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
)

// reload swaps in the folder as it now is, and says what that changed.
func (s *Session) reload(folder loader.Folder, retry bool) {
	if folder = s.sinceLastSave(folder); folder.Missing {
		s.say(scene.Line{Tone: scene.Warning, Text: fmt.Sprintf(
			"The folder %s is gone. The scripts that were loaded go on running until it is back.", s.config.ScriptsDir)})
		return
	}
	if !retry && folder.Same(s.scripts.Definitions.Folder()) { // :reload came before the watcher
		return
	}
	before := s.scripts.Definitions.Folder()
	defer s.followPictures(before)
	if !retry && folder.SameScripts(before) && len(s.scripts.Definitions.Broken()) == 0 { // or a picture may be what one lacked
		s.scripts.Definitions.TakePictures(folder)
		return
	}
	s.repeated.printed = false
	s.walk = nil
	outcome := s.loadFolder(folder, retry)
	if retry { // it repeats what still holds, for the errors may have scrolled away
		for _, problem := range s.scripts.Definitions.Broken() {
			if !slices.ContainsFunc(outcome.Notes, func(note *diagnose.Diagnostic) bool { return strings.Contains(problem.Error(), note.Error()) }) {
				outcome.Notes = append(outcome.Notes, problem)
			}
		}
	}
	if len(outcome.Loaded) > 0 {
		s.say(scene.Line{Tone: scene.Good, Text: "Reloaded " + listFiles(outcome.Loaded) + "."})
	}
	if len(outcome.Removed) > 0 {
		s.notify("Unloaded " + listFiles(outcome.Removed) + ": no longer in the folder.")
	}
	owner := s.changedProgram(outcome)
	if owner == "" {
		s.showNotes(outcome)
		s.offerReset(outcome)
	} else {
		s.showNotes(loader.Outcome{Notes: outcome.Notes}) // a replay leaves no actor with old code or fields
	}
	s.tests.outdate()
	for _, shown := range []Shown{s.player.Subject, s.game} {
		if shown != nil {
			s.run(shown.Reloaded)
		}
	}
	if s.setWorldVariable(); owner != "" {
		s.replayProgram(owner)
	}
}

// loadFolder loads the folder afresh. A world that it assigns is taken only if there is none yet.
func (s *Session) loadFolder(folder loader.Folder, retry bool) (outcome loader.Outcome) {
	made := s.withoutWorld(func() { outcome = s.scripts.Definitions.Reload(folder, retry) })
	if s.player.Subject == nil {
		s.takeFromFolder(made)
	}
	return outcome
}

func (s *Session) showNotes(outcome loader.Outcome) {
	for _, note := range outcome.Notes {
		s.showDiagnostic(note)
	}
	if warner, ok := s.player.Subject.(ReloadWarner); ok {
		for _, notice := range warner.ReloadWarnings(outcome) {
			s.say(scene.Line{Tone: scene.Warning, Text: notice})
		}
	}
}

func listFiles(names []string) string {
	const mostNamed = 4
	if len(names) > mostNamed {
		return fmt.Sprintf("%s and %d more files", strings.Join(names[:mostNamed-1], ", "), len(names)-mostNamed+1)
	}
	return strings.Join(names, ", ")
}

func (s *Session) reloadNow() {
	folder := s.scripts.Definitions.Folder()
	if s.config.ScriptsDir != "" {
		folder = loader.Read(os.DirFS(s.config.ScriptsDir))
	}
	if s.reload(folder, true); !folder.Missing {
		s.notify(fmt.Sprintf("Loaded the scripts afresh: %d in all.", len(folder.Scripts)))
	}
}

// takeInSaves loads what has been saved and the watcher has not yet brought.
func (s *Session) takeInSaves() {
	if s.config.ScriptsDir != "" {
		s.reload(loader.Read(os.DirFS(s.config.ScriptsDir)), false)
	}
}
