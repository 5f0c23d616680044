package live

import (
	"slices"

	"terrarium/bindings"
)

// Open is OpenView for a view that opens on a scenario, a file or else the game of that name, if it is given one.
func (s *Session) Open(name string) {
	s.do(func() {
		if s.games[name] != nil && !slices.Contains(s.scripts.Definitions.Defined(bindings.KindScenario), name) {
			s.openedOn = name
			s.playNamed(name)
		} else if name != "" {
			s.load(name)
		}
	})
	s.OpenView()
}
