package cli

import (
	"terrarium/runtime/internal/classroom/practice"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/prompt"
	"terrarium/runtime/internal/view/request"
)

// serveAssignment shows the assignment in the browser, with the student's folder as the scripts folder.
func (a *app) serveAssignment(c *checker) error {
	a.ScriptsDir = c.folder
	config := a.PromptConfig()
	config.Engine.Withhold = c.assignment.Withhold
	config.Requests = func(session *live.Session) request.Table {
		return practice.Requests(practice.Config{Dir: c.folder, Assignment: c.assignment, Options: c.options, Show: session.Show})
	}
	return prompt.Browse(config, practice.OpeningScenario(c.assignment))
}
