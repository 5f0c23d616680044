package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Save is Replace for a file that the user has named. Its error is in words for them.
func Save(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot save %s: a folder has that name", path)
	}
	err := Replace(path, write)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // its path is a draft's, which the user never named
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return nil
}
