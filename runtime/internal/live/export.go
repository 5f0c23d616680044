package live

import (
	"errors"
	"fmt"

	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

func (s *Session) export(file string) error {
	if file == "" {
		return errors.New("name the file to write, such as  :export world.png  (or .svg, or .gif for the steps so far)")
	}
	animated, err := picture.Animated(file)
	if err != nil {
		return err
	}
	film := []scene.Scene{s.player.Scene()}
	if filmed, ok := s.player.Subject.(Filmed); ok && animated {
		film = filmed.Film()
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
