package live

import (
	"errors"
	"fmt"
	"strings"

	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

func (s *Session) export(argument string) error {
	file, onlyCharts := strings.CutPrefix(argument, "--charts")
	if onlyCharts {
		file = strings.Trim(file, ` "'`)
	}
	if file == "" {
		return errors.New("name the file to write, such as  :export world.png  (or .svg, .gif for the steps so far, or .csv for the numbers of its charts)")
	}
	animated, err := ExportFormat(file)
	if err != nil {
		return err
	}
	if IsTable(file) {
		if err = SaveTable(file, s.player.Subject); err == nil {
			s.notify("Wrote " + file + ".")
		}
		return err
	}
	film := []scene.Scene{s.player.Scene()}
	if filmed, ok := s.player.Subject.(Filmed); ok && animated {
		film = filmed.Film()
	}
	if onlyCharts {
		if film, err = OnlyCharts(film); err != nil {
			return err
		}
	}
	advance, finish := s.config.Output.Progress(len(film), "drawing")
	err = picture.Save(file, film, advance)
	finish()
	if err == nil && animated {
		s.notify(fmt.Sprintf("Wrote %s, with %s.", file, words.Count(len(film), "frame")))
	} else if err == nil {
		s.notify("Wrote " + file + ".")
	}
	return err
}
