package web

import (
	"context"
	"syscall/js"
	"time"

	"terrarium/runtime/internal/view/request"
	"terrarium/runtime/internal/view/scene"
)

type message = map[string]any

func post(m message) { js.Global().Call("postMessage", m) }

// ServeWorker shows a source to the page that started this worker. page/shared/engine.js is the other end.
func ServeWorker(source scene.Source, requests request.Table) {
	stopWatching := func() {}
	js.Global().Call("receiveInGo", js.FuncOf(func(_ js.Value, args []js.Value) any {
		received := args[0]
		text := func(field string) string { return received.Get(field).String() }
		switch text("kind") {
		case "watch":
			stopWatching()
			if received.Get("wanted").Bool() {
				watching, stop := context.WithCancel(context.Background())
				stopWatching = stop
				go postFrames(watching, source)
			}
		case "events":
			events, err := decodeEvents([]byte(text("body")))
			for _, event := range events {
				source.Send(event)
			}
			reply(received, []byte("null"), err)
		case "request":
			go func() {
				answer, err := requests.Answer(text("name"), []byte(text("body")))
				reply(received, answer, err)
			}()
		}
		return nil
	}))
}

func reply(to js.Value, answer []byte, err error) {
	if err != nil {
		post(message{"kind": "answer", "id": to.Get("id"), "refusal": err.Error()})
	} else {
		post(message{"kind": "answer", "id": to.Get("id"), "body": string(answer)})
	}
}

// postFrames sends the present frame, and then what changes.
func postFrames(watching context.Context, source scene.Source) {
	frames, stop := source.Watch()
	defer stop()
	var page tab
	for first := true; ; {
		select {
		case <-watching.Done():
			return
		case frame := <-frames:
			if update, _ := page.catchUp(frame); update != nil && watching.Err() == nil {
				post(message{"kind": "update", "first": first, "body": string(update)})
				first = false
				time.Sleep(pauseAfter(len(update)))
			}
		}
	}
}
