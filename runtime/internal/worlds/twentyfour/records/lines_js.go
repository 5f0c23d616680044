package records

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"terrarium/runtime/internal/files"
)

// bbolt needs a real disk. In a shared page the file is a heading, and then a line for each round.
const (
	fileName = "twentyfour.txt"
	heading  = "Terrarium 24 rounds, format 1"
)

// Add records rounds.
func (s *Store) Add(records ...Record) error {
	rounds, err := s.read()
	if err != nil {
		return err
	}
	return s.write(append(rounds, records...))
}

// Clear deletes the rounds that pass the filter, and returns how many those were.
func (s *Store) Clear(filter Filter) (int, error) {
	rounds, err := s.read()
	if err != nil {
		return 0, err
	}
	left := slices.DeleteFunc(rounds, filter.passes)
	return len(rounds) - len(left), s.write(left)
}

func (s *Store) each(filter Filter, visit func(Record) bool) error {
	rounds, err := s.read()
	for _, record := range slices.Backward(rounds) {
		if filter.passes(record) && !visit(record) {
			break
		}
	}
	return err
}

func (s *Store) read() (rounds []Record, err error) {
	data, err := os.ReadFile(s.path)
	if s.unusable != nil || errors.Is(err, fs.ErrNotExist) {
		return nil, s.unusable
	} else if err != nil {
		return nil, err
	}
	lines, ok := strings.CutPrefix(string(data), heading+"\n")
	if !ok {
		return nil, errors.New("the records in this browser are from a newer Terrarium. They are left as they are")
	}
	for line := range strings.Lines(lines) {
		encoded, _ := base64.StdEncoding.DecodeString(line) // what is cut short fails its checksum
		record, ok := decode(encoded)
		if !ok {
			return nil, fmt.Errorf("the records in this browser are damaged (round %d fails its checksum). They are left as they are", len(rounds)+1)
		}
		rounds = append(rounds, record)
	}
	return rounds, nil
}

func (s *Store) write(rounds []Record) error {
	text := []byte(heading + "\n")
	for _, record := range rounds {
		text = append(base64.StdEncoding.AppendEncode(text, record.encode()), '\n')
	}
	return files.ReplaceBytes(s.path, text)
}
