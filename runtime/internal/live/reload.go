package live

import (
	"fmt"
	"strings"

	"terrarium/runtime/internal/loader"
	"terrarium/runtime/internal/scene"
)

// reload swaps in the folder as it now is, and says what that changed.
func (s *Session) reload(folder loader.Folder, retry bool) {
	if folder.Missing {
		s.say(scene.Line{Tone: scene.Warning, Text: fmt.Sprintf(
			"The folder %s is gone. The scripts that were loaded go on running until it is back.", s.config.ScriptsDir)})
		return
	}
	outcome := s.scripts.Definitions.Reload(folder, retry)
	s.setWorldVariable() // a file of the folder may have assigned it
	if len(outcome.Loaded) > 0 {
		s.say(scene.Line{Tone: scene.Good, Text: "Reloaded " + listFiles(outcome.Loaded) + "."})
	}
	if len(outcome.Removed) > 0 {
		s.notify("Unloaded " + listFiles(outcome.Removed) + ": no longer in the folder.")
	}
	s.showNotes(outcome)
	for _, activity := range []Activity{s.subject, s.game} {
		if activity != nil {
			s.run(activity.Reloaded)
		}
	}
	s.setWorldVariable()
}

func (s *Session) showNotes(outcome loader.Outcome) {
	for _, note := range outcome.Notes {
		s.showDiagnostic(note)
	}
	if onStage := s.stage(); onStage != nil {
		for _, notice := range onStage.Consequences(outcome) {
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
