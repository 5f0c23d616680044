// Package terminal is the full-screen view: it draws scenes with tcell, and turns keys and the mouse
// into events. It holds no game rule.
package terminal

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"terrarium/runtime/internal/view/scene"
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
	v.draw()
	screen.Show()
	var rested <-chan time.Time
	for awaited := frames; !v.done; {
		select {
		case frame, open := <-awaited:
			if !open {
				return nil
			}
			v.setFrame(frame)
			awaited, rested = nil, time.After(frameGap)
		case <-rested:
			awaited = frames
			continue
		case event, open := <-events:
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
	opened bool // the first frame has come
	done   bool

	camera    camera
	cursor    cursor
	mouse     mouse
	line      editor
	lastLine  string // the last one submitted
	submitted time.Time
	pasting   bool
	focus     string        // the ID of the control that Tab has reached, or ""
	early     []tcell.Event // typed before the first frame
	dialog    dialog        // nil unless one is open
	log       log

	page, sidebar, toolbar pane
	tree                   treePane
	listed                 string // the line of a Listing that the sidebar last scrolled to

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
	return &view{camera: newCamera(), screen: screen, theme: themeFor(screen.Colors()), report: report}
}

func (v *view) setFrame(frame scene.Frame) {
	old, now := v.scene, frame.Scene
	if old.Board != nil && (now.Board == nil || now.Board.ID != old.Board.ID) {
		v.log.markOutdated()
	}
	v.log.update(frame.Log, !v.opened)
	v.scene, v.opened, v.stale = now, true, true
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
	for ; len(v.early) > 0 && !v.done; v.early = v.early[1:] {
		v.handle(v.early[0])
	}
}

func (v *view) handle(event tcell.Event) {
	// Keys mean nothing until there is a scene. But a stuck script may be what holds the scene up.
	if key, isKey := event.(*tcell.EventKey); !v.opened && (!isKey || key.Key() != tcell.KeyCtrlC) {
		v.early = append(v.early, event)
		return
	}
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

// send reports what the user did, and counts the log as read.
func (v *view) send(event scene.Event) {
	if event.Kind != scene.Select {
		v.log.markRead()
	}
	v.report(event)
}

func (v *view) leave() { v.done = true }
