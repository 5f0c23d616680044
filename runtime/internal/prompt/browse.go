package prompt

import "terrarium/runtime/internal/view/scene"

// Browse serves the page, with no prompt around it, until Ctrl-C. It opens on a scenario if one is named.
func Browse(config Config, scenario string) error {
	config.Terminal = false
	front, err := openFrontEnd(config)
	if err != nil {
		return err
	}
	defer front.close()
	if scenario != "" {
		front.session.Show(scenario)
	}
	return front.serveUntilEnd()
}

func (f *frontEnd) serveUntilEnd() error {
	if err := f.Serve(); err != nil {
		return err
	}
	f.Say(scene.Line{Tone: scene.Notice, Text: "Press Ctrl-C here when you have finished."})
	awaitEnd(f.session)
	return nil
}
