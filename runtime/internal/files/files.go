// Package files writes to the user's disk without ever losing what is there.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Home returns the folder for records, saves and prompt history. It may not exist yet.
func Home() (string, error) {
	if home := os.Getenv("TERRARIUM_HOME"); home != "" {
		return home, nil
	}
	data, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("there is no folder for your data (%w); set TERRARIUM_HOME to one", err)
	}
	return filepath.Join(data, "terrarium"), nil
}

func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return data, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Replace writes a file whole or not at all, making its folder if need be.
func Replace(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), draftPattern)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(write(draft), draft.Sync(), draft.Close(), os.Chmod(draft.Name(), 0o644)); err != nil {
		return err
	}
	return Move(draft.Name(), path)
}

// ReplaceBytes is Replace for content that is already in memory.
func ReplaceBytes(path string, data []byte) error {
	return Replace(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// patiently tries again on Windows, where a virus scanner or an indexer holds new files for a moment.
func patiently(rename func(from, to string) error, from, to string) error {
	err := rename(from, to)
	for try := 0; err != nil && runtime.GOOS == "windows" && try < 10; try++ {
		time.Sleep(50 * time.Millisecond)
		err = rename(from, to)
	}
	return err
}

// Create writes a file unless one is there already, and reports whether it wrote.
func Create(path string, data []byte) (bool, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return false, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
		return false, err
	}
	return true, nil
}
