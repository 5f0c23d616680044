// Package terminal is the full-screen view: it draws scenes with tcell, and turns keys and the mouse
// into events. It holds no game rule.
package terminal

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/scene"
)

// frameGap is the least time between two scenes, so that a fast world leaves the terminal time to draw.
const frameGap = 25 * time.Millisecond

// Show draws the source's scenes until the user leaves, a scene is Ended or the terminal goes away.
func Show(screen tcell.Screen, source scene.Source) error {
	frames, stopWatching := source.Watch()
	defer stopWatching()
	events, quit := make(chan tcell.Event, 64), make(chan struct{})
	defer close(quit)
	go screen.ChannelEvents(events, quit)
	screen.EnableMouse()
	screen.EnablePaste()

	v := newView(screen, source.Send)
	// Keys mean nothing until there is a scene, so those typed ahead wait for the first.
	var input <-chan tcell.Event
	var rested <-chan time.Time
	for awaited := frames; !v.done; {
		select {
		case frame, open := <-awaited:
			if !open {
				return nil
			}
			v.setFrame(frame)
			input, awaited, rested = events, nil, time.After(frameGap)
		case <-rested:
			awaited = frames
			continue
		case event, open := <-input:
			if _, failed := event.(*tcell.EventError); failed || !open {
				return nil
			}
			v.handle(event)
			if len(events) > 0 {
				continue
			}
		}
		v.draw()
		screen.Show()
	}
	return nil
}

// view is the present frame, and all that the user has done to look at it.
type view struct {
	screen tcell.Screen
	theme  theme
	report func(scene.Event)
	scene  scene.Scene
	done   bool

	camera  camera
	cursor  cursor
	mouse   mouse
	line    editor
	pasting bool
	focus   string // the ID of the control that Tab has reached, or ""
	dialog  dialog // nil unless one is open
	log     log

	page, sidebar, toolbar pane

	// What the last drawing put where.
	stale      bool
	stops      []*control
	targets    []target
	logArea    rect
	dialogArea rect
	newFocus   bool // the focused control has yet to be scrolled into sight
}

func newView(screen tcell.Screen, report func(scene.Event)) *view {
	for fancy, plain := range asciiFallbacks {
		screen.RegisterRuneFallback(fancy, plain)
	}
	return &view{screen: screen, theme: themeFor(screen.Colors()), report: report}
}

func (v *view) setFrame(frame scene.Frame) {
	old, now := v.scene, frame.Scene
	v.scene, v.log.entries, v.stale = now, frame.Log, true
	v.done = v.done || now.Ended
	if now.Input == nil || old.Input == nil || now.Input.ID != old.Input.ID {
		v.line = editor{}
	}
	if pageName(now) != pageName(old) {
		v.page.offset = 0
	}
	if now.Board == nil || old.Board == nil || now.Board.ID != old.Board.ID {
		v.camera, v.cursor = newCamera(), cursor{}
	}
	v.followInspector(old.Inspector)
}

func (v *view) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		if v.stale && !v.pasting {
			v.draw() // so that Tab and Enter meet the controls as they now are
		}
		v.pressKey(event)
	case *tcell.EventMouse:
		v.useMouse(event)
	case *tcell.EventPaste:
		v.pasting = event.Start()
	}
	v.stale = true
}

// send reports what the user did, who by now has read the log.
func (v *view) send(event scene.Event) {
	if event.Kind != scene.Select {
		v.log.markRead()
	}
	v.report(event)
}

func (v *view) leave() { v.done = true }
