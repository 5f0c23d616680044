package files

import (
	"crypto/rand"
	"errors"
	"os"
	"path"
	"strings"
)

// ReplaceIn is ReplaceBytes for a path that must stay inside a folder. The file keeps its permissions.
func ReplaceIn(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	mode := os.FileMode(0o644)
	if info, err := root.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	draftName := path.Join(path.Dir(name), strings.Replace(draftPattern, "*", rand.Text(), 1))
	draft, err := root.OpenFile(draftName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer root.Remove(draftName)
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return patiently(root.Rename, draftName, name)
}
