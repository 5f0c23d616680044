package live_test

import (
	"testing"
	"testing/fstest"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid"
)

// listener is an Output that passes on what scripts print.
type listener chan string

func (l listener) Print(text string)                           { l <- text }
func (listener) Say(scene.Line)                                {}
func (listener) Diagnose(*diagnose.Diagnostic)                 {}
func (listener) Draw(scene.Scene)                              {}
func (listener) Progress(int, string) (advance, finish func()) { return func() {}, func() {} }

func start(t *testing.T) (*live.Session, listener) {
	scripts := fstest.MapFS{"garden.lua": {Data: []byte(`scenario("garden", function() return World() end)`)}}
	printed := make(listener, 10)
	session := live.Start(live.Config{Engine: engine.Config{Scripts: scripts}, Output: printed, Worlds: []live.World{grid.World()}})
	t.Cleanup(session.Close)
	return session, printed
}

func TestAViewOpensOnTheGardenWithoutOldOutput(t *testing.T) {
	session, _ := start(t)
	session.Enter(`print("old")`)
	session.ClearLog()
	session.OpenView()
	frames, stop := session.Watch()
	defer stop()
	frame := <-frames
	for frame.Scene.Board == nil { // a slow machine gets a bare frame first
		frame = <-frames
	}
	if frame.Scene.Title != "garden" || len(frame.Log) > 0 {
		t.Errorf("the view shows %q and %v", frame.Scene.Title, frame.Log)
	}
}

func TestAViewOpenedDuringAnEndlessScriptCanStopIt(t *testing.T) {
	session, printed := start(t)
	session.Send(scene.Event{Kind: scene.Lua, Text: `print("started") while true do end`})
	<-printed
	frames, stop := session.Watch()
	defer stop()
	if first := <-frames; len(first.Log) > 0 {
		t.Fatalf("the script has ended: %v", first.Log)
	}
	session.Send(scene.Event{Kind: scene.Stop})
	if next := <-frames; len(next.Log) < 3 {
		t.Errorf("the log lacks the entry, its print or its stop: %v", next.Log)
	}
}
