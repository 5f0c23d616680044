package twentyfour

import (
	"os"
	"os/user"
	"path/filepath"
	"strings"

	"terrarium/runtime/internal/files"
)

// playerFile, in the user's data folder, holds the name that was last entered and nothing else.
const playerFile = "24-player.txt"

// lastPlayer returns the name that was last entered, or else that of whoever is logged in.
func lastPlayer() string {
	if home, err := files.Home(); err == nil {
		data, _ := os.ReadFile(filepath.Join(home, playerFile)) // no file gives no name
		if name, err := ParsePlayer(files.Decode(data)); err == nil {
			return name
		}
	}
	if account, err := user.Current(); err == nil {
		// On Windows the name follows its domain.
		if name, err := ParsePlayer(account.Username[strings.LastIndex(account.Username, `\`)+1:]); err == nil {
			return name
		}
	}
	return "player"
}

func rememberPlayer(name string) error {
	home, err := files.Home()
	if err != nil {
		return err
	}
	return files.ReplaceBytes(filepath.Join(home, playerFile), []byte(name+"\n"))
}
