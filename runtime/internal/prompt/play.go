package prompt

import (
	"errors"
	"os"
	"os/signal"

	"terrarium/runtime/internal/live"
)

// Play holds one game, full screen or in the browser, with no prompt around it.
func Play(config Config, game live.Game, inBrowser bool) error {
	if !inBrowser && !config.Terminal {
		return errors.New("this game needs a terminal; or add --web to play it in the browser")
	}
	config.OneGame, config.Terminal = true, !inBrowser
	front, err := openFrontEnd(config)
	if err != nil {
		return err
	}
	defer front.close()
	if err := front.session.Play("", game); err != nil {
		return err
	}
	if !inBrowser {
		return front.view()
	}
	return front.serveUntilEnd()
}

// awaitEnd returns at Ctrl-C, or when the player quits in the browser.
func awaitEnd(session *live.Session) {
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt)
	defer signal.Stop(interrupted)
	frames, stop := session.Watch()
	defer stop()
	for {
		select {
		case <-interrupted:
			return
		case frame := <-frames:
			if frame.Scene.Ended {
				return
			}
		}
	}
}
