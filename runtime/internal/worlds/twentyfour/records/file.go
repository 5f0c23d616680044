//go:build !js

package records

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// lockPatience is how long to wait for another Terrarium, which holds the file for milliseconds.
const lockPatience = 5 * time.Second

// damage says what is wrong inside the file.
type damage string

func (d damage) Error() string { return string(d) }

// view reads the rounds, if there are any.
func (s *Store) view(read func(rounds *bbolt.Bucket) error) error {
	_, err := os.Stat(s.path)
	if s.unusable == nil && (errors.Is(err, fs.ErrNotExist) || isUnfinished(s.path)) {
		return nil
	}
	return s.withFile(true, func(db *bbolt.DB) error {
		return db.View(func(tx *bbolt.Tx) error {
			if err := checkPages(tx); err != nil {
				return err
			}
			rounds, err := roundsOf(tx)
			if rounds == nil {
				return err
			}
			return read(rounds)
		})
	})
}

// update changes the rounds in one transaction. It first reads the whole file, so
// that a damaged one is never written to.
func (s *Store) update(write func(rounds *bbolt.Bucket) error) error {
	if _, err := s.Count(Filter{}); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return s.explain(err)
	}
	// An empty file is left alone: another Terrarium may be about to start it.
	if info, err := os.Stat(s.path); err == nil && info.Size() > 0 && isUnfinished(s.path) {
		if err := os.Truncate(s.path, 0); err != nil {
			return s.explain(err)
		}
	}
	return s.withFile(false, func(db *bbolt.DB) error {
		return db.Update(func(tx *bbolt.Tx) error {
			rounds, err := roundsOf(tx)
			if rounds == nil && err == nil {
				rounds, err = createRounds(tx)
			}
			if err != nil {
				return err
			}
			return write(rounds)
		})
	})
}

// withFile opens the file for one use. bbolt trusts its pages, so it meets damage with a panic or
// a memory fault; both become errors here.
func (s *Store) withFile(readOnly bool, use func(*bbolt.DB) error) (err error) {
	if s.unusable != nil {
		return s.unusable
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = s.explain(damage("one of its pages cannot be read"))
		}
	}()
	db, err := bbolt.Open(s.path, 0o644, &bbolt.Options{ReadOnly: readOnly, Timeout: lockPatience})
	if err != nil {
		if _, fromSystem := errors.AsType[syscall.Errno](err); !fromSystem && !errors.Is(err, bolterrors.ErrTimeout) {
			err = damage(err.Error())
		}
		return s.explain(err)
	}
	defer db.Close()
	return s.explain(use(db))
}

// explain names the file, and says what the user can do.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	if what, damaged := errors.AsType[damage](err); damaged {
		return fmt.Errorf("the records in %s are damaged (%s). The file is left as it is; move it away to start afresh", s.path, what)
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return fmt.Errorf("the records in %s are in use by another program", s.path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot use the records in %s: %w. TERRARIUM_HOME can name another folder", s.path, cause.Err)
	}
	return fmt.Errorf("cannot use the records in %s: %w", s.path, err)
}
