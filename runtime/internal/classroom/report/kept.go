package report

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"terrarium/runtime/internal/classroom/result"
)

// KeptFile holds every Entry, so that one student can be graded again without the others. It is
// JSON lines in gzip: the Terms, and then the entries in order.
const KeptFile = ".results.jsonl.gz"

const keptFormat = 1

// Terms are what a whole class was graded on.
type Terms struct {
	Format      int
	Assignment  string
	Seed        uint64
	Checks      []result.Check
	HasSheet    bool
	Due         time.Time `json:",omitzero"`
	LatePercent float64   `json:",omitempty"`
}

// keeper writes KeptFile. The draft under it keeps any error until it is closed.
type keeper struct {
	*json.Encoder
	packer *gzip.Writer
}

func newKeeper(w io.Writer, terms Terms) keeper {
	packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
	k := keeper{json.NewEncoder(packer), packer}
	terms.Format = keptFormat
	k.Encode(terms)
	return k
}

// ReadKept returns the results that are in a folder.
func ReadKept(out string) (terms Terms, entries []Entry, err error) {
	file, err := os.Open(filepath.Join(out, KeptFile))
	if errors.Is(err, fs.ErrNotExist) {
		return terms, nil, fmt.Errorf("%s holds no results that --only can keep; grade the whole class into it first", out)
	} else if err != nil {
		return terms, nil, err
	}
	defer file.Close()
	damaged := fmt.Errorf("%s is damaged; grade the whole class again", file.Name())
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return terms, nil, damaged
	}
	lines := json.NewDecoder(unpacked)
	if err := lines.Decode(&terms); terms.Format > keptFormat {
		return terms, nil, fmt.Errorf("%s was graded by a newer Terrarium; use that one, or grade the whole class again", out)
	} else if err != nil {
		return terms, nil, damaged
	}
	for {
		var entry Entry
		if err := lines.Decode(&entry); err == io.EOF {
			return terms, entries, nil
		} else if err != nil || len(entry.Outcomes) != len(terms.Checks) {
			return terms, nil, damaged
		}
		entries = append(entries, entry)
	}
}
