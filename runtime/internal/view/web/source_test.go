package web_test

import (
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"terrarium/internal/harness"
	"terrarium/runtime/internal/view/request"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/web"
)

// puppet is a source that shows whatever a test tells it to, and records the events.
type puppet struct {
	t      testing.TB
	server *web.Server
	events chan scene.Event

	mutex    sync.Mutex
	frame    scene.Frame
	watchers map[chan scene.Frame]bool
}

func serve(t testing.TB, first scene.Scene) *puppet {
	t.Helper()
	p := &puppet{t: t, events: make(chan scene.Event, 1000), watchers: map[chan scene.Frame]bool{}}
	p.frame.Scene = first
	send := func(events []scene.Event) (bool, error) { p.Send(events[0]); return true, nil }
	var err error
	if p.server, err = web.Serve(p, request.Table{"send": request.To(send)}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.server.Close)
	return p
}

func (p *puppet) Watch() (<-chan scene.Frame, func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	frames := make(chan scene.Frame, 1)
	frames <- p.frame
	p.watchers[frames] = true
	return frames, func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		delete(p.watchers, frames)
	}
}

func (p *puppet) Send(event scene.Event) { p.events <- event }

func (p *puppet) show(next scene.Scene, said ...scene.Line) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.frame.Scene = next
	for _, line := range said {
		p.frame.Log = append(p.frame.Log, scene.LogEntry{Number: len(p.frame.Log), Line: line})
	}
	for frames := range p.watchers {
		select {
		case <-frames:
		default:
		}
		frames <- p.frame
	}
}

// expect requires that exactly these events come next.
func (p *puppet) expect(events ...scene.Event) {
	p.t.Helper()
	for _, want := range events {
		select {
		case got := <-p.events:
			if difference := cmp.Diff(want, got); difference != "" {
				p.t.Fatalf("another event came (-want +got):\n%s", difference)
			}
		case <-time.After(harness.Patience):
			p.t.Fatalf("never came: %+v", want)
		}
	}
}

func (p *puppet) awaitWatchers(count int) {
	p.t.Helper()
	for deadline := time.Now().Add(harness.Patience); ; time.Sleep(5 * time.Millisecond) {
		p.mutex.Lock()
		watching := len(p.watchers)
		p.mutex.Unlock()
		if watching == count {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("%d streams are watching, want %d", watching, count)
		}
	}
}

// crowd is a square board half full of bugs, which all walk east with each step.
func crowd(bugs, step int) scene.Scene {
	side := 1
	for side*side < 2*bugs {
		side++
	}
	board := &scene.Board{ID: bugs, Rows: side, Cols: side}
	colors := []string{"#ff0000", "#0000ff", "#00a000", "#ff8800"}
	for id := range bugs {
		board.Pieces = append(board.Pieces, scene.Piece{
			ID:         id,
			Cell:       scene.Cell{Row: 2 * id / side, Col: (2*id + step) % side},
			Appearance: scene.Appearance{Name: "Bug", Look: "bug", Sign: "B", Color: colors[id%len(colors)]},
			Direction:  90,
		})
	}
	return scene.Scene{Board: board, Timeline: &scene.Timeline{Now: step, Last: step}}
}
