package cli

import "errors"

func (a *app) playDungeon(options dungeonOptions, inBrowser bool) error {
	return errors.New("only -s can play so far")
}
