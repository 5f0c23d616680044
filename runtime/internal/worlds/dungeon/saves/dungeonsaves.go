// Package saves keeps dungeon games in text files, one for each slot.
package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"terrarium/runtime/internal/files"
	"terrarium/stdlib/dungeon"
)

// Files is a dungeon.Keeper in the user's data folder.
type Files struct {
	// Notice tells the player that an unreadable save was moved out of the way.
	Notice func(text string)
}

const (
	fileName = "slot-%d.txt"
	// longestWrite is the age at which a half-written save must be from a Terrarium that was killed.
	longestWrite = 5 * time.Second
)

// Path names a slot's file.
func Path(slot int) (string, error) {
	home, err := files.Home()
	return filepath.Join(home, "dungeon", fmt.Sprintf(fileName, slot)), err
}

// Load opens a slot. It never changes the file.
func (Files) Load(slot int) (*dungeon.Game, error) {
	path, err := Path(slot)
	if err != nil {
		return nil, err
	}
	game, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, dungeon.ErrNoSave
	}
	if err != nil {
		return nil, fmt.Errorf("the save %s cannot be opened: %w. It was left as it is", path, err)
	}
	return game, nil
}

func read(path string) (*dungeon.Game, error) {
	const largest = 2*dungeon.MaxSaveBytes + 2 // as UTF-16
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > largest:
		return nil, errors.New("it is larger than any save")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return dungeon.Decode(files.Decode(data))
}

// Store writes a slot whole or not at all. A file there that cannot be opened is not overwritten:
// it may be repaired, or be from a newer Terrarium. It is renamed.
func (f Files) Store(slot int, game *dungeon.Game) error {
	path, err := Path(slot)
	if err == nil {
		err = f.setAside(path)
	}
	if err == nil {
		files.RemoveDrafts(filepath.Dir(path), longestWrite)
		err = files.ReplaceBytes(path, []byte(game.Encode()))
	}
	if err != nil {
		return fmt.Errorf("the game could not be saved: %w", err)
	}
	return nil
}

// Kept lists the slots after dungeon.LastSlot that hold a game, the oldest first.
func Kept() (slots []int) {
	path, _ := Path(0)
	entries, _ := os.ReadDir(filepath.Dir(path)) // with no folder there are none
	for _, entry := range entries {
		var slot int
		if _, err := fmt.Sscanf(entry.Name(), fileName, &slot); err == nil && slot > dungeon.LastSlot {
			slots = append(slots, slot)
		}
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// Keep stores a game in a new slot, unless the very same game has been kept before.
func (Files) Keep(game *dungeon.Game) (int, error) {
	text, slot := game.Encode(), dungeon.LastSlot
	for _, slot = range Kept() {
		path, _ := Path(slot)
		if info, err := os.Stat(path); err == nil && info.Size() == int64(len(text)) {
			if kept, _ := os.ReadFile(path); string(kept) == text {
				return slot, nil
			}
		}
	}
	for {
		slot++
		path, _ := Path(slot)
		if created, err := files.Create(path, []byte(text)); err != nil {
			return 0, fmt.Errorf("the game could not be saved: %w", err)
		} else if created {
			return slot, nil
		}
	}
}

func (f Files) setAside(path string) error {
	if _, err := os.Lstat(path); err != nil {
		return nil // nothing is there, or writing will fail and say why
	}
	if _, err := read(path); err == nil {
		return nil
	}
	for number := 1; ; number++ {
		aside := fmt.Sprintf("%s-unreadable-%d.txt", path[:len(path)-len(".txt")], number)
		if _, err := os.Lstat(aside); err == nil {
			continue
		}
		if err := os.Rename(path, aside); err != nil {
			return err
		}
		f.Notice(fmt.Sprintf("The old save %s could not be opened, so it was kept as %s.", path, filepath.Base(aside)))
		return nil
	}
}
