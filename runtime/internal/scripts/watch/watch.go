//go:build !js

// Package watch notices when the scripts in a folder change.
//
// Editors save in many ways, and file events get lost or never come, so an event is only a hint
// to read the folder again. Contents decide what has changed.
package watch

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"terrarium/runtime/internal/scripts/loader"
)

const (
	// quiet is how long events must pause before a save counts as finished.
	quiet = 50 * time.Millisecond
	// grace is how long a file that has vanished or is empty gets to come back.
	grace = 500 * time.Millisecond
	// poll catches what events miss, and bounds the wait while events never pause.
	poll = 500 * time.Millisecond
)

// Scripts sends the folder's contents whenever they differ from the last sent, or at first from
// known, until ctx ends. A receiver that is busy gets only the newest.
func Scripts(ctx context.Context, dir string, known loader.Folder) <-chan loader.Folder {
	w := &watcher{dir: dir, known: known, hints: make(chan struct{}, 1), changes: make(chan loader.Folder, 1)}
	// Without events, as when the system has no watches left, polling still works.
	if events, err := fsnotify.NewWatcher(); err == nil {
		w.events = events
		go w.drainEvents()
	}
	w.follow(known)
	go w.run(ctx)
	return w.changes
}

type watcher struct {
	dir     string
	events  *fsnotify.Watcher
	hints   chan struct{}
	watched map[string]os.FileInfo
	known   loader.Folder
	changes chan loader.Folder
	// gapSince is when a known file was first seen missing or empty.
	gapSince time.Time
}

// drainEvents turns events into hints, and never waits. On Windows, fsnotify answers Add and Remove
// on the goroutine that sends events, so whoever calls those cannot be the one to read them.
func (w *watcher) drainEvents() {
	for open := true; open; {
		var event fsnotify.Event
		select {
		case event, open = <-w.events.Events:
			if !mayMatter(event.Name) {
				continue
			}
		case _, open = <-w.events.Errors: // events were lost
		}
		select {
		case w.hints <- struct{}{}:
		default:
		}
	}
}

func (w *watcher) run(ctx context.Context) {
	if w.events != nil {
		defer w.events.Close()
	}
	timer := time.NewTimer(quiet)
	var firstHint time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.hints:
			if firstHint.IsZero() {
				firstHint = time.Now()
			}
			if time.Since(firstHint) < poll {
				timer.Reset(quiet)
			}
		case <-timer.C:
			firstHint = time.Time{}
			timer.Reset(w.look())
		}
	}
}

// mayMatter keeps a busy log or swap file from putting off a reload.
func mayMatter(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".lua" || extension == "" || loader.IsPicture(extension)
}

// look reads the folder, sends it if it has changed, and returns when to look next.
func (w *watcher) look() time.Duration {
	began := time.Now()
	folder := loader.Read(os.DirFS(w.dir))
	if w.follow(folder) {
		return quiet // a new subfolder may have been filled before it was watched
	}
	if !w.hasGap(folder) {
		w.gapSince = time.Time{}
	} else if w.gapSince.IsZero() {
		w.gapSince = began
		return quiet
	} else if began.Sub(w.gapSince) < grace {
		return quiet
	}
	if !folder.Same(w.known) {
		w.known, w.gapSince = folder, time.Time{}
		select {
		case <-w.changes:
		default:
		}
		w.changes <- folder
	}
	return max(poll, 20*time.Since(began)) // a slow network drive must not keep a core busy
}

// hasGap reports whether the folder looks like the middle of a save.
func (w *watcher) hasGap(folder loader.Folder) bool {
	for name, text := range w.known.Scripts {
		if now, there := folder.Scripts[name]; !there || now == "" && text != "" {
			return true
		}
	}
	for name, was := range w.known.Pictures {
		if folder.Pictures[name].Size == 0 && was.Size > 0 {
			return true
		}
	}
	return false
}

// follow watches each subfolder, again if it was replaced, and reports whether any is new.
func (w *watcher) follow(folder loader.Folder) (added bool) {
	if w.events == nil {
		return false
	}
	active, watched := w.events.WatchList(), map[string]os.FileInfo{}
	for _, name := range folder.Subfolders {
		path := filepath.Join(w.dir, name)
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		watched[path] = info
		if old, ok := w.watched[path]; !ok || !os.SameFile(old, info) || !slices.Contains(active, path) {
			_ = w.events.Remove(path) // it fails if the watch went with its folder
			added = w.events.Add(path) == nil && !ok || added
		}
	}
	for path := range w.watched {
		if watched[path] == nil {
			_ = w.events.Remove(path)
		}
	}
	w.watched = watched
	return added
}
