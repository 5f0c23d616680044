// Package practice answers the page's requests about an assignment: its text, how the checks go,
// and their failing worlds. It starts no process, so a shared page can run it too.
package practice

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/metrics"
	"sync"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/view/request"
)

// Config is a student's folder and what to check it with.
type Config struct {
	Dir        string
	Assignment *assignment.Assignment
	Options    checks.Options
	// Show builds the world of a file in the live session: it is live.Session.Show.
	Show func(file string) bool
}

type desk struct {
	Config
	mutex sync.Mutex
	suite *checks.Suite
	// room is the MiB by which the suite's memory limit makes room for the live world.
	room     int
	last     run
	outcomes []result.Outcome
}

// Requests returns the handlers that page/assignment calls.
func Requests(config Config) request.Table {
	d := &desk{Config: config}
	return request.Table{"assignment": request.To(d.describe), "check": request.To(d.check), "show-failure": request.To(d.showFailure)}
}

// OpeningScenario returns the scenario in which an assignment lets a student watch their work, or "".
func OpeningScenario(a *assignment.Assignment) string {
	if a.Support["try.lua"] == "" {
		return ""
	}
	return "try"
}

type task struct {
	Title  string   `json:"title"`
	Text   []node   `json:"text"`
	HandIn []string `json:"handIn"`
}

func (d *desk) describe(struct{}) (task, error) {
	text, err := os.ReadFile(filepath.Join(d.Dir, assignment.TextFile))
	if err != nil {
		text = d.Assignment.Handouts[assignment.TextFile]
	}
	return task{d.Assignment.Title, parseMarkdown(files.Decode(text)), d.Assignment.HandIn()}, nil
}

// ReadWork finds the files just as grading will, so that passing here means passing there.
func ReadWork(dir string, a *assignment.Assignment) (download.Work, error) {
	submission, err := download.One(dir)
	if err != nil {
		return download.Work{}, err
	}
	return submission.Read(a.Starter, a.Support), nil
}

// check runs the checks if the work has changed. It answers nil if the page has seen this run.
func (d *desk) check(seen struct{ Version string }) (*run, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	work, err := ReadWork(d.Dir, d.Assignment)
	if err != nil {
		return nil, err
	}
	version := fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%q %q", work.Files, work.Notes)))
	if version == seen.Version {
		return nil, nil
	}
	if version != d.last.Version {
		if err := d.loadSuite(); err != nil {
			return nil, err
		}
		d.outcomes = nil
		if len(work.Files) == 0 || work.Unreadable {
			work.Notes = append([]string{"nothing here can be checked"}, work.Notes...)
		} else {
			d.outcomes = d.suite.RunAll(work.Files).Outcomes
		}
		d.last = newRun(d.outcomes)
		d.last.Version, d.last.Notes, d.last.IsStarter = version, work.Notes, maps.Equal(work.Files, d.Assignment.Starter)
	}
	return new(d.last), nil
}

// loadSuite adds the live world's memory to the limit, which is measured on the heap that they share.
func (d *desk) loadSuite() (err error) {
	const stepMiB = 32
	held := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(held)
	if room := int(held[0].Value.Uint64()>>20) / stepMiB * stepMiB; d.suite == nil || room != d.room {
		options := d.Options
		options.MemoryMiB += room
		d.suite, err = checks.Load(d.Assignment, options)
		d.room = room
	}
	return err
}

// WriteFailingWorld keeps a failure's world in a student's folder, and returns its path. The loader
// skips dot-folders.
func WriteFailingWorld(dir string, failure result.Outcome) (string, error) {
	path := filepath.Join(dir, ".check", "world.lua")
	return path, files.ReplaceBytes(path, []byte("-- `terrarium check` writes this file afresh for each failure that it shows.\n"+failure.World))
}

func (d *desk) showFailure(check struct{ Name string }) (struct{}, error) {
	d.mutex.Lock()
	outcomes := d.outcomes
	d.mutex.Unlock()
	for _, outcome := range outcomes {
		if outcome.Name == check.Name && outcome.World != "" {
			path, err := WriteFailingWorld(d.Dir, outcome)
			if err == nil && !d.Show(path) {
				err = errors.New("its world could not be built; the console says why")
			}
			return struct{}{}, err
		}
	}
	return struct{}{}, errors.New("that check has no failing world now")
}
