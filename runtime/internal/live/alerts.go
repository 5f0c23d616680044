package live

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// mostBrokenShown is how many broken files get an alert each.
const mostBrokenShown = 2

// alerts is what the views keep in sight, the most urgent first.
func (s *Session) alerts() (alerts []scene.Alert) {
	broken := s.scripts.Definitions.Broken()
	for i, problem := range broken {
		detail := problem.Error()
		first, _, _ := strings.Cut(detail, "\n")
		if i < mostBrokenShown {
			alerts = append(alerts, scene.Alert{Line: scene.Line{Tone: scene.Bad, Text: first}, Detail: detail})
		} else if last := &alerts[len(alerts)-1]; len(last.Detail) < longestLogText {
			last.Detail += "\n\n" + detail
		}
	}
	if len(broken) > mostBrokenShown {
		last := &alerts[len(alerts)-1]
		last.Text = fmt.Sprintf("%s and %s do not load", broken[mostBrokenShown-1].File, words.Count(len(broken)-mostBrokenShown, "more file"))
	}
	if s.game != nil {
		return alerts
	}
	if s.staleOrigin != "" {
		alerts = append(alerts, scene.Alert{
			Line:    scene.Line{Tone: scene.Notice, Text: s.staleOrigin + " has changed since it built this world."},
			Actions: []scene.Action{{ID: resetAction, Label: "Reset"}},
		})
	}
	if s.offerEnds && s.stepNow() != s.offerStep {
		s.offer = scene.Alert{}
	}
	if s.offer.Text != "" {
		alerts = append(alerts, s.offer)
	}
	return alerts
}

// remindOfBrokenFiles is the prompt's lasting mark. It follows each drawing of the world.
func (s *Session) remindOfBrokenFiles() {
	var names []string
	for _, problem := range s.scripts.Definitions.Broken() {
		if names = append(names, problem.File); problem.Line > 0 {
			names[len(names)-1] += fmt.Sprintf(" (line %d)", problem.Line)
		}
	}
	if len(names) > 0 {
		s.config.Output.Say(scene.Line{Tone: scene.Warning, Text: "Still broken: " + listFiles(names) + ". :reload shows why."})
	}
}

// offerReset answers a save of the file that built the world, which changes nothing that is in sight.
func (s *Session) offerReset(outcome loader.Outcome) {
	file := s.scripts.Definitions.FileOf(bindings.KindScenario, s.origin)
	if file == "" && s.origin != "" {
		file = s.builder().nameInFolder(s.origin)
	}
	if slices.Contains(outcome.Loaded, file) && file != path.Join(s.scripts.Config.ScriptsName, s.lastSave.path) {
		s.staleOrigin = file
		s.config.Output.Say(scene.Line{Tone: scene.Notice, Text: "This world was built by " + file + " as it was before. Type  :reset  to build it again."})
	}
}
