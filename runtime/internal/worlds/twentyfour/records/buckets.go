//go:build !js

package records

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"
)

const (
	fileName = "twentyfour.db"
	format   = "1"
)

var (
	metaBucket   = []byte("meta")
	roundsBucket = []byte("rounds")
	formatKey    = []byte("format")
)

// Add records rounds. They are on the disk when it returns.
func (s *Store) Add(records ...Record) error {
	return s.update(func(rounds *bbolt.Bucket) error {
		rounds.FillPercent = 1 // keys only grow, so pages need no room in the middle
		for _, record := range records {
			number, err := rounds.NextSequence()
			if err != nil {
				return err
			}
			if err := rounds.Put(binary.BigEndian.AppendUint64(nil, number), record.encode()); err != nil {
				return err
			}
		}
		return nil
	})
}

// Clear deletes the rounds that pass the filter, and returns how many those were.
func (s *Store) Clear(filter Filter) (int, error) {
	var doomed [][]byte
	err := s.update(func(rounds *bbolt.Bucket) error {
		err := walk(rounds, func(key []byte, record Record) bool {
			if filter.passes(record) {
				doomed = append(doomed, bytes.Clone(key))
			}
			return true
		})
		for _, key := range doomed {
			err = errors.Join(err, rounds.Delete(key))
		}
		return err
	})
	return len(doomed), err
}

func (s *Store) each(filter Filter, visit func(Record) bool) error {
	return s.view(func(rounds *bbolt.Bucket) error {
		return walk(rounds, func(_ []byte, record Record) bool { return !filter.passes(record) || visit(record) })
	})
}

// walk visits the rounds, newest first, for as long as visit returns true.
func walk(rounds *bbolt.Bucket, visit func(key []byte, record Record) bool) error {
	var newer []byte
	cursor := rounds.Cursor()
	for key, value := cursor.Last(); key != nil; key, value = cursor.Prev() {
		if len(key) != 8 || newer != nil && bytes.Compare(key, newer) >= 0 {
			return damage("its rounds are out of order")
		}
		record, ok := decode(value)
		if !ok {
			return damage(fmt.Sprintf("round %d fails its checksum", binary.BigEndian.Uint64(key)))
		}
		if !visit(key, record) {
			break
		}
		newer = key
	}
	return nil
}

// roundsOf returns the bucket of rounds, or nil in a file that has nothing in it yet.
func roundsOf(tx *bbolt.Tx) (*bbolt.Bucket, error) {
	if first, _ := tx.Cursor().First(); first == nil {
		return nil, nil
	}
	meta, rounds := tx.Bucket(metaBucket), tx.Bucket(roundsBucket)
	switch {
	case meta == nil || meta.Get(formatKey) == nil:
		return nil, damage("it holds something else")
	case string(meta.Get(formatKey)) != format:
		return nil, fmt.Errorf("they have format %.20q, and this Terrarium knows only format %s; use a newer Terrarium", meta.Get(formatKey), format)
	case rounds == nil:
		return nil, damage("its rounds are missing")
	}
	return rounds, nil
}

func createRounds(tx *bbolt.Tx) (*bbolt.Bucket, error) {
	meta, err := tx.CreateBucket(metaBucket)
	if err != nil {
		return nil, err
	}
	if err := meta.Put(formatKey, []byte(format)); err != nil {
		return nil, err
	}
	return tx.CreateBucket(roundsBucket)
}
