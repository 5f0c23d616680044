package sandbox

import (
	"runtime"
	"syscall/js"
	"time"
)

const (
	// giveWayEvery is in instructions, and so few that calls cannot nest deeply in between.
	giveWayEvery = 256
	// slowness stretches the time limit, so that it is still the count of instructions that stops a script.
	slowness = 10
	// longestTurn is how long a message to the worker, such as Stop, may have to wait.
	longestTurn = 25 * time.Millisecond
)

var (
	turnBegan time.Time
	nextTurn  chan struct{} // nil while nobody waits
	// A message to oneself comes at once, where a browser delays a timer by milliseconds.
	wakeUps = js.Global().Get("MessageChannel").New()
)

func init() {
	wakeUps.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(nextTurn)
		turnBegan, nextTurn = time.Now(), nil
		return nil
	}))
}

// giveWay lets other goroutines run, and now and then the worker's event loop. A switch of goroutines
// also empties the browser's small call stack, for Go returns to its callers by a stack of its own.
// So a script can recurse through Go as deeply here as anywhere.
func giveWay() {
	if time.Since(turnBegan) < longestTurn {
		runtime.Gosched()
		return
	}
	if nextTurn == nil {
		nextTurn = make(chan struct{})
		wakeUps.Get("port2").Call("postMessage", nil)
	}
	<-nextTurn
}
