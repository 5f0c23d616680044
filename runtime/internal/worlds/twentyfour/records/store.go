// Package records keeps the rounds of the 24 game in a bbolt file.
//
// bbolt locks its file while it is open, so each operation opens and closes it. That is what lets
// two Terrariums record at once.
package records

import (
	"path/filepath"

	"terrarium/runtime/internal/files"
)

// Store is the records.
type Store struct {
	path     string
	unusable error // why there is no folder for it
}

// At returns the store in a folder. It touches the disk only when it is used.
func At(folder string) *Store { return &Store{path: filepath.Join(folder, fileName)} }

// Default returns the store in the user's Terrarium folder.
func Default() *Store {
	home, err := files.Home()
	s := At(home)
	s.unusable = err
	return s
}

// List returns the rounds that pass the filter, newest first: at most limit, or all if that is 0.
func (s *Store) List(filter Filter, limit int) ([]Record, error) {
	var records []Record
	err := s.each(filter, func(record Record) bool {
		records = append(records, record)
		return len(records) != limit
	})
	return records, err
}

// Count returns how many rounds pass the filter.
func (s *Store) Count(filter Filter) (int, error) {
	count := 0
	err := s.each(filter, func(Record) bool {
		count++
		return true
	})
	return count, err
}
